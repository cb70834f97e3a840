#pragma once

// TorchScript and torch.export pass dtypes, layouts and memory formats as integers.

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/ir/arg.h"

namespace pith::inline core::jit {

// "Float", as in a tensor's type.
std::string_view scalarTypeName(DType dtype);
std::optional<DType> dtypeFromScalarTypeName(std::string_view name);

// The constant that an integer stands for in a parameter of type ScalarType, Layout or
// MemoryFormat.
std::optional<Arg> constantOfCode(std::string_view type, int64_t code);
std::optional<int64_t> codeOfConstant(const Arg& constant);

}  // namespace pith::inline core::jit
