#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace pith::inline core {

enum class DType : uint8_t {
  Bool,
  U8,
  I8,
  I16,
  I32,
  I64,
  U16,
  U32,
  U64,
  F16,
  BF16,
  F32,
  F64,
  C64,
  C128,
  F8E4M3FN,
  F8E5M2,
  F8E4M3FNUZ,
  F8E5M2FNUZ,
};

// In promotion order.
enum class Category : uint8_t { Bool, Integer, Float, Complex };

Category categoryOf(DType dtype);
inline bool isInteger(DType dtype) { return categoryOf(dtype) == Category::Integer; }
inline bool isFloat(DType dtype) { return categoryOf(dtype) == Category::Float; }
inline bool isComplex(DType dtype) { return categoryOf(dtype) == Category::Complex; }
inline bool isInexact(DType dtype) { return categoryOf(dtype) >= Category::Float; }
bool isSigned(DType dtype);

int64_t byteWidth(DType dtype);
// The gap between 1 and the next value; 0 for exact types.
double epsilon(DType dtype);

// "f32", as in PyTorch's annotations.
std::string_view shortName(DType dtype);
// "float32", as in `torch.float32`.
std::string_view torchName(DType dtype);
std::optional<DType> dtypeFromShortName(std::string_view name);
// Also knows aliases such as "long" and "half".
std::optional<DType> dtypeFromTorchName(std::string_view name);

}  // namespace pith::inline core
