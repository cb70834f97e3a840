#include "minifier/oracle/slowness.h"

#include <fmt/core.h>

#include <algorithm>

namespace pith::minifier {
namespace {

constexpr int kRoundsToWin = 3;
constexpr int kMostSpoiltRounds = 5;
// Noise seldom goes this far, and most candidates of a search are plainly fast.
constexpr double kPlainlyFast = 0.5;

struct Round {
  double subject;
  double reference;

  double ratio() const { return subject / reference; }
};

// Threads spin while they wait for each other, so one that has no core can hold up a short run a
// thousandfold. Only the time in which none waited is surely the code's own.
double ownSeconds(const Timing& timing) {
  constexpr double kHarmlessShare = 0.1;
  if (timing.waitingShare < kHarmlessShare) return timing.runSeconds;
  return timing.runSeconds * std::max(1 - timing.waitingShare, 0.0);
}

}  // namespace

Verdict judgeSlowness(double ratio, const std::function<Timing()>& timeSubject,
                      const std::function<Timing()>& timeReference, std::string_view reference) {
  std::vector<Round> rounds;
  int slow = 0;
  int spoilt = 0;
  while (slow < kRoundsToWin && std::ssize(rounds) - slow < kRoundsToWin) {
    const Timing ofSubject = timeSubject();
    const Timing ofReference = timeReference();
    const bool isSlow = ownSeconds(ofSubject) > ratio * ofReference.runSeconds;
    if (!isSlow && ofSubject.runSeconds > ratio * ownSeconds(ofReference)) {
      if (++spoilt < kMostSpoiltRounds) continue;
      return Verdict::untested(Status::HarnessFault,
                               "the machine is too busy to tell which back end is slower",
                               "try again when its cores are free");
    }
    rounds.push_back({ofSubject.runSeconds, ofReference.runSeconds});
    if (isSlow) ++slow;
    if (slow == 0 && rounds.back().ratio() < kPlainlyFast * ratio) break;
  }
  std::ranges::sort(rounds, {}, &Round::ratio);
  const Round middle = rounds[(rounds.size() - 1) / 2];
  const std::string summary =
      fmt::format("it takes {:.3g} times as long as {}: {:.3g} ms against {:.3g} ms",
                  middle.ratio(), reference, 1e3 * middle.subject, 1e3 * middle.reference);
  if (slow < kRoundsToWin) return {.summary = summary};
  Verdict verdict = Verdict::fail({.kind = "slow", .phase = "run"}, summary);
  verdict.deviation = {middle.subject - ratio * middle.reference, 1};
  return verdict;
}

}  // namespace pith::minifier
