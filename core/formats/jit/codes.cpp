#include "core/formats/jit/codes.h"

#include <algorithm>

#include "core/support/error.h"

namespace pith::inline core::jit {
namespace {

struct ScalarType {
  DType dtype;
  int64_t code;
  std::string_view name;
};

constexpr ScalarType kScalarTypes[] = {{DType::U8, 0, "Byte"},
                                       {DType::I8, 1, "Char"},
                                       {DType::I16, 2, "Short"},
                                       {DType::I32, 3, "Int"},
                                       {DType::I64, 4, "Long"},
                                       {DType::F16, 5, "Half"},
                                       {DType::F32, 6, "Float"},
                                       {DType::F64, 7, "Double"},
                                       {DType::C64, 9, "ComplexFloat"},
                                       {DType::C128, 10, "ComplexDouble"},
                                       {DType::Bool, 11, "Bool"},
                                       {DType::BF16, 15, "BFloat16"},
                                       {DType::F8E5M2, 23, "Float8_e5m2"},
                                       {DType::F8E4M3FN, 24, "Float8_e4m3fn"},
                                       {DType::F8E5M2FNUZ, 25, "Float8_e5m2fnuz"},
                                       {DType::F8E4M3FNUZ, 26, "Float8_e4m3fnuz"},
                                       {DType::U16, 27, "UInt16"},
                                       {DType::U32, 28, "UInt32"},
                                       {DType::U64, 29, "UInt64"}};

struct NamedCode {
  std::string_view type;
  int64_t code;
  std::string_view name;
};

constexpr NamedCode kNamedCodes[] = {{"Layout", 0, "torch.strided"},
                                     {"Layout", 1, "torch.sparse_coo"},
                                     {"MemoryFormat", 0, "torch.contiguous_format"},
                                     {"MemoryFormat", 1, "torch.preserve_format"},
                                     {"MemoryFormat", 2, "torch.channels_last"},
                                     {"MemoryFormat", 3, "torch.channels_last_3d"}};

const ScalarType& entryOf(DType dtype) {
  const auto* entry = std::ranges::find(kScalarTypes, dtype, &ScalarType::dtype);
  CHECK(entry != std::end(kScalarTypes));
  return *entry;
}

}  // namespace

std::string_view scalarTypeName(DType dtype) { return entryOf(dtype).name; }

std::optional<DType> dtypeFromScalarTypeName(std::string_view name) {
  const auto* entry = std::ranges::find(kScalarTypes, name, &ScalarType::name);
  return entry == std::end(kScalarTypes) ? std::nullopt : std::optional(entry->dtype);
}

std::optional<Arg> constantOfCode(std::string_view type, int64_t code) {
  if (type.starts_with("ScalarType")) {
    const auto* entry = std::ranges::find(kScalarTypes, code, &ScalarType::code);
    if (entry != std::end(kScalarTypes)) return entry->dtype;
  }
  for (const NamedCode& named : kNamedCodes)
    if (type.starts_with(named.type) && named.code == code)
      return Arg::name(std::string(named.name));
  return std::nullopt;
}

std::optional<int64_t> codeOfConstant(const Arg& constant) {
  if (constant.kind() == Arg::Kind::DType) return entryOf(constant.dtype()).code;
  const auto* named = std::ranges::find(kNamedCodes, constant.text(), &NamedCode::name);
  if (constant.kind() != Arg::Kind::Name || named == std::end(kNamedCodes)) return std::nullopt;
  return named->code;
}

}  // namespace pith::inline core::jit
