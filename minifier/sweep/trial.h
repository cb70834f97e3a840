#pragma once

#include "minifier/sweep/task.h"

namespace pith::minifier {

// Runs tasks one after another, and keeps the PyTorch workers from one to the next.
class Trials {
 public:
  // With no GPU named, tests see those that pith does.
  explicit Trials(std::string gpu = "") : gpu_(std::move(gpu)) {}

  // Tests the task, again if it fails and has retries. A test that broke leaves it incomplete.
  TaskResult test(const Task& task);
  // Adds one sample, from a process of its own. The row is flaky if some such runs fail, and
  // fails if all do.
  void time(const Task& task, SweepRow& row);

 private:
  TaskResult testOnce(const Task& task, const Case& subject);
  TaskResult testUntilUnbroken(const Task& task, const Case& subject);
  Judge& judgeFor(const Task& task);

  std::string gpu_;
  // The one used last is at the end.
  std::vector<std::pair<std::string, std::unique_ptr<Judge>>> judges_;
};

Case caseOf(const Task& task);

}  // namespace pith::minifier
