#include "core/ops/families/movement/sliding.h"

#include <algorithm>

#include "core/support/error.h"

namespace pith::inline core {

Window geometryOf(const Operands& call, int64_t axes) {
  const Shape kernel = call.integers("kernel_size", axes);
  const Window window{
      .kernel = kernel,
      .stride = call.sizes("stride").empty() ? kernel : call.integers("stride", axes),
      .padding = call.integers("padding", axes),
      .dilation = call.has("dilation") ? call.integers("dilation", axes) : Shape(axes, 1)};
  for (int64_t i = 0; i < axes; ++i) {
    if (std::min({kernel[i], window.stride[i], window.dilation[i]}) < 1 || window.padding[i] < 0)
      throw InvalidCase(
          "the kernel, stride and dilation must be positive, and the padding not negative");
  }
  return window;
}

Expr placesAlong(const Infer& in, const Window& window, int64_t i, const Expr& size) {
  const int64_t stride = window.stride[i];
  const Expr room =
      size + 2 * Expr(window.padding[i]) - Expr(window.dilation[i]) * (window.kernel[i] - 1) - 1;
  Expr places = (in.flag("ceil_mode") ? ceilDiv(room, stride) : floorDiv(room, stride)) + 1;
  // No window may start beyond the image.
  if (in.flag("ceil_mode") &&
      in.constraints().atMost(size + window.padding[i], (places - 1) * stride))
    places = places - 1;
  in.requireAtMost(1, places);
  return places;
}

}  // namespace pith::inline core
