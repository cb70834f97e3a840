#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "core/ops/schema/operands.h"

namespace pith::inline core {

// The smallest dtype that holds both, by PyTorch's table.
DType promote(DType a, DType b);

// The dtype that tensors and numbers are brought to for one op. A rank-0 tensor counts only if its
// category is higher than that of the tensors with dimensions, and a number likewise after those.
DType commonDtype(const std::vector<Type>& operands, DType defaultFloat);
// The same over the named parameters, leaving out any that are None.
DType commonDtype(const Operands& call, std::initializer_list<std::string_view> names);

// The dtype that arithmetic on `dtype` is carried out in: float32 for the narrower floats.
DType arithmeticDtype(DType dtype);
inline bool isIndexDtype(DType dtype) { return dtype == DType::I64 || dtype == DType::I32; }
// The dtype of a complex number's parts; any other dtype as it is.
DType realDtype(DType dtype);
// For a float of 16 bits or more.
double largestFinite(DType dtype);

}  // namespace pith::inline core
