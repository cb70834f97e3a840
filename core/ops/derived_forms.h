#pragma once

#include "core/ops/op_def.h"

namespace pith::inline core {

// `add_` from `add`: the same definition, with the result stored in the first operand. Its one
// sample is the first of `functional`.
Op inPlaceForm(const Op& functional);
// `permute_copy` from `permute`: what the view shows, in fresh row-major tensors.
Op copyingForm(const Op& view);
// `layer_norm` from `native_layer_norm`: an op whose rule and kernel give a tuple, of which it
// returns only one item.
OpDef oneResultOf(size_t item, OpDef whole);

}  // namespace pith::inline core
