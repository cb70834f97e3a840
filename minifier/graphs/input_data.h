#pragma once

#include "core/ir/input_values.h"
#include "core/tensor/tensor.h"

namespace pith::minifier {

// Each of these gives an input like `old`, in a storage of its own.
Input holding(const Input& old, const TensorType& type, const Tensor& values);
// The same values in another layout or dtype.
Input relaid(const Input& old, const TensorType& type);
// The same values in row-major order, repeated or cut off.
Input tiled(const Input& old, DType dtype, const Shape& sizes);

}  // namespace pith::minifier
