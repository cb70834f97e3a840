#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/tensor/dtype.h"

namespace pith::inline core {

// Converts a run of stored elements, `stride` elements apart, to or from int64_t, double or
// std::complex<double>. Integers wrap, floats round to nearest, and any non-zero is true.
template <typename T>
void loadElements(DType dtype, const std::byte* first, int64_t stride, std::span<T> values);
template <typename T>
void storeElements(DType dtype, std::byte* first, int64_t stride, std::span<const T> values);

}  // namespace pith::inline core
