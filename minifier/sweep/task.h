#pragma once

#include "core/process/child.h"
#include "core/store/sweep_rows.h"
#include "minifier/judge/request.h"

namespace pith::minifier {

// One row of a sweep, before it has run.
struct Task {
  std::string name;
  CaseRequest subject;  // A command has no file.
  TestRequest test;
  Command command;
  int64_t retries = 0;
  bool isTimed = false;
  std::string skipReason;

  bool isCommand() const { return !command.program.empty(); }
};

struct TaskResult {
  SweepRow row;
  std::string versions;
  std::string machine;
  std::shared_ptr<const WrongTensor> wrongTensor;  // Does not travel between machines.
  int signal = 0;                                  // That ended a command. Does not travel either.
};

using ResultSink = std::function<void(const Task&, TaskResult)>;

// For the files through which a cluster's nodes get tasks and return results.
std::string encodeTasks(const std::vector<Task>& tasks);
std::vector<Task> decodeTasks(const std::string& text);
std::string encodeResult(const TaskResult& result);
// Nothing if the text is damaged.
std::optional<TaskResult> decodeResult(const std::string& text);

}  // namespace pith::minifier
