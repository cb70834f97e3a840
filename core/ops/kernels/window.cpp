#include "core/ops/kernels/window.h"

namespace pith::inline core {

std::vector<Positions> tapsOf(const Window& window) {
  std::vector<Positions> taps(elementCount(window.kernel), Positions(elementCount(window.output)));
  Index element(window.kernel.size());
  for (Positions& tap : taps) {
    Index at(window.output.size());
    for (int64_t& position : tap) {
      for (size_t axis = 0; axis < at.size() && position != kPadding; ++axis) {
        const int64_t i = at[axis] * window.stride[axis] - window.padding[axis] +
                          element[axis] * window.dilation[axis];
        position = i < 0 || i >= window.input[axis] ? kPadding : position * window.input[axis] + i;
      }
      advance(at, window.output);
    }
    advance(element, window.kernel);
  }
  return taps;
}

}  // namespace pith::inline core
