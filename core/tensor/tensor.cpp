#include "core/tensor/tensor.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "core/support/error.h"
#include "core/support/parallel.h"
#include "core/support/text.h"
#include "core/tensor/elements.h"

namespace pith::inline core {
namespace {

int64_t multiplyAdd(int64_t a, int64_t b, int64_t c) {
  int64_t result = 0;
  if (__builtin_mul_overflow(a, b, &result) || __builtin_add_overflow(result, c, &result))
    throw InvalidCase("a tensor's size overflows 64 bits");
  return result;
}

// Calls visit(address, stride, done, length) for each evenly strided run of the row-major
// elements [first, first + count).
template <typename Visit>
void forEachRun(const Tensor& tensor, int64_t first, int64_t count, Visit visit) {
  if (count == 0) return;
  CHECK(first >= 0 && first + count <= tensor.count());
  Shape sizes{1};
  Shape strides{1};
  for (int64_t axis = 0; axis < tensor.rank(); ++axis) {
    const int64_t size = tensor.size(axis);
    const int64_t stride = tensor.strides()[axis];
    if (size == 1) continue;
    if (sizes.back() == 1 || strides.back() == size * stride) {
      sizes.back() *= size;
      strides.back() = stride;
    } else {
      sizes.push_back(size);
      strides.push_back(stride);
    }
  }
  const int64_t width = byteWidth(tensor.dtype());
  std::byte* const base = tensor.data();
  Index at = unravel(first, sizes);
  for (int64_t done = 0; done < count;) {
    int64_t offset = 0;
    for (size_t axis = 0; axis < at.size(); ++axis) offset += at[axis] * strides[axis];
    const int64_t length = std::min(count - done, sizes.back() - at.back());
    visit(base + offset * width, strides.back(), done, length);
    done += length;
    at.back() = sizes.back() - 1;
    advance(at, sizes);
  }
}

// The integer or complex type whose elements carry the bits of `dtype` through a copy unchanged.
DType carrierOf(DType dtype) {
  switch (byteWidth(dtype)) {
    case 1: return DType::U8;
    case 2: return DType::I16;
    case 4: return DType::I32;
    case 8: return DType::I64;
    default: return DType::C128;
  }
}

}  // namespace

int64_t elementCount(const Shape& sizes) {
  int64_t count = 1;
  for (const int64_t size : sizes) count = multiplyAdd(count, size, 0);
  return count;
}

Shape contiguousStrides(const Shape& sizes) {
  Shape strides(sizes.size(), 1);
  for (int64_t axis = std::ssize(sizes) - 1; axis > 0; --axis)
    strides[axis - 1] = multiplyAdd(strides[axis], std::max<int64_t>(sizes[axis], 1), 0);
  return strides;
}

int64_t storageSpan(const Shape& sizes, const Shape& strides) {
  if (elementCount(sizes) == 0) return 0;
  int64_t span = 1;
  for (size_t axis = 0; axis < sizes.size(); ++axis)
    span = multiplyAdd(sizes[axis] - 1, strides[axis], span);
  return span;
}

bool advance(Index& at, const Shape& sizes) {
  for (size_t axis = at.size(); axis-- > 0;) {
    if (++at[axis] < sizes[axis]) return true;
    at[axis] = 0;
  }
  return false;
}

Index unravel(int64_t position, const Shape& sizes) {
  Index at(sizes.size());
  for (size_t axis = sizes.size(); axis-- > 0 && position != 0;) {
    at[axis] = position % sizes[axis];
    position /= sizes[axis];
  }
  return at;
}

Tensor::Tensor(std::shared_ptr<Storage> storage, DType dtype, Shape sizes, Shape strides,
               int64_t offset)
    : storage_(std::move(storage)),
      dtype_(dtype),
      sizes_(std::move(sizes)),
      strides_(std::move(strides)),
      offset_(offset) {
  CHECK(sizes_.size() == strides_.size());
  const auto negative = [](int64_t value) { return value < 0; };
  const int64_t span = storageSpan(sizes_, strides_);
  if (offset < 0 || std::ranges::any_of(sizes_, negative) ||
      std::ranges::any_of(strides_, negative) ||
      (span > 0 && span > storage_->size() / byteWidth(dtype) - offset)) {
    throw InvalidCase(fmt::format("sizes {}, strides {} and offset {} leave a storage of {}",
                                  listText(sizes_), listText(strides_), offset,
                                  counted(storage_->size() / byteWidth(dtype), "element")));
  }
}

Tensor Tensor::zeros(DType dtype, const Shape& sizes) {
  return zeros(dtype, sizes, contiguousStrides(sizes));
}

Tensor Tensor::zeros(DType dtype, const Shape& sizes, const Shape& strides) {
  const int64_t span = std::max<int64_t>(storageSpan(sizes, strides), 0);
  return {Storage::zeroed(multiplyAdd(span, byteWidth(dtype), 0)), dtype, sizes, strides};
}

Tensor Tensor::scalar(DType dtype, const Scalar& value) {
  Tensor tensor = zeros(dtype, {});
  tensor.set({}, value);
  return tensor;
}

bool Tensor::isContiguous() const {
  if (count() == 0) return true;
  const Shape expected = contiguousStrides(sizes_);
  for (int64_t axis = 0; axis < rank(); ++axis)
    if (sizes_[axis] != 1 && strides_[axis] != expected[axis]) return false;
  return true;
}

Tensor Tensor::view(Shape sizes, Shape strides, int64_t offset) const {
  return {storage_, dtype_, std::move(sizes), std::move(strides), offset};
}

Tensor Tensor::narrow(int64_t axis, int64_t start, int64_t length) const {
  CHECK(start >= 0 && start + length <= sizes_[axis]);
  Shape sizes = sizes_;
  sizes[axis] = length;
  return view(sizes, strides_, offset_ + start * strides_[axis]);
}

Tensor Tensor::permute(const std::vector<int64_t>& axes) const {
  Shape sizes;
  Shape strides;
  for (const int64_t axis : axes) {
    sizes.push_back(sizes_[axis]);
    strides.push_back(strides_[axis]);
  }
  return view(sizes, strides, offset_);
}

Tensor Tensor::broadcastTo(const Shape& sizes) const {
  CHECK(sizes.size() >= sizes_.size());
  Shape strides(sizes.size(), 0);
  const size_t added = sizes.size() - sizes_.size();
  for (size_t axis = 0; axis < sizes_.size(); ++axis) {
    CHECK(sizes_[axis] == 1 || sizes_[axis] == sizes[added + axis]);
    if (sizes_[axis] != 1) strides[added + axis] = strides_[axis];
  }
  return view(sizes, strides, offset_);
}

Tensor Tensor::copyAs(DType dtype) const {
  Tensor copy = zeros(dtype, sizes_);
  copy.copyFrom(*this);
  return copy;
}

void Tensor::copyFrom(const Tensor& source) const {
  Tensor from = source.broadcastTo(sizes_);
  Tensor to = *this;
  if (from.dtype_ == dtype_) {
    if (from.isContiguous() && isContiguous()) {
      if (count() > 0) std::memmove(data(), from.data(), count() * byteWidth(dtype_));
      return;
    }
    from.dtype_ = to.dtype_ = carrierOf(dtype_);
  }
  // Only double holds the upper half of uint64.
  const DType through = from.dtype_ == DType::U64 && isInexact(dtype_) ? DType::F64 : from.dtype_;
  withWideType(through, [&]<typename T>(T) {
    parallelFor(count(), 1 << 18, [&](int64_t begin, int64_t end) {
      std::vector<T> block(std::min<int64_t>(2048, end - begin));
      for (int64_t first = begin; first < end; first += std::ssize(block)) {
        const std::span<T> part(block.data(), std::min(std::ssize(block), end - first));
        from.read<T>(first, part);
        to.write<T>(first, part);
      }
    });
  });
}

std::byte* Tensor::address(const Index& at) const {
  CHECK(at.size() == sizes_.size());
  int64_t offset = 0;
  for (size_t axis = 0; axis < at.size(); ++axis) {
    CHECK(at[axis] >= 0 && at[axis] < sizes_[axis]);
    offset += at[axis] * strides_[axis];
  }
  return data() + offset * byteWidth(dtype_);
}

Scalar Tensor::get(const Index& at) const {
  const auto load = [&]<typename T>(T value) {
    loadElements<T>(dtype_, address(at), 0, {&value, 1});
    return value;
  };
  switch (categoryOf(dtype_)) {
    case Category::Bool: return load(int64_t{}) != 0;
    case Category::Integer: return load(int64_t{});
    case Category::Float: return load(double{});
    case Category::Complex: {
      const Complex value = load(Complex{});
      return {value.real(), value.imag()};
    }
  }
  UNREACHABLE();
}

void Tensor::set(const Index& at, const Scalar& value) const {
  const auto store = [&]<typename T>(T wide) {
    storeElements<T>(dtype_, address(at), 0, {&wide, 1});
  };
  if (value.isExact()) {
    store(value.integer());
  } else {
    store(Complex(value.real(), value.imag()));
  }
}

template <typename T>
void Tensor::read(int64_t first, std::span<T> values) const {
  forEachRun(*this, first, std::ssize(values),
             [&](const std::byte* run, int64_t stride, int64_t done, int64_t length) {
               loadElements<T>(dtype_, run, stride, values.subspan(done, length));
             });
}

template <typename T>
void Tensor::write(int64_t first, std::span<const T> values) const {
  forEachRun(*this, first, std::ssize(values),
             [&](std::byte* run, int64_t stride, int64_t done, int64_t length) {
               storeElements<T>(dtype_, run, stride, values.subspan(done, length));
             });
}

template void Tensor::read(int64_t, std::span<int64_t>) const;
template void Tensor::read(int64_t, std::span<double>) const;
template void Tensor::read(int64_t, std::span<Complex>) const;
template void Tensor::write(int64_t, std::span<const int64_t>) const;
template void Tensor::write(int64_t, std::span<const double>) const;
template void Tensor::write(int64_t, std::span<const Complex>) const;

}  // namespace pith::inline core
