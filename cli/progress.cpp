#include "cli/progress.h"

#include <fmt/core.h>
#include <unistd.h>

#include "cli/output.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::cli {
namespace {

constexpr std::string_view kClearLine = "\r\x1b[K";
// How long a pipe may go without a sign of life.
constexpr double kQuietSeconds = 15;

bool isTerminal() { return isatty(STDERR_FILENO) != 0 && environmentVariable("TERM") != "dumb"; }

}  // namespace

Progress::Progress() : isLive_(isTerminal()) {}

void Progress::clear() const {
  if (isLive_) put(stderr, kClearLine);
}

bool Progress::isDue(double seconds) const {
  return isLive_ || seconds - lastPrinted_ > kQuietSeconds;
}

void Progress::print(const minifier::Reduced& state, double seconds) {
  print(fmt::format("{}, {} of inputs", counted(state.best.graph().callCount(), "call"),
                    byteText(state.best.inputBytes())),
        state.tests, state.pass, seconds);
}

void Progress::print(const minifier::ReducedSource& state, double seconds) {
  print(counted(state.best.lines(), "line"), state.tests, state.pass, seconds);
}

void Progress::print(const std::string& size, int64_t tests, std::string_view pass,
                     double seconds) {
  lastPrinted_ = seconds;
  put(stderr, fmt::format("{}{} | {} | {:.1f} s | {}{}", isLive_ ? kClearLine : "", size,
                          counted(tests, "test"), seconds, pass, isLive_ ? "" : "\n"));
}

SweepProgress::SweepProgress(int64_t rows, double weight)
    : isLive_(isTerminal()), rows_(rows), weight_(weight) {}

SweepProgress::~SweepProgress() {
  if (isLive_) put(stderr, kClearLine);
}

void SweepProgress::afterRow(const SweepRow& row, double weight) {
  ++rowsDone_;
  failures_ += isFailure(row.status) ? 1 : 0;
  weightDone_ += weight;
  if (weightDone_ > 0) end_ = watch_.seconds() * weight_ / weightDone_;
  if (row.status == RowStatus::Pass || row.status == RowStatus::Skip || row.isExpected) return;
  if (isLive_) put(stderr, kClearLine);
  note(fmt::format("{}: {}{}: {}", row.name, nameOf(row.status), plantedMark(row.fault),
                   shortened(row.summary, 160)));
}

void SweepProgress::draw() {
  constexpr int kWidth = 24;
  if (!isLive_ && watch_.seconds() - lastPrinted_ < kQuietSeconds) return;
  lastPrinted_ = watch_.seconds();
  const int filled =
      weight_ > 0 ? std::min(static_cast<int>(kWidth * weightDone_ / weight_), kWidth) : 0;
  const auto left = static_cast<int64_t>(std::max(end_ - lastPrinted_, 1.0));
  put(stderr, fmt::format("{}[{:#<{}}{:.<{}}] {} of {} | {} failed{}{}", isLive_ ? kClearLine : "",
                          "", filled, "", kWidth - filled, rowsDone_, rows_, failures_,
                          rowsDone_ == 0 ? ""
                                         : fmt::format(" | about {}:{:02}:{:02} left", left / 3600,
                                                       left / 60 % 60, left % 60),
                          isLive_ ? "" : "\n"));
}

}  // namespace pith::cli
