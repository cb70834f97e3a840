#pragma once

// What the families that slide a window over an image share.

#include "core/ops/infer/infer.h"
#include "core/ops/kernels/window.h"

namespace pith::inline core {

// By the call's `kernel_size`, `stride`, `padding` and `dilation`. Leaves the sizes of the input
// and the output to the caller.
Window geometryOf(const Operands& call, int64_t axes);
// How many places the window takes along its axis `i` of an image of that size.
Expr placesAlong(const Infer& in, const Window& window, int64_t i, const Expr& size);

}  // namespace pith::inline core
