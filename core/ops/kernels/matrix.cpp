#include "core/ops/kernels/matrix.h"

#include <cblas.h>

#include <algorithm>
#include <climits>

#include "core/ops/kernels/wide.h"

namespace pith::inline core {
namespace {

constexpr int64_t kBlasFromProducts = 1 << 14;

struct BlasOperand {
  CBLAS_TRANSPOSE transpose;
  int leading;
};

BlasOperand describeToBlas(const Matrix<const double>& m) {
  // A single row or column can have any step, and BLAS insists on a large enough one.
  if (m.columnStep == 1 && (m.rowStep >= m.columns || m.rows == 1))
    return {CblasNoTrans, static_cast<int>(std::max(m.rowStep, m.columns))};
  return {CblasTrans, static_cast<int>(std::max(m.columnStep, m.rows))};
}

}  // namespace

template <typename T>
void addProduct(Matrix<T> c, Matrix<const T> a, Matrix<const T> b, Method method) {
  const int64_t products = c.rows * c.columns * a.columns;
  if (products == 0) return;
  if constexpr (std::is_same_v<T, double>) {
    const bool fits = std::max({c.rows, c.rowStep, a.columns, a.rowStep, b.rowStep}) <= INT_MAX;
    if (method == Method::Blas ||
        (method == Method::BySize && fits && products >= kBlasFromProducts)) {
      const BlasOperand left = describeToBlas(a);
      const BlasOperand right = describeToBlas(b);
      cblas_dgemm(CblasRowMajor, left.transpose, right.transpose, c.rows, c.columns, a.columns, 1,
                  a.first, left.leading, b.first, right.leading, 1, c.first, c.rowStep);
      return;
    }
  }
  for (int64_t i = 0; i < c.rows; ++i) {
    for (int64_t k = 0; k < a.columns; ++k) {
      for (int64_t j = 0; j < c.columns; ++j)
        c.at(i, j) = plus(c.at(i, j), times(a.at(i, k), b.at(k, j)));
    }
  }
}

template void addProduct(Matrix<int64_t>, Matrix<const int64_t>, Matrix<const int64_t>, Method);
template void addProduct(Matrix<double>, Matrix<const double>, Matrix<const double>, Method);
template void addProduct(Matrix<Complex>, Matrix<const Complex>, Matrix<const Complex>, Method);

}  // namespace pith::inline core
