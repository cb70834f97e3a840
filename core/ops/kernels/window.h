#pragma once

#include "core/ops/kernels/positions.h"

namespace pith::inline core {

// A window that slides over the spatial axes of an image, as in convolution and pooling.
struct Window {
  Shape input;
  Shape output;
  Shape kernel;
  Shape stride;
  Shape padding;
  Shape dilation;
};

constexpr int64_t kPadding = -1;

// taps[k][p] is the position in the input that element k of the window covers when the window is
// at position p of the output, or kPadding.
std::vector<Positions> tapsOf(const Window& window);

}  // namespace pith::inline core
