#pragma once

// The same program at other dtypes, or with fewer symbols.

#include <set>

#include "core/ir/case.h"

namespace pith::inline core {

// With these symbols at their hints, and these integer inputs and all of constant value that
// mentioned the symbols as literals.
Case specialised(const Case& subject, const std::set<std::string>& symbols,
                 std::set<NodeId> literals);
Case withStaticSizes(const Case& subject);

// With `dtype` in the place of float32, in its inputs and in its arguments.
Case withFloatsAs(const Case& subject, DType dtype);

}  // namespace pith::inline core
