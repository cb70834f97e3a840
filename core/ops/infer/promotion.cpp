#include "core/ops/infer/promotion.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/support/error.h"

namespace pith::inline core {
namespace {

bool isFloat8(DType dtype) { return isFloat(dtype) && byteWidth(dtype) == 1; }
bool isWideUnsigned(DType dtype) { return !isSigned(dtype) && byteWidth(dtype) > 1; }

DType complexOf(DType real) { return real == DType::F64 ? DType::C128 : DType::C64; }

DType numberDtype(Category category, DType defaultFloat) {
  const std::array dtypes = {DType::Bool, DType::I64, defaultFloat, complexOf(defaultFloat)};
  return dtypes[static_cast<int>(category)];
}

std::optional<DType> combineRanks(std::optional<DType> higher, std::optional<DType> lower) {
  if (!higher || !lower) return higher ? higher : lower;
  if (categoryOf(*lower) <= categoryOf(*higher)) return higher;
  return isFloat(*higher) ? complexOf(*higher) : *lower;
}

}  // namespace

DType promote(DType a, DType b) {
  if (a == b) return a;
  if (categoryOf(a) > categoryOf(b)) std::swap(a, b);
  if (isFloat8(a) || isFloat8(b) || ((isWideUnsigned(a) || isWideUnsigned(b)) && !isFloat(b))) {
    throw InvalidCase(fmt::format("{} and {} have no common dtype", torchName(a), torchName(b)));
  }
  if (a == DType::F64 && isComplex(b)) return DType::C128;
  if (categoryOf(a) != categoryOf(b)) return b;
  if (byteWidth(a) == byteWidth(b)) return isFloat(a) ? DType::F32 : DType::I16;
  return byteWidth(a) > byteWidth(b) ? a : b;
}

DType commonDtype(const std::vector<Type>& operands, DType defaultFloat) {
  std::optional<DType> dimensioned;
  std::optional<DType> rankZero;
  std::optional<DType> numbers;
  const auto add = [](std::optional<DType>& sofar, DType dtype) {
    sofar = sofar ? promote(*sofar, dtype) : dtype;
  };
  for (const Type& operand : operands) {
    if (operand.isTensor()) {
      add(operand.tensor().rank() > 0 ? dimensioned : rankZero, operand.tensor().dtype);
    } else if (operand.isNumber()) {
      add(numbers, numberDtype(operand.category(), defaultFloat));
    } else {
      throw InvalidCase(fmt::format("expected a tensor or a number, but got {}", operand.text()));
    }
  }
  const std::optional<DType> common = combineRanks(dimensioned, combineRanks(rankZero, numbers));
  if (!common) throw InvalidCase("expected at least one operand");
  return *common;
}

DType commonDtype(const Operands& call, std::initializer_list<std::string_view> names) {
  std::vector<Type> operands;
  for (const std::string_view name : names)
    if (call.has(name)) operands.push_back(call.type(name));
  return commonDtype(operands, call.defaultFloat());
}

DType realDtype(DType dtype) {
  if (!isComplex(dtype)) return dtype;
  return dtype == DType::C64 ? DType::F32 : DType::F64;
}

double largestFinite(DType dtype) {
  const int exponent = dtype == DType::F64 ? 1023 : dtype == DType::F16 ? 15 : 127;
  return std::ldexp(2 - epsilon(dtype), exponent);
}

DType arithmeticDtype(DType dtype) {
  return isFloat(dtype) && byteWidth(dtype) < 4 ? DType::F32 : dtype;
}

}  // namespace pith::inline core
