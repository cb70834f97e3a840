#include "minifier/search/failure_rate.h"

#include <algorithm>
#include <cmath>

namespace pith::minifier {
namespace {

// The chance, for a flaky failure, of missing it in a candidate that has it.
constexpr double kMissAllowed = 0.02;
constexpr int kMostRepeats = 300;
constexpr int64_t kFailuresForRate = 4;
constexpr int64_t kRunsForRate = 20;
constexpr int64_t kMostRunsForRate = 80;

}  // namespace

int FailureRate::runsToShow() const {
  // With no failure to go by, any number of repeats would be a guess.
  if (!isFlaky() || failures == 0) return 1;
  const double passing = 1 - static_cast<double>(failures) / static_cast<double>(runs + 1);
  return std::min(kMostRepeats,
                  static_cast<int>(std::ceil(std::log(kMissAllowed) / std::log(passing))));
}

int FailureRate::attemptsToConfirm(bool isCrash) const {
  constexpr int kAttemptsAtACrash = 3;
  constexpr int kMostAttempts = 20;
  return std::clamp(runsToShow(), isCrash ? kAttemptsAtACrash : 1, kMostAttempts);
}

bool FailureRate::isSettled() const {
  return runs >= kRunsForRate && (failures >= kFailuresForRate || runs >= kMostRunsForRate);
}

}  // namespace pith::minifier
