#pragma once

#include <vector>

#include "core/ir/case.h"
#include "core/tensor/value.h"

namespace pith::inline core {

// The real bytes, or those that the recipe gives. The caller may write to them.
std::shared_ptr<Storage> makeStorage(const StorageSpec& spec);

// A copy of a tensor input's values, in its layout.
Tensor tensorOf(const Input& input);

// Fresh values for `graph().sources()` in the first call, at the hinted sizes and with their
// aliasing.
std::vector<Value> makeInputs(const Case& subject);

// Copies that keep layouts and aliasing, for a run that may write to its inputs.
std::vector<Value> copyValues(const std::vector<Value>& values);
// The same, with floats as float64 and complex numbers as complex128.
std::vector<Value> widenValues(const std::vector<Value>& values);

DType widened(DType dtype);

}  // namespace pith::inline core
