#include "core/ops/kernels/positions.h"

#include <fmt/core.h>

#include <cstring>

#include "core/ops/kernels/wide.h"
#include "core/support/error.h"

namespace pith::inline core {

Positions evenSteps(int64_t count, int64_t step) {
  Positions positions(count);
  for (int64_t i = 0; i < count; ++i) positions[i] = i * step;
  return positions;
}

Positions everySum(const std::vector<Positions>& lists) {
  Positions sums{0};
  for (const Positions& list : lists) {
    Positions longer;
    longer.reserve(sums.size() * list.size());
    for (const int64_t sum : sums)
      for (const int64_t entry : list) longer.push_back(sum + entry);
    sums = std::move(longer);
  }
  return sums;
}

Positions mapCoordinates(const Shape& result, const Shape& from,
                         const std::function<int64_t(int64_t axis, int64_t i)>& source) {
  if (elementCount(result) == 0) return {};
  const Shape steps = contiguousStrides(from);
  std::vector<Positions> lists(result.size());
  for (int64_t axis = 0; axis < std::ssize(result); ++axis)
    for (int64_t i = 0; i < result[axis]; ++i) lists[axis].push_back(source(axis, i) * steps[axis]);
  return everySum(lists);
}

Positions truePositions(const Tensor& tensor) {
  const std::vector<int64_t> flags = load<int64_t>(tensor.copyAs(DType::Bool));
  Positions positions;
  for (int64_t i = 0; i < std::ssize(flags); ++i)
    if (flags[i] != 0) positions.push_back(i);
  return positions;
}

int64_t checkedIndex(int64_t index, int64_t extent, Negatives negatives) {
  if (index >= extent || index < (negatives == Negatives::Invalid ? 0 : -extent))
    throw InvalidCase(fmt::format("index {} is out of range for a size of {}", index, extent));
  return index < 0 ? index + extent : index;
}

void takeElements(const Tensor& out, const Tensor& source, const Positions& positions) {
  CHECK(out.dtype() == source.dtype() && std::ssize(positions) == out.count());
  const Tensor from = source.contiguous();
  const Tensor to = out.contiguous();
  const int64_t width = byteWidth(out.dtype());
  const std::byte* const first = from.data();
  std::byte* next = to.data();
  for (const int64_t position : positions) {
    std::memcpy(next, first + position * width, width);
    next += width;
  }
  if (!out.isContiguous()) out.copyFrom(to);
}

void putElements(const Tensor& target, const Positions& positions, const Tensor& values) {
  CHECK(target.dtype() == values.dtype() && std::ssize(positions) == values.count());
  const Tensor from = values.contiguous();
  const Tensor to = target.contiguous();
  const int64_t width = byteWidth(target.dtype());
  std::byte* const first = to.data();
  const std::byte* next = from.data();
  for (const int64_t position : positions) {
    std::memcpy(first + position * width, next, width);
    next += width;
  }
  if (!target.isContiguous()) target.copyFrom(to);
}

void addElements(const Tensor& target, const Positions& positions, const Tensor& values) {
  CHECK(std::ssize(positions) == values.count());
  withWideType(target.dtype(), [&]<typename T>(T) {
    std::vector<T> sums = load<T>(target);
    const std::vector<T> addends = load<T>(values);
    for (size_t i = 0; i < positions.size(); ++i)
      sums[positions[i]] = plus(sums[positions[i]], addends[i]);
    store(target, sums);
  });
}

}  // namespace pith::inline core
