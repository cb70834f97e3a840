#pragma once

#include "minifier/sweep/task.h"

namespace pith {

// Runs the tasks on this machine, `lanes` at once, but times each with nothing beside it. `sink` is
// called on this thread, and so is `onTick`, a few times a second. Throws Interrupted.
void runLocally(
    const std::vector<Task>& tasks, int lanes, const ResultSink& sink,
    const std::function<void()>& onTick = [] {});

}  // namespace pith
