#pragma once

#include <cstdint>

namespace pith::minifier {

struct FailureRate {
  int64_t failures = 0;
  int64_t runs = 0;

  bool isFlaky() const { return failures < runs; }
  // How many runs show the failure all but surely.
  int runsToShow() const;
  // As many runs in a fresh process, each of which takes seconds. A memory bug may show every time
  // in a fork, but not there.
  int attemptsToConfirm(bool isCrash) const;
  // Whether it rests on enough failures and runs, or on as many runs as are worth making.
  bool isSettled() const;
};

}  // namespace pith::minifier
