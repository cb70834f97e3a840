// Nodes never open the database, since SQLite's locks fail on network file systems. They read their
// tasks from files and write a file for each result.
#include "minifier/sweep/slurm.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "core/process/interrupt.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/hash.h"
#include "core/support/stopwatch.h"
#include "core/support/text.h"
#include "minifier/sweep/local.h"

namespace pith::minifier {
namespace {

constexpr size_t kLargestArray = 1000;  // Slurm's default.
constexpr int kRoundsWithoutProgress = 3;
constexpr double kSecondsForACommand = 120;
constexpr double kLongestPause = 15;
// How long a network file system may take to show a file, and a controller to come back.
constexpr double kSecondsToAppear = 3;
constexpr double kSecondsOfSilence = 600;

std::string resultFile(const std::string& folder, const std::string& name) {
  return folder + "/results/" + contentHash(name);
}

class Submitter {
 public:
  Submitter(const std::vector<Task>& tasks, const SlurmOptions& options, const ResultSink& sink,
            const std::function<void()>& onTick)
      : options_(options), folder_(absolutePath(options.folder)), sink_(sink), onTick_(onTick) {
    for (const Task& task : tasks) waiting_.emplace(contentHash(task.name), &task);
  }

  void run() && {
    try {
      follow();
      for (int idle = 0; !waiting_.empty() && idle < kRoundsWithoutProgress;) {
        const size_t before = waiting_.size();
        submitWaiting();
        follow();
        idle = waiting_.size() < before ? 0 : idle + 1;
      }
    } catch (...) {
      runChild({"scancel", ours()}, {kSecondsForACommand});
      throw;
    }
    for (const auto& [file, task] : waiting_)
      sink_(*task, {{.name = task->name,
                     .summary = "its Slurm jobs ended with no result; see " + folder_}});
    if (waiting_.empty()) removePath(folder_);
  }

 private:
  std::vector<std::string> ours() const {
    return {"--name=" + options_.jobName, fmt::format("--user={}", getuid())};
  }

  void submitWaiting() {
    for (const bool isTimed : {false, true}) {
      std::vector<std::vector<Task>> groups;
      for (const auto& [file, task] : waiting_) {
        if (task->isTimed != isTimed) continue;
        if (groups.empty() || std::ssize(groups.back()) >= options_.casesInATask)
          groups.emplace_back();
        groups.back().push_back(*task);
      }
      for (size_t first = 0; first < groups.size(); first += kLargestArray)
        submit(std::span(groups).subspan(first, std::min(kLargestArray, groups.size() - first)),
               isTimed);
    }
  }

  void submit(std::span<const std::vector<Task>> groups, bool isTimed) {
    const std::string array = unusedName(folder_ + "/array");
    for (size_t i = 0; i < groups.size(); ++i)
      writeFile(fmt::format("{}/{}", array, i), encodeTasks(groups[i]));
    writeFile(array + "/job.sh", std::string_view("#!/bin/sh\nexec \"$@\"\n"));
    Command command{"sbatch", options_.sbatchFlags};
    if (isTimed) command.args.emplace_back("--exclusive");
    command.args.insert(
        command.args.end(),
        {"--job-name=" + options_.jobName, fmt::format("--array=0-{}", groups.size() - 1),
         "--output=" + replaced(array, "%", "%%") + "/%a.log", array + "/job.sh",
         resolvedPath("/proc/self/exe"), std::string(kSlurmTaskCommand), array});
    const Exit exit = runChild(command, {kSecondsForACommand});
    if (!exit.succeeded())
      throw Unsupported(fmt::format("sbatch refused the jobs: {}", trim(exit.errors)))
          .withHint("mend the options, and run the same sweep with --resume");
    hasSubmitted_ = true;
  }

  bool hasJobs() {
    Command command{"squeue", ours()};
    command.args.insert(command.args.end(), {"--noheader", "--all", "--format=%A"});
    const Exit exit = runChild(command, {kSecondsForACommand});
    if (exit.succeeded()) {
      sinceAnswer_ = Stopwatch();
      return !trim(exit.output).empty();
    }
    if (!hasSubmitted_ || sinceAnswer_.seconds() > kSecondsOfSilence)
      throw Unsupported(fmt::format("squeue fails: {}", trim(exit.errors)));
    return true;
  }

  void collect() {
    for (const std::string& file : filesBelow(folder_ + "/results")) {
      const auto task = waiting_.find(file);
      if (task == waiting_.end()) continue;
      const std::string path = resultFile(folder_, task->second->name);
      if (std::optional<TaskResult> result = decodeResult(readFile(path))) {
        sink_(*task->second, std::move(*result));
        waiting_.erase(task);
      }
      removePath(path);
    }
  }

  void pause(double seconds) {
    for (const Stopwatch watch; watch.seconds() < seconds && !waiting_.empty(); usleep(100'000)) {
      checkInterrupt();
      onTick_();
    }
  }

  // Until no job of this run is left. The longer that takes, the less often it asks.
  void follow() {
    const Stopwatch watch;
    for (collect(); hasJobs(); collect()) {
      usleep(100'000);
      pause(std::clamp(watch.seconds() / 50, 0.4, kLongestPause));
    }
    collect();
    if (hasSubmitted_) pause(kSecondsToAppear);
    collect();
  }

  const SlurmOptions& options_;
  std::string folder_;
  const ResultSink& sink_;
  const std::function<void()>& onTick_;
  std::map<std::string, const Task*> waiting_;  // By the name of the result's file.
  Stopwatch sinceAnswer_;
  bool hasSubmitted_ = false;
};

}  // namespace

void requireSlurm() {
  for (const char* program : {"sbatch", "squeue", "scancel"})
    if (!findProgram(program))
      throw Unsupported(fmt::format("there is no {} on PATH", program))
          .withHint("run this on a login node of the cluster, or leave out --executor");
}

void runOnSlurm(const std::vector<Task>& tasks, const SlurmOptions& options, const ResultSink& sink,
                const std::function<void()>& onTick) {
  Submitter(tasks, options, sink, onTick).run();
}

void serveSlurmTask(const std::string& array) {
  catchInterrupts();
  const std::vector<Task> tasks =
      decodeTasks(readFile(array + "/" + environmentVariable("SLURM_ARRAY_TASK_ID")));
  runLocally(tasks, {}, [&](const Task& task, const TaskResult& result) {
    writeFile(resultFile(parentFolder(array), task.name), encodeResult(result));
  });
}

}  // namespace pith::minifier
