#pragma once

#include <complex>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/tensor/dtype.h"
#include "core/tensor/scalar.h"
#include "core/tensor/storage.h"

namespace pith::inline core {

using Shape = std::vector<int64_t>;
using Index = std::vector<int64_t>;
using Complex = std::complex<double>;

int64_t elementCount(const Shape& sizes);
Shape contiguousStrides(const Shape& sizes);
// The elements of storage that a layout reaches, counted from its offset.
int64_t storageSpan(const Shape& sizes, const Shape& strides);
// Steps `at` through `sizes` in row-major order. Returns false on wrapping round.
bool advance(Index& at, const Shape& sizes);
Index unravel(int64_t position, const Shape& sizes);

// A strided view of a storage. Copies share the elements.
class Tensor {
 public:
  // Strides and offset count elements. Throws InvalidCase if the view leaves the storage.
  Tensor(std::shared_ptr<Storage> storage, DType dtype, Shape sizes, Shape strides,
         int64_t offset = 0);
  static Tensor zeros(DType dtype, const Shape& sizes);
  static Tensor zeros(DType dtype, const Shape& sizes, const Shape& strides);
  static Tensor scalar(DType dtype, const Scalar& value);

  DType dtype() const { return dtype_; }
  int64_t rank() const { return static_cast<int64_t>(sizes_.size()); }
  const Shape& sizes() const { return sizes_; }
  int64_t size(int64_t axis) const { return sizes_[axis]; }
  const Shape& strides() const { return strides_; }
  int64_t offset() const { return offset_; }
  int64_t count() const { return elementCount(sizes_); }
  bool isContiguous() const;
  const std::shared_ptr<Storage>& storage() const { return storage_; }
  std::byte* data() const { return storage_->data() + offset_ * byteWidth(dtype_); }

  Tensor view(Shape sizes, Shape strides, int64_t offset) const;
  Tensor narrow(int64_t axis, int64_t start, int64_t length) const;
  Tensor permute(const std::vector<int64_t>& axes) const;
  Tensor broadcastTo(const Shape& sizes) const;

  // A fresh row-major copy, converted if the dtype differs.
  Tensor copyAs(DType dtype) const;
  Tensor contiguous() const { return isContiguous() ? *this : copyAs(dtype_); }
  // Converts and broadcasts `source`, which must not overlap this tensor.
  void copyFrom(const Tensor& source) const;
  void fill(const Scalar& value) const { copyFrom(scalar(dtype_, value)); }

  Scalar get(const Index& at) const;
  void set(const Index& at, const Scalar& value) const;

  // Bulk access in row-major order from the `first` element, converting to or from T, which is
  // int64_t, double or Complex.
  template <typename T>
  void read(int64_t first, std::span<T> values) const;
  template <typename T>
  void write(int64_t first, std::span<const T> values) const;

  template <typename T>
  std::vector<T> values() const {
    std::vector<T> all(count());
    read<T>(0, all);
    return all;
  }
  template <typename T>
  void assign(const std::vector<T>& all) const {
    write<T>(0, all);
  }

 private:
  std::byte* address(const Index& at) const;

  std::shared_ptr<Storage> storage_;
  DType dtype_;
  Shape sizes_;
  Shape strides_;
  int64_t offset_;
};

// Calls body(T{}) with the type that holds every value of `dtype`: int64_t, double or Complex.
template <typename Body>
decltype(auto) withWideType(DType dtype, Body&& body) {
  if (isComplex(dtype)) return body(Complex{});
  if (isFloat(dtype)) return body(double{});
  return body(int64_t{});
}

}  // namespace pith::inline core
