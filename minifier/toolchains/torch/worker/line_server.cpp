#include "minifier/toolchains/torch/worker/line_server.h"

#include <fmt/core.h>

#include "core/process/interrupt.h"
#include "core/support/text.h"

namespace pith::minifier {
namespace {

// Importing torch from a network drive can take minutes.
constexpr double kStartSeconds = 600;

}  // namespace

const std::optional<std::string>& LineServer::greeting() {
  while (!greeting_ && !isBroken_) {
    std::optional<std::string> line = channel_->readLine(kStartSeconds);
    isBroken_ = !line;
    // A wrapper script or a site file may print first.
    if (line && line->starts_with("{\"pith\"")) greeting_ = std::move(line);
  }
  return greeting_;
}

bool LineServer::isReady(double seconds) {
  if (owesAnswer_) awaitAnswer(seconds);
  return !isBroken_;
}

std::optional<std::string> LineServer::awaitAnswer(double seconds) {
  std::optional<std::string> line = channel_->readLine(seconds);
  owesAnswer_ = false;
  isBroken_ = !line;
  return line;
}

std::optional<std::string> LineServer::ask(const std::string& request, double seconds) {
  // Half a request would garble the next one.
  isBroken_ = true;
  channel_->send(request);
  isBroken_ = false;
  owesAnswer_ = true;
  try {
    return awaitAnswer(seconds);
  } catch (const Interrupted&) {
    channel_->send("\n");
    throw;
  }
}

std::string endOf(Child& child) {
  const Exit exit = child.finish(1);
  const std::string_view errors = trim(exit.errors);
  return fmt::format(
      "{}{}{}", exit.signal != 0 ? signalName(exit.signal) : fmt::format("status {}", exit.code),
      errors.empty() ? "" : ": ", errors.substr(errors.rfind('\n') + 1));
}

}  // namespace pith::minifier
