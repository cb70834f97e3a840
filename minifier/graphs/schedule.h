#pragma once

#include <functional>
#include <set>

#include "minifier/graphs/needs.h"

namespace pith::minifier {

struct Reduced {
  Case best;
  Verdict verdict;        // Of `best`.
  std::string_view pass;  // The one at work.
  int64_t tests = 0;
  bool wasCutShort = false;

  // These are filled in at the end.
  FailureRate firstRate;  // When the failure was found to be flaky, if it was.
  FailureRate rate;       // Of `best`, in that case.
  Explanation explanation;
  std::vector<SideFinding<Case>> sideFindings;
};

struct SearchOptions {
  uint64_t seed = 0;
  double seconds = 0;  // 0 for no limit.
  FailureFilter filter;
  std::set<std::string> skipped;  // Names of passes.
  // The failure has so far shown only in another kind of process than the tests get.
  bool testsMayHideIt = false;
  std::vector<StoredTest> earlier;  // Of the same search, which did not come to its end.
  std::function<void(const Reduced&, const StoredTest&, bool wasRecalled)> afterTest;
  std::function<void(const Reduced&)> afterImprovement;
  // The best case is final, though other tests are still to come. Not called if cut short before.
  std::function<void(const Reduced&)> afterShrinking;
};

// The tests that the search was given do not show the failure even on its first case.
struct HiddenFromTests {};

// Those that the search runs on a graph and its inputs.
Reductions allReductions();
// With the pass that drops calls.
std::vector<std::string> passNames();

// Shrinks a case while it fails the same way. The time limit and Ctrl-C end the search with the
// best case so far. Throws HiddenFromTests only with `testsMayHideIt`.
Reduced reduce(const FirstFailure& start, TestPool& pool, const SearchOptions& options = {});

}  // namespace pith::minifier
