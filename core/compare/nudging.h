#pragma once

#include <vector>

#include "core/ir/case.h"
#include "core/tensor/value.h"

namespace pith {

// Copies in which each float that is no whole number has moved by a few roundings. Equal elements
// stay equal, and rounds 2k and 2k + 1 move in opposite directions.
std::vector<Value> perturbValues(const std::vector<Value>& values, int round);

// Whether some step rounds to 16 bits or fewer, or to TF32.
bool roundsCoarsely(const Case& subject);

// The case as it might come out with other rounding: its float inputs are those of perturbValues,
// floats that are made from integers move likewise, so do the elements of ops that round several
// times, and in odd rounds a NaN has its other sign.
Case nudged(const Case& subject, const std::vector<Value>& inputs, int round);

}  // namespace pith
