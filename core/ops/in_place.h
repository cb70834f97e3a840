#pragma once

#include "core/ops/op_def.h"

namespace pith {

// `add_` from `add`: the same definition, with the result stored in the first operand. Its one
// sample is the first of `functional`.
Op inPlaceForm(const Op& functional);

}  // namespace pith
