#pragma once

#include "minifier/sweep/task.h"

namespace pith::minifier {

// `pith __sweep-task ARRAY` runs the task of a job array that $SLURM_ARRAY_TASK_ID names.
constexpr std::string_view kSlurmTaskCommand = "__sweep-task";

struct SlurmOptions {
  std::string jobName;  // The same whenever a run is taken up again.
  std::string folder;   // One that every node sees, and that only this run uses.
  std::vector<std::string> sbatchFlags;
  int64_t casesInATask = 1;
};

// Throws Unsupported if this machine cannot submit jobs.
void requireSlurm();
// Submits job arrays and follows them, together with any that an earlier call left. A task whose
// job ends with no result is submitted again. Throws Interrupted, having cancelled the jobs.
void runOnSlurm(const std::vector<Task>& tasks, const SlurmOptions& options, const ResultSink& sink,
                const std::function<void()>& onTick);
void serveSlurmTask(const std::string& array);

}  // namespace pith::minifier
