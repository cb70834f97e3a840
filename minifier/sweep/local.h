#pragma once

#include "minifier/sweep/task.h"

namespace pith::minifier {

struct WorkerOptions {
  int count = 1;
  std::vector<std::string> gpus;  // Dealt out to the workers. All timing is done on the first.
};

// Runs the tasks on this machine, one in each worker, but times each with nothing beside it. `sink`
// is called on this thread, and so is `onTick`, a few times a second. Throws Interrupted.
void runLocally(
    const std::vector<Task>& tasks, const WorkerOptions& workers, const ResultSink& sink,
    const std::function<void()>& onTick = [] {});

}  // namespace pith::minifier
