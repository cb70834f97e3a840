#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/process/child.h"

namespace pith::minifier {

// A process that greets with a line of JSON, and then answers each line with another.
// Any wait may be interrupted, and the next call takes it up again.
class LineServer {
 public:
  explicit LineServer(const Command& command) : child_(std::make_unique<Child>(command)) {}

  // Nothing if it has ended or does not start.
  const std::optional<std::string>& greeting();
  // Waits for the answer to a request that was called off. Returns whether it can take another.
  bool isReady(double seconds);
  // Nothing if it has died or hung. If the wait is interrupted, the request is called off.
  std::optional<std::string> ask(const std::string& request, double seconds);
  // How it ended, with the last line of its errors: "status 1: ImportError".
  std::string end();

 private:
  std::optional<std::string> awaitAnswer(double seconds);

  std::unique_ptr<Child> child_;
  std::optional<std::string> greeting_;
  bool owesAnswer_ = false;
  bool isBroken_ = false;
};

}  // namespace pith::minifier
