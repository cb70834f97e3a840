#pragma once

#include <cstdint>
#include <string>

#include "core/support/error.h"

namespace pith::inline core {

// What the readers refuse. docs/formats.md lists these for users.

constexpr int64_t kMaxTextBytes = int64_t{1} << 30;
// Brackets within brackets. Python's own parser stops at the same depth.
constexpr int kMaxBracketDepth = 200;
// Lists within the lists of one argument, however they were put together.
constexpr int kMaxListDepth = 100;
// Operators, calls and subscripts applied to one another in a single expression.
constexpr int kMaxExpressionHeight = 1000;
constexpr int kMaxSubgraphDepth = 32;
// Calls in a graph, counting a subgraph once for each use of it.
constexpr int64_t kMaxExpandedCalls = 20'000'000;
// Terms and characters of a symbolic size, once multiplied out.
constexpr int kMaxSizeTerms = 256;
constexpr int kMaxSizeText = 4096;
// An archive may grow this many times in unpacking, or to the allowance if that is more.
constexpr int64_t kMaxArchiveGrowth = 100;
constexpr int64_t kArchiveAllowance = int64_t{64} << 20;
// Bytes of a storage that lie before and between the numbers that a file spells out for it.
constexpr int64_t kMaxLiteralGaps = int64_t{64} << 10;

// The text goes past one of these limits. Unlike other damage, it is never skipped over.
class LimitError : public InputError {
 public:
  LimitError(Location location, const std::string& message);
};

// A tensor or a size that cannot exist.
class LayoutError : public LimitError {
 public:
  LayoutError(Location location, const std::string& message);
};

}  // namespace pith::inline core
