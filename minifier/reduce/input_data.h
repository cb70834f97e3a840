#pragma once

#include "core/ir/input.h"
#include "core/tensor/tensor.h"

namespace pith {

// A copy of a tensor input's values, in its layout.
Tensor tensorOf(const Input& input);
// An input like `old`, but holding `tensor` in a storage of its own.
Input withTensor(const Input& old, const Tensor& tensor);

}  // namespace pith
