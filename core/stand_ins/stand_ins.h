#pragma once

#include <cstdint>

#include "core/ir/case.h"

namespace pith::inline core {

// Gives every storage that has no real data a seeded recipe that fits its uses: indices stay within
// the extent that they index, operands of `log` and divisors are positive, and weights are scaled
// by their fan-in. The graph may have unknown ops, and need not be valid.
Case fitStandIns(const Case& subject, uint64_t seed);

}  // namespace pith::inline core
