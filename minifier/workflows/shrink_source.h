#pragma once

#include "minifier/programs/examination.h"
#include "minifier/result/claimed_folder.h"
#include "minifier/result/source_result.h"
#include "minifier/workflows/shrink_settings.h"

namespace pith::minifier {

struct SourceListener {
  Notes note;
  std::function<void(const ReducedSource&, double seconds)> afterTest;
  std::function<void(const ReducedSource&, double seconds)> afterImprovement;
  std::function<void()> afterSearch;
};

// Shrinks the Python of a program that has been captured. Throws Unsupported, and leaves the folder
// as it is, if candidates cannot be confined or none shows the failure. Where the folder has a
// script already, `linesToBeat` is its length, and a shorter one replaces only that script.
SourceResult shrinkSource(const Recording& recording, const CapturedFailure& failure,
                          const WatchOptions& watching, const ShrinkRequest& request,
                          const ClaimedFolder& folder, int64_t linesToBeat,
                          const SourceListener& listener);

}  // namespace pith::minifier
