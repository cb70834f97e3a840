#pragma once

// What the families that reduce along axes share.

#include <cmath>
#include <functional>
#include <span>
#include <vector>

#include "core/ops/kernels/wide.h"
#include "core/ops/op_def.h"

namespace pith::inline core {

// The call's `dim`, sorted. None or an empty list means every axis.
std::vector<int64_t> reducedAxes(const Operands& call, int64_t rank);
// Those axes are dropped, or become 1 under `keepdim`.
Sizes reducedSizes(const Operands& call, const Sizes& sizes, const std::vector<int64_t>& axes);
// The result of reducing `self` by the call's `dim`.
TensorType reducedType(const Operands& call, DType dtype);
// The call's `dtype`, or that of `self`, with integers and bools as int64.
DType totalDtype(const Operands& call);
// For reductions that have no value for an empty lane.
void requireElements(const Infer& in);

// Sets each element of `out` from its lane of `source`.
template <typename T, typename Fold>
void reduceLanes(const Tensor& out, const Tensor& source, const std::vector<int64_t>& axes,
                 Fold fold) {
  Lanes<T> lanes = loadLanes<T>(source, axes);
  std::vector<decltype(fold(lanes[0]))> results(lanes.count);
  for (int64_t lane = 0; lane < lanes.count; ++lane) results[lane] = fold(lanes[lane]);
  store(out, results);
}

enum class End : uint8_t { Least, Greatest };

// Whether `a` comes before `b` when going towards the other end. NaN counts as the greatest.
template <typename T>
bool comesFirst(End end, T a, T b) {
  if (end == End::Greatest) std::swap(a, b);
  return a < b || (!isNotANumber(a) && isNotANumber(b));
}

template <typename Body>
void withInexactType(DType dtype, Body&& body) {
  isComplex(dtype) ? body(Complex{}) : body(double{});
}

template <typename T>
T logSumExpOf(std::span<T> lane) {
  double top = -HUGE_VAL;
  for (const T x : lane) top = larger(top, std::real(x));
  if (std::isinf(top)) return top;
  T sum = 0;
  for (const T x : lane) sum += std::exp(x - top);
  return top + std::log(sum);
}

// By halves, so that the error of a long float64 sum stays far below that of a compiler's.
template <typename T>
T sumOf(std::span<T> lane) {
  if (lane.size() > 128)
    return plus(sumOf(lane.first(lane.size() / 2)), sumOf(lane.subspan(lane.size() / 2)));
  T sum{};
  for (const T& x : lane) sum = plus(sum, x);
  return sum;
}

template <typename T>
T meanOf(std::span<T> lane) {
  return sumOf(lane) / static_cast<double>(lane.size());
}

// Order 0 counts the elements that are not zero.
template <typename T>
double normOf(std::span<T> lane, double order) {
  double norm = order == -HUGE_VAL ? HUGE_VAL : 0;
  for (const T& x : lane) {
    const auto size = static_cast<double>(std::abs(x));
    if (std::isinf(order)) {
      norm = order > 0 ? larger(norm, size) : smaller(norm, size);
    } else {
      norm += order == 0 ? size != 0 : std::pow(size, order);
    }
  }
  return order == 0 || std::isinf(order) ? norm : std::pow(norm, 1 / order);
}

// The squared distances from the mean, summed and divided by the count less `correction`.
template <typename T>
double varianceOf(std::span<T> lane, double correction) {
  const T mean = meanOf(lane);
  std::vector<double> squares;
  for (const T& x : lane) squares.push_back(std::norm(x - mean));
  return sumOf<double>(squares) / std::max(static_cast<double>(lane.size()) - correction, 0.0);
}

}  // namespace pith::inline core
