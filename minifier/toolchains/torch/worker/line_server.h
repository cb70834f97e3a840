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
  explicit LineServer(std::shared_ptr<LineChannel> channel) : channel_(std::move(channel)) {}

  // Nothing if it has ended or does not start.
  const std::optional<std::string>& greeting();
  // Waits for the answer to a request that was called off. Returns whether it can take another.
  bool isReady(double seconds);
  // Nothing if it has died or hung. If the wait is interrupted, the request is called off.
  std::optional<std::string> ask(const std::string& request, double seconds);

 private:
  std::optional<std::string> awaitAnswer(double seconds);

  std::shared_ptr<LineChannel> channel_;
  std::optional<std::string> greeting_;
  bool owesAnswer_ = false;
  bool isBroken_ = false;
};

// How it ended, with the last line of its errors: "status 1: ImportError".
std::string endOf(Child& child);

}  // namespace pith::minifier
