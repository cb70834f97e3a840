#pragma once

#include <functional>

#include "core/store/store.h"
#include "minifier/source/problem.h"

namespace pith::minifier {

struct SourceSearchOptions {
  int workers = 1;
  double seconds = 0;      // For the search; 0 for no limit.
  double testSeconds = 0;  // For one test, until it is known how long one takes.
  std::vector<StoredTest> earlier;
  std::function<void(const ReducedSource&, const StoredTest&, bool wasRecalled)> afterTest;
  std::function<void(const ReducedSource&)> afterImprovement;
};

// Ends early, with the best so far, on Ctrl-C or at the time limit.
ReducedSource reduceSource(Helpers& helpers, const Verdict& failure,
                           const SourceSearchOptions& options);

}  // namespace pith::minifier
