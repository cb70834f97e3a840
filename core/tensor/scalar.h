#pragma once

#include <cstdint>

#include "core/tensor/dtype.h"

namespace pith::inline core {

// A Python number: bool, int, float or complex.
class Scalar {
 public:
  Scalar(bool value) : category_(Category::Bool), integer_(value), real_(value) {}
  Scalar(int value) : Scalar(int64_t{value}) {}
  Scalar(int64_t value)
      : category_(Category::Integer), integer_(value), real_(static_cast<double>(value)) {}
  Scalar(double value) : category_(Category::Float), real_(value) {}
  Scalar(double real, double imag) : category_(Category::Complex), real_(real), imag_(imag) {}
  Scalar(const char*) = delete;

  Category category() const { return category_; }
  bool isExact() const { return category_ <= Category::Integer; }

  // Truncates a float. What does not fit gives the lowest integer, as on x86.
  int64_t integer() const { return isExact() ? integer_ : truncate(real_); }
  double real() const { return real_; }
  double imag() const { return imag_; }
  bool truth() const { return real_ != 0 || imag_ != 0; }

  bool operator==(const Scalar&) const = default;

  static int64_t truncate(double value) {
    return value >= -0x1p63 && value < 0x1p63 ? static_cast<int64_t>(value) : INT64_MIN;
  }

 private:
  Category category_;
  int64_t integer_ = 0;
  double real_;
  double imag_ = 0;
};

}  // namespace pith::inline core
