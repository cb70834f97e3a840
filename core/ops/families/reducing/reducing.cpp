#include "core/ops/families/reducing/reducing.h"

#include <algorithm>
#include <numeric>

namespace pith::inline core {

std::vector<int64_t> reducedAxes(const Operands& call, int64_t rank) {
  std::vector<int64_t> axes;
  if (call.has("dim")) axes = call.axes("dim", rank);
  if (axes.empty() || rank == 0) {
    axes.resize(rank);
    std::iota(axes.begin(), axes.end(), 0);
  }
  std::ranges::sort(axes);
  return axes;
}

Sizes reducedSizes(const Operands& call, const Sizes& sizes, const std::vector<int64_t>& axes) {
  Sizes kept;
  for (int64_t axis = 0; axis < std::ssize(sizes); ++axis) {
    if (std::ranges::count(axes, axis) == 0) {
      kept.push_back(sizes[axis]);
    } else if (call.flag("keepdim")) {
      kept.emplace_back(1);
    }
  }
  return kept;
}

TensorType reducedType(const Operands& call, DType dtype) {
  const TensorType& self = call.tensorType("self");
  return {dtype, reducedSizes(call, self.sizes, reducedAxes(call, self.rank()))};
}

DType totalDtype(const Operands& call) {
  const DType given = call.tensorType("self").dtype;
  return call.dtype("dtype").value_or(isInexact(given) ? given : DType::I64);
}

void requireElements(const Infer& in) {
  const TensorType& self = in.tensor("self");
  for (const int64_t axis : reducedAxes(in, self.rank())) in.requireAtMost(1, self.dim(axis));
}

}  // namespace pith::inline core
