#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/support/hash.h"

namespace pith::inline core {

constexpr int64_t kSampleSize = 4096;

inline double quantile(std::vector<double> values, double share) {
  if (values.empty()) return 0;
  const auto at =
      values.begin() + static_cast<int64_t>(share * static_cast<double>(values.size() - 1));
  std::nth_element(values.begin(), at, values.end());
  return *at;
}

// Calls visit(position) for all of `count`, or for a sample of a large one.
template <typename Visit>
void forSample(int64_t count, Visit visit) {
  for (int64_t i = 0; i < std::min(count, kSampleSize); ++i)
    visit(count <= kSampleSize ? i : static_cast<int64_t>(randomWord(0, i) % count));
}

}  // namespace pith::inline core
