#include "minifier/programs/recording.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <thread>

#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/programs/journal.h"
#include "minifier/toolchains/protocol.h"
#include "minifier/toolchains/torch/worker/package.h"

namespace pith::minifier {
namespace {

constexpr std::chrono::seconds kLookEvery{1};

std::string siteCustomizeText() {
  return fmt::format(R"(import os
import sys

if sys.version_info >= (3, 8):
    exec({})
    from {}.capture.start import start

    start(os.path.dirname(__file__))
)",
                     pythonString(importingText(kHookPackage)), kHookPackage);
}

std::string requestText(const WatchOptions& options, const std::string& journal,
                        const std::string& graphs) {
  Json request = Json::parse(watchingText(options));
  request.update({{"journal", journal}, {"graphs", graphs}});
  return jsonLine(request);
}

std::jthread followInBackground(JournalReader& reader,
                                const std::function<void(const Recording&)>& progress) {
  return std::jthread([&](const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never;
    while (!never.wait_for(lock, stop, kLookEvery, [&] { return stop.stop_requested(); }))
      progress(reader.catchUp());
  });
}

}  // namespace

std::string watchingText(const WatchOptions& options) {
  const AccuracyRule& rule = options.rule;
  return jsonLine({{"pith", resolvedPath("/proc/self/exe")},
                   {"compares", options.comparesCalls},
                   {"all_calls", options.checksAllCalls},
                   {"describes_entry", options.describesEntry},
                   {"twin", options.twin},
                   {"seconds", options.seconds > 0 ? Json(options.seconds) : Json()},
                   {"rule", {{"kind", rule.kind}, {"rtol", rule.rtol}, {"atol", rule.atol}}},
                   {"backend", options.backend},
                   {"settings", options.settings}});
}

std::map<std::string, std::string> CapturedGraph::ownVariables() const {
  constexpr const char* kName = "LD_PRELOAD";
  const std::string value = origin.environment.contains(kName) ? origin.environment.at(kName) : "";
  if (value == environmentVariable(kName)) return {};
  return {{kName, value}};
}

std::string CallFinding::place() const {
  return fmt::format("{}call {} of {}", isBackward ? "the backward pass of " : "", verdict.call + 1,
                     source);
}

std::string CallCounts::text() const {
  const std::string passes =
      fmt::format(", and {} backward pass{}", backwardPasses, backwardPasses == 1 ? "" : "es");
  return fmt::format("checked {} of {}{}", checked, counted(made, "compiled call"),
                     backwardPasses > 0 ? passes : "");
}

const CapturedGraph* Recording::graphNamed(std::string_view name) const {
  const auto found = std::ranges::find(graphs, name, &CapturedGraph::name);
  return found == graphs.end() ? nullptr : &*found;
}

int Recording::crashSignal() const {
  // A shell passes its child's signal on as a status.
  constexpr int kShellsOffset = 128;
  const int signal = exit.signal != 0 ? exit.signal : exit.code - kShellsOffset;
  constexpr int kCrashes[] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGTRAP};
  return std::ranges::count(kCrashes, signal) > 0 ? signal : 0;
}

Recording record(const std::vector<std::string>& program, const std::string& folder,
                 const WatchOptions& options, Output output,
                 const std::function<void(const Recording&)>& progress) {
  const ScratchFolder scratch;
  writeFile(scratch.file("python/sitecustomize.py"), siteCustomizeText());
  makeFolders(folder);
  const std::string path = environmentVariable("PYTHONPATH");
  Command command{program[0], {program.begin() + 1, program.end()}};
  command.environment = {
      {"PYTHONPATH", scratch.file("python") + (path.empty() ? "" : ":" + path)},
      {"PITH_CAPTURE", requestText(options, scratch.path(), absolutePath(folder))}};
  JournalReader reader(scratch.path(), folder);
  const Exit exit = [&] {
    const std::jthread follower = followInBackground(reader, progress);
    return runAttached(command, output);
  }();
  Recording recording = reader.finish(exit);
  if (!recording.graphs.empty()) saveOrigin(folder, recording.graphs[0].origin);
  return recording;
}

}  // namespace pith::minifier
