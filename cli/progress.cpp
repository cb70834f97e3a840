#include "cli/progress.h"

#include <fmt/core.h>
#include <unistd.h>

#include "core/support/files.h"
#include "core/support/text.h"

namespace pith {
namespace {

constexpr std::string_view kClearLine = "\r\x1b[K";
// How long a pipe may go without a sign of life.
constexpr double kQuietSeconds = 15;

}  // namespace

Progress::Progress(const Stopwatch& watch)
    : watch_(watch), isLive_(isatty(STDERR_FILENO) != 0 && environmentVariable("TERM") != "dumb") {}

Progress::~Progress() {
  if (isLive_) std::fputs(std::string(kClearLine).c_str(), stderr);
}

void Progress::afterTest(const Reduced& state) {
  if (isLive_ || watch_.seconds() - lastPrinted_ > kQuietSeconds) print(state);
}

void Progress::afterImprovement(const Reduced& state) { print(state); }

void Progress::print(const Reduced& state) {
  lastPrinted_ = watch_.seconds();
  fmt::print(stderr, "{}{}, {} of inputs | {} | {:.1f} s | {}{}", isLive_ ? kClearLine : "",
             counted(state.best.graph().callCount(), "call"), byteText(state.best.inputBytes()),
             counted(state.tests, "test"), lastPrinted_, state.pass, isLive_ ? "" : "\n");
}

}  // namespace pith
