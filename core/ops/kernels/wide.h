#pragma once

// Tensors as plain arrays of int64_t, double or Complex, which is what kernels loop over.

#include <cmath>
#include <functional>
#include <span>
#include <vector>

#include "core/tensor/tensor.h"

namespace pith::inline core {

// Integers wrap round, as they do in PyTorch; in C++ that takes unsigned arithmetic.
inline int64_t plus(int64_t a, int64_t b) { return static_cast<int64_t>(uint64_t(a) + b); }
inline int64_t minus(int64_t a, int64_t b) { return static_cast<int64_t>(uint64_t(a) - b); }
inline int64_t times(int64_t a, int64_t b) { return static_cast<int64_t>(uint64_t(a) * b); }
inline double plus(double a, double b) { return a + b; }
inline double minus(double a, double b) { return a - b; }
inline double times(double a, double b) { return a * b; }
inline Complex plus(Complex a, Complex b) { return a + b; }
inline Complex minus(Complex a, Complex b) { return a - b; }
inline Complex times(Complex a, Complex b) { return a * b; }

inline bool isNotANumber(int64_t) { return false; }
inline bool isNotANumber(double x) { return std::isnan(x); }
inline bool isNotANumber(Complex z) { return std::isnan(z.real()) || std::isnan(z.imag()); }

// A NaN wins over any number.
template <typename T>
T larger(T a, T b) {
  return isNotANumber(a) || a > b ? a : b;
}
template <typename T>
T smaller(T a, T b) {
  return isNotANumber(a) || a < b ? a : b;
}

template <typename T>
T wideValue(const Scalar& number) {
  if constexpr (std::is_same_v<T, int64_t>) return number.integer();
  if constexpr (std::is_same_v<T, double>) return number.real();
  if constexpr (std::is_same_v<T, Complex>) return {number.real(), number.imag()};
}

// Like withWideType, for ops that need an order and so take no complex numbers.
template <typename Body>
void withRealType(DType dtype, Body&& body) {
  if (isFloat(dtype)) return body(double{});
  body(int64_t{});
}

// All elements in row-major order.
template <typename T>
std::vector<T> load(const Tensor& tensor);
template <typename T>
void store(const Tensor& tensor, const std::vector<T>& values);

// out[i] = formula({operands[0][i], operands[1][i], ...}), with the operands broadcast.
template <typename T>
void mapElements(const Tensor& out, const std::vector<Tensor>& operands,
                 const std::function<T(const T*)>& formula);

// A tensor cut into lanes: each holds the elements along `axes` at one position of the other axes.
template <typename T>
struct Lanes {
  int64_t count;
  int64_t length;
  std::vector<T> values = std::vector<T>(count * length);

  std::span<T> operator[](int64_t lane) {
    return {values.data() + lane * length, static_cast<size_t>(length)};
  }
};

// The same elements with `axes` last. A tensor of rank 0 stays as it is.
Tensor withAxesLast(const Tensor& tensor, const std::vector<int64_t>& axes);

template <typename T>
Lanes<T> loadLanes(const Tensor& tensor, const std::vector<int64_t>& axes);
template <typename T>
void storeLanes(const Tensor& tensor, const std::vector<int64_t>& axes, const Lanes<T>& lanes) {
  store(withAxesLast(tensor, axes), lanes.values);
}

}  // namespace pith::inline core
