#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pith::inline core {

// Another process, which is sent text and answers in lines. Waiting throws Interrupted after
// Ctrl-C.
class LineChannel {
 public:
  LineChannel() = default;
  virtual ~LineChannel() = default;
  LineChannel(const LineChannel&) = delete;
  LineChannel& operator=(const LineChannel&) = delete;

  // A process that has died is found out by the next read.
  virtual void send(std::string_view text) = 0;
  // Nothing if it ends or the time runs out first. 0 seconds is no limit.
  virtual std::optional<std::string> readLine(double seconds) = 0;
};

}  // namespace pith::inline core
