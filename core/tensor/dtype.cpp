#include "core/tensor/dtype.h"

#include <array>

namespace pith::inline core {
namespace {

struct Traits {
  std::string_view shortName;
  std::string_view torchName;
  std::string_view alias;
  Category category;
  int64_t bytes;
  double epsilon;
};

// In the order of DType.
constexpr auto kTraits = std::to_array<Traits>({
    {"b8", "bool", "bool", Category::Bool, 1, 0},
    {"u8", "uint8", "uint8", Category::Integer, 1, 0},
    {"i8", "int8", "int8", Category::Integer, 1, 0},
    {"i16", "int16", "short", Category::Integer, 2, 0},
    {"i32", "int32", "int", Category::Integer, 4, 0},
    {"i64", "int64", "long", Category::Integer, 8, 0},
    {"u16", "uint16", "uint16", Category::Integer, 2, 0},
    {"u32", "uint32", "uint32", Category::Integer, 4, 0},
    {"u64", "uint64", "uint64", Category::Integer, 8, 0},
    {"f16", "float16", "half", Category::Float, 2, 0x1p-10},
    {"bf16", "bfloat16", "bfloat16", Category::Float, 2, 0x1p-7},
    {"f32", "float32", "float", Category::Float, 4, 0x1p-23},
    {"f64", "float64", "double", Category::Float, 8, 0x1p-52},
    {"c64", "complex64", "cfloat", Category::Complex, 8, 0x1p-23},
    {"c128", "complex128", "cdouble", Category::Complex, 16, 0x1p-52},
    {"f8e4m3fn", "float8_e4m3fn", "float8_e4m3fn", Category::Float, 1, 0x1p-3},
    {"f8e5m2", "float8_e5m2", "float8_e5m2", Category::Float, 1, 0x1p-2},
    {"f8e4m3fnuz", "float8_e4m3fnuz", "float8_e4m3fnuz", Category::Float, 1, 0x1p-3},
    {"f8e5m2fnuz", "float8_e5m2fnuz", "float8_e5m2fnuz", Category::Float, 1, 0x1p-2},
});

const Traits& traitsOf(DType dtype) { return kTraits[static_cast<size_t>(dtype)]; }

}  // namespace

Category categoryOf(DType dtype) { return traitsOf(dtype).category; }
int64_t byteWidth(DType dtype) { return traitsOf(dtype).bytes; }
double epsilon(DType dtype) { return traitsOf(dtype).epsilon; }
std::string_view shortName(DType dtype) { return traitsOf(dtype).shortName; }
std::string_view torchName(DType dtype) { return traitsOf(dtype).torchName; }

bool isSigned(DType dtype) { return dtype != DType::Bool && !shortName(dtype).starts_with('u'); }

std::optional<DType> dtypeFromShortName(std::string_view name) {
  for (size_t i = 0; i < kTraits.size(); ++i)
    if (kTraits[i].shortName == name) return static_cast<DType>(i);
  return std::nullopt;
}

std::optional<DType> dtypeFromTorchName(std::string_view name) {
  for (size_t i = 0; i < kTraits.size(); ++i)
    if (kTraits[i].torchName == name || kTraits[i].alias == name) return static_cast<DType>(i);
  return std::nullopt;
}

}  // namespace pith::inline core
