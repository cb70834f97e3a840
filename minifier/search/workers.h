#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

#include "core/support/stopwatch.h"

namespace pith::minifier {

// Threads that each run one test at a time. All calls come from one other thread.
class Workers {
 public:
  using Work = std::function<void(int worker)>;
  struct Task {
    Work work;
    std::atomic<bool> isDone = false;
    std::exception_ptr error;
  };
  using Ticket = std::shared_ptr<Task>;

  // `setUp` and `tearDown` run on each worker's own thread, and must not throw.
  explicit Workers(int count, const Work& setUp = {}, const Work& tearDown = {});
  ~Workers();
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  int count() const { return static_cast<int>(workers_.size()); }

  // The work may outlive its caller's interest in it, so it has to own what it uses.
  Ticket submit(Work work);
  // Calls off all the work that has been submitted.
  void cancelAll();
  // Throws Interrupted on Ctrl-C or past the deadline, and cancels all work.
  void waitUntil(const std::function<bool()>& isReady);
  // Throws what the work threw.
  void wait(const Ticket& ticket);

  template <typename Function>
  auto run(const Function& function) {
    const auto result = std::make_shared<std::invoke_result_t<Function, int>>();
    wait(submit([=](int worker) { *result = function(worker); }));
    return std::move(*result);
  }

  // From now; 0 for none.
  void setDeadline(double seconds);
  void checkDeadline();

 private:
  struct Worker {
    std::atomic<bool> isCancelled = false;
    bool hasTask = false;
    std::thread thread;
  };

  void serve(Worker& worker, int number);
  Ticket nextTask(Worker& worker);

  std::deque<Worker> workers_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Ticket> queue_;
  bool isClosing_ = false;
  Stopwatch watch_;
  double deadline_ = 0;
};

}  // namespace pith::minifier
