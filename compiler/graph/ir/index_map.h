#pragma once

#include <string>
#include <vector>

#include "core/ir/type.h"

namespace pith::compiler {

// first, first + 1, ...
std::vector<int64_t> axisRange(int64_t first, int64_t count);

std::string coordinateName(int64_t axis);
// The position along one axis of the domain that a map runs over.
Expr coordinate(int64_t axis, const Expr& extent);
Sizes coordinates(const Sizes& sizes);
// The element of the `which`th index tensor at that position. It must lie in [0, limit).
Expr indirect(int64_t which, const Expr& limit);

// Takes each position of a domain to a position in another tensor.
struct IndexMap {
  Sizes targets;     // One for each axis of that tensor.
  Sizes conditions;  // The position has a target only where all of these are at least 0.
  Sizes limits;      // One for each index tensor. Those are int64 and have the domain's sizes.

  bool isPlain() const { return conditions.empty() && limits.empty(); }
  bool operator==(const IndexMap&) const = default;
};

// `expr` with its coordinates and indirect values replaced.
Expr evaluateAt(const Expr& expr, const Sizes& position, const Sizes& indirects = {});
Sizes evaluateAt(const Sizes& exprs, const Sizes& position, const Sizes& indirects = {});
// The offset of a position in a layout.
Expr offsetOf(const TensorType& layout, const Sizes& position);

// At all sizes, and not only at their hints.
bool hasStridesOf(const TensorType& type, const TensorType& layout);

// Whether a size is at least 1 wherever the guards on its symbols hold.
bool isNeverZero(const Expr& size);

}  // namespace pith::compiler
