#pragma once

#include <vector>

#include "core/ir/case.h"
#include "core/tensor/value.h"

namespace pith {

// The real bytes, or those that the recipe gives. The caller may write to them.
std::shared_ptr<Storage> makeStorage(const StorageSpec& spec);

// Fresh values for `graph().sources()`, at the hinted sizes and with their aliasing.
std::vector<Value> makeInputs(const Case& subject);

// Copies that keep layouts and aliasing, for a run that may write to its inputs.
std::vector<Value> copyValues(const std::vector<Value>& values);
// The same, with floats as float64 and complex numbers as complex128.
std::vector<Value> widenValues(const std::vector<Value>& values);

DType widened(DType dtype);

}  // namespace pith
