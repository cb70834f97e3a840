#include "minifier/oracle/slowness.h"

#include <fmt/core.h>

#include <algorithm>

namespace pith {
namespace {

constexpr int kRoundsToWin = 3;
// Noise seldom goes this far, and most candidates of a search are plainly fast.
constexpr double kPlainlyFast = 0.5;

struct Round {
  double subject;
  double reference;

  double ratio() const { return subject / reference; }
};

}  // namespace

Verdict judgeSlowness(double ratio, const std::function<double()>& timeSubject,
                      const std::function<double()>& timeReference, std::string_view reference) {
  std::vector<Round> rounds;
  int slow = 0;
  while (slow < kRoundsToWin && std::ssize(rounds) - slow < kRoundsToWin) {
    rounds.push_back({timeSubject(), timeReference()});
    if (rounds.back().ratio() > ratio) ++slow;
    if (slow == 0 && rounds.back().ratio() < kPlainlyFast * ratio) break;
  }
  std::ranges::sort(rounds, {}, &Round::ratio);
  const Round middle = rounds[(rounds.size() - 1) / 2];
  const std::string summary =
      fmt::format("it takes {:.3g} times as long as {}: {:.3g} ms against {:.3g} ms",
                  middle.ratio(), reference, 1e3 * middle.subject, 1e3 * middle.reference);
  if (slow < kRoundsToWin) return {.summary = summary};
  Verdict verdict = Verdict::fail({.kind = FailureKind::Slow, .phase = "run"}, summary);
  verdict.deviation = {middle.subject - ratio * middle.reference, 1};
  return verdict;
}

}  // namespace pith
