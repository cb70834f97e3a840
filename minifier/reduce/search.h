#pragma once

#include <compare>
#include <functional>
#include <string_view>

#include "minifier/oracle/oracle.h"

namespace pith {

// The one definition of "smaller".
struct CaseSize {
  int64_t calls = 0;
  int64_t elements = 0;  // Of the inputs.
  int64_t inputs = 0;
  int64_t outputs = 0;
  int64_t settings = 0;  // With environment variables.
  int64_t oddLayouts = 0;
  int64_t sizeArguments = 0;  // Their sum, which shrinks where a graph makes its own tensors.

  auto operator<=>(const CaseSize&) const = default;
};

CaseSize sizeOf(const Case& subject);

struct Reduced {
  Case best;
  Verdict verdict;        // Of `best`.
  std::string_view pass;  // The one at work.
  int64_t tests = 0;
  bool wasCutShort = false;
};

struct SearchOptions {
  uint64_t seed = 0;
  double seconds = 0;  // 0 for no limit.
  std::function<void(const Reduced&)> afterTest;
  std::function<void(const Reduced&)> afterImprovement;
};

// Shrinks a case, for which `oracle.test` has just given `failure`, while it fails the same way.
// The time limit and Ctrl-C end the search with the best case so far.
Reduced reduce(const Case& start, const Verdict& failure, Oracle& oracle,
               const SearchOptions& options = {});

}  // namespace pith
