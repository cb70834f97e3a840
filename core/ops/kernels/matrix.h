#pragma once

#include <cstdint>

namespace pith::inline core {

// A matrix in someone else's array. One of the two steps is 1.
template <typename T>
struct Matrix {
  T* first;
  int64_t rows;
  int64_t columns;
  int64_t rowStep = columns;
  int64_t columnStep = 1;

  T& at(int64_t row, int64_t column) const { return first[row * rowStep + column * columnStep]; }
  Matrix transposed() const { return {first, columns, rows, columnStep, rowStep}; }
};

// How to work out a sum of products. BySize takes BLAS for doubles where it pays.
enum class Method : uint8_t { BySize, Loops, Blas };

// c += a b, where the column step of `c` is 1.
template <typename T>
void addProduct(Matrix<T> c, Matrix<const T> a, Matrix<const T> b, Method method = Method::BySize);

}  // namespace pith::inline core
