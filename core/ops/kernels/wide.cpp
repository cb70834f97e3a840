#include "core/ops/kernels/wide.h"

#include <algorithm>

#include "core/support/error.h"
#include "core/support/parallel.h"

namespace pith::inline core {
namespace {

// Below this many elements, starting a thread costs more than it saves.
constexpr int64_t kGrain = 1 << 16;
constexpr int64_t kBlock = 1024;

}  // namespace

template <typename T>
std::vector<T> load(const Tensor& tensor) {
  std::vector<T> values(tensor.count());
  parallelFor(tensor.count(), kGrain, [&](int64_t begin, int64_t end) {
    tensor.read<T>(begin, std::span(values).subspan(begin, end - begin));
  });
  return values;
}

template <typename T>
void store(const Tensor& tensor, const std::vector<T>& values) {
  CHECK(std::ssize(values) == tensor.count());
  parallelFor(tensor.count(), kGrain, [&](int64_t begin, int64_t end) {
    tensor.write<T>(begin, std::span(values).subspan(begin, end - begin));
  });
}

template <typename T>
void mapElements(const Tensor& out, const std::vector<Tensor>& operands,
                 const std::function<T(const T*)>& formula) {
  std::vector<Tensor> spread;
  for (const Tensor& operand : operands) spread.push_back(operand.broadcastTo(out.sizes()));
  parallelFor(out.count(), kGrain, [&](int64_t begin, int64_t end) {
    const int64_t block = std::min(kBlock, end - begin);
    std::vector<T> columns(spread.size() * block);
    std::vector<T> row(spread.size());
    std::vector<T> results(block);
    for (int64_t first = begin; first < end; first += block) {
      const size_t length = std::min(block, end - first);
      for (size_t k = 0; k < spread.size(); ++k)
        spread[k].read<T>(first, {&columns[k * block], length});
      for (size_t i = 0; i < length; ++i) {
        for (size_t k = 0; k < row.size(); ++k) row[k] = columns[k * block + i];
        results[i] = formula(row.data());
      }
      out.write<T>(first, {results.data(), length});
    }
  });
}

Tensor withAxesLast(const Tensor& tensor, const std::vector<int64_t>& axes) {
  if (tensor.rank() == 0) return tensor;
  std::vector<int64_t> order;
  for (int64_t axis = 0; axis < tensor.rank(); ++axis)
    if (std::ranges::count(axes, axis) == 0) order.push_back(axis);
  order.insert(order.end(), axes.begin(), axes.end());
  return tensor.permute(order);
}

template <typename T>
Lanes<T> loadLanes(const Tensor& tensor, const std::vector<int64_t>& axes) {
  int64_t count = 1;
  int64_t length = 1;
  for (int64_t axis = 0; axis < tensor.rank(); ++axis)
    (std::ranges::count(axes, axis) == 0 ? count : length) *= tensor.size(axis);
  return {count, length, load<T>(withAxesLast(tensor, axes))};
}

#define PITH_INSTANTIATE(T)                                            \
  template std::vector<T> load(const Tensor&);                         \
  template void store(const Tensor&, const std::vector<T>&);           \
  template void mapElements(const Tensor&, const std::vector<Tensor>&, \
                            const std::function<T(const T*)>&);        \
  template Lanes<T> loadLanes(const Tensor&, const std::vector<int64_t>&);
PITH_INSTANTIATE(int64_t)
PITH_INSTANTIATE(double)
PITH_INSTANTIATE(Complex)

}  // namespace pith::inline core
