#pragma once

#include <vector>

#include "core/ir/case.h"
#include "core/tensor/value.h"

namespace pith::inline core {

// 16-bit inputs are exact on both sides. They need to move only if the reference cannot show what
// other rounding of the values after them would do.
enum class NarrowInputs : uint8_t { Move, Stay };

// Copies in which each float that is no whole number has moved by a few roundings. Equal elements
// stay equal, and rounds 2k and 2k + 1 move in opposite directions.
std::vector<Value> perturbValues(const std::vector<Value>& values, int round,
                                 NarrowInputs narrow = NarrowInputs::Move);

// Whether some step rounds to 16 bits or fewer, or to TF32.
bool roundsCoarsely(const Case& subject);

// The case as it might come out with other rounding: its float inputs are those of perturbValues,
// floats that are made from integers move likewise, so do the elements of ops that round several
// times, and in odd rounds a NaN has its other sign.
Case nudged(const Case& subject, const std::vector<Value>& inputs, int round,
            NarrowInputs narrow = NarrowInputs::Move);

}  // namespace pith::inline core
