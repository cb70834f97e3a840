#pragma once

#include "minifier/result/claimed_folder.h"
#include "minifier/result/result.h"
#include "minifier/workflows/shrink_settings.h"

namespace pith::minifier {

// Told what a shrink is doing, with the seconds since it began.
struct ShrinkListener {
  Notes note;
  std::function<void(const Reduced&, double seconds)> afterTest;
  std::function<void(const Reduced&, double seconds)> afterImprovement;
  std::function<void()> afterSearch;
};

struct Shrunk {
  // If no failure was found, it has no folder, and its verdict is that of the first test.
  Result result;
  std::string whyNothing;  // Why nothing was shrunk, if the case could be tested.
  std::string advice;      // What to try then.
  bool canResume = false;
};

// Claims the result folder itself, unless it is given one.
Shrunk shrink(const ShrinkRequest& request, const ShrinkListener& listener,
              const ClaimedFolder* folder = nullptr);

}  // namespace pith::minifier
