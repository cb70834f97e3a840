#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/process/line_channel.h"

namespace pith::inline core {

struct Command {
  std::string program;  // A path, or a name to find on PATH.
  std::vector<std::string> args;
  std::map<std::string, std::string> environment;  // On top of ours.
  std::string folder;                              // Empty for ours.
};

// 0 means no limit.
struct Limits {
  double seconds = 0;
  int64_t memoryBytes = 0;  // Of writable memory, for each process.
};

struct Exit {
  int code = 0;
  int signal = 0;  // Non-zero if a signal ended it.
  bool timedOut = false;
  std::string output;
  std::string errors;  // The last megabyte or so.

  bool succeeded() const { return code == 0 && signal == 0 && !timedOut; }
};

// From the status that waitpid() gives.
Exit exitWithStatus(int status);

// A running process. When it ends or this object does, all that it started is killed too.
class Child final : public LineChannel {
 public:
  // Throws Unsupported if the program cannot be started.
  explicit Child(const Command& command, int64_t memoryBytes = 0);
  ~Child() override;

  // To its standard input, and from its standard output.
  void send(std::string_view text) override;
  std::optional<std::string> readLine(double seconds) override;
  // The end of what it has written to standard error since the last call.
  std::string takeErrors();
  // Closes its input and waits for it to end, killing it after `seconds`.
  Exit finish(double seconds);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

Exit runChild(const Command& command, const Limits& limits = {});

enum class Output : uint8_t { Kept, ToErrors };
// Runs a program on our own terminal and streams, with no limits. Ctrl-C ends it, and not us.
Exit runAttached(const Command& command, Output output);

// The path of a program as a shell would find it.
std::optional<std::string> findProgram(const std::string& name);
// "SIGSEGV"
std::string signalName(int signal);

}  // namespace pith::inline core
