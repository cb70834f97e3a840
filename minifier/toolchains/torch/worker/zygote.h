#pragma once

#include <atomic>
#include <future>
#include <memory>
#include <mutex>
#include <thread>

#include "core/support/files.h"
#include "minifier/toolchains/torch/worker/environment.h"
#include "minifier/toolchains/torch/worker/line_server.h"

namespace pith::minifier {

// The Python process that imports torch, probes the C++ compiler and warms up, once for all the
// workers that want the same of it. Each worker is a fork of it. Any thread may call it.
class Zygote {
 public:
  struct Setup {
    std::string python;
    std::vector<std::string> imports;
    Environment environment;

    bool operator==(const Setup&) const = default;
  };
  // What it found when Inductor probed the C++ compiler.
  struct Probes {
    Environment variables;    // They spare a script in the same environment the probing.
    bool areRebuilt = false;  // By each process, under one lock in the cache.
  };

  // The one that is running, or else a new one. `warmUp` is a level and a back end, or empty.
  static std::shared_ptr<Zygote> sharedFor(const Setup& setup, const std::string& warmUp);
  // Null if none is.
  static std::shared_ptr<Zygote> runningFor(const Setup& setup, const std::string& warmUp = "");

  Zygote(Setup setup, std::string warmUp);
  ~Zygote();
  Zygote(const Zygote&) = delete;
  Zygote& operator=(const Zygote&) = delete;

  const Setup& setup() const { return setup_; }
  // Waits until it has started. Throws Unsupported if the interpreter has no usable torch.
  const std::string& versions() const;
  // A new worker. A cold one is forked from before the warm-up, and so need not wait for it.
  LineServer fork(bool warm);
  // True for the first caller alone.
  bool takeFirstTurn() { return !hasHadTurn_.exchange(true); }
  // Empty until a warm worker has started.
  Probes probes() const;
  // It is shared with no further worker.
  void retire() { isRetired_ = true; }

 private:
  void keepRunning(std::promise<std::string> versions);

  Setup setup_;
  std::string warmUp_;
  ScratchFolder folder_;
  std::shared_future<std::string> versions_;
  mutable std::mutex mutex_;
  Probes probes_;
  std::atomic<bool> hasHadTurn_ = false;
  std::atomic<bool> isRetired_ = false;
  std::atomic<bool> isCancelled_ = false;
  std::thread keeper_;  // A child process dies with the thread that started it.
};

// For tests under these options, with these variables.
Zygote::Setup zygoteSetupOf(const RunnerOptions& options, const Environment& environment);

}  // namespace pith::minifier
