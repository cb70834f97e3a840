#pragma once

#include "core/ir/case.h"
#include "core/tensor/value.h"

namespace pith {

// The case as it might come out with other rounding: its float inputs are those of perturbValues,
// floats that are made from integers move likewise, so do the elements of ops that round several
// times, and in odd rounds a NaN has its other sign.
Case nudged(const Case& subject, const std::vector<Value>& inputs, int round);

}  // namespace pith
