#include "compiler/graph/ir/evaluate.h"

#include <bit>
#include <cmath>

#include "core/support/error.h"
#include "core/tensor/small_float.h"

namespace pith::compiler {
namespace {

int64_t wrapped(uint64_t bits, DType dtype) {
  const int64_t spare = 64 - 8 * byteWidth(dtype);
  return isSigned(dtype) ? static_cast<int64_t>(bits << spare) >> spare
                         : static_cast<int64_t>(bits << spare >> spare);
}

double rounded(double value, DType dtype) {
  if (dtype == DType::F64) return value;
  const auto single = static_cast<float>(value);
  return dtype == DType::F32 ? single : decodeSmallFloat(dtype, encodeSmallFloat(dtype, single));
}

template <typename Integer>
double nearestFloat(Integer value, DType dtype) {
  // Going through float64 would round twice.
  return dtype == DType::F64 ? static_cast<double>(value)
                             : rounded(static_cast<float>(value), dtype);
}

Scalar converted(const Scalar& value, DType from, DType to) {
  if (to == DType::Bool) return value.truth();
  if (isInteger(to)) return wrapped(value.integer(), to);
  if (isFloat(from)) return rounded(value.real(), to);
  return from == DType::U64 ? nearestFloat(static_cast<uint64_t>(value.integer()), to)
                            : nearestFloat(value.integer(), to);
}

template <typename T>
bool compared(Fn fn, T a, T b) {
  return fn == Fn::Equal ? a == b : fn == Fn::NotEqual ? a != b : fn == Fn::Less ? a < b : a <= b;
}

// Float64 has over twice float32's digits, so rounding its result again gives float32's own.
double ofFloats(Fn fn, double a, double b) {
  switch (fn) {
    case Fn::Neg: return -a;
    case Fn::Abs: return std::abs(a);
    case Fn::Floor: return std::floor(a);
    case Fn::Ceil: return std::ceil(a);
    case Fn::Trunc: return std::trunc(a);
    case Fn::Round: return std::nearbyint(a);
    case Fn::Sqrt: return std::sqrt(a);
    case Fn::Exp: return std::exp(a);
    case Fn::Log: return std::log(a);
    case Fn::Tanh: return std::tanh(a);
    case Fn::Erf: return std::erf(a);
    case Fn::Exp2: return std::exp2(a);
    case Fn::Expm1: return std::expm1(a);
    case Fn::Log2: return std::log2(a);
    case Fn::Log10: return std::log10(a);
    case Fn::Log1p: return std::log1p(a);
    case Fn::Sin: return std::sin(a);
    case Fn::Cos: return std::cos(a);
    case Fn::Tan: return std::tan(a);
    case Fn::Asin: return std::asin(a);
    case Fn::Acos: return std::acos(a);
    case Fn::Atan: return std::atan(a);
    case Fn::Sinh: return std::sinh(a);
    case Fn::Cosh: return std::cosh(a);
    case Fn::Asinh: return std::asinh(a);
    case Fn::Acosh: return std::acosh(a);
    case Fn::Atanh: return std::atanh(a);
    case Fn::Erfc: return std::erfc(a);
    case Fn::Lgamma: {
      int sign = 0;
      return lgamma_r(a, &sign);
    }
    case Fn::Atan2: return std::atan2(a, b);
    case Fn::Hypot: return std::hypot(a, b);
    case Fn::Add: return a + b;
    case Fn::Sub: return a - b;
    case Fn::Mul: return a * b;
    case Fn::Div: return a / b;
    case Fn::Rem: return std::fmod(a, b);
    case Fn::Pow: return std::pow(a, b);
    case Fn::Min: return std::isnan(a) || a < b ? a : b;
    case Fn::Max: return std::isnan(a) || a > b ? a : b;
    default: UNREACHABLE();
  }
}

// In unsigned arithmetic, which wraps.
uint64_t ofIntegers(Fn fn, DType dtype, int64_t x, int64_t y) {
  const auto a = static_cast<uint64_t>(x);
  const auto b = static_cast<uint64_t>(y);
  const bool isLess = isSigned(dtype) ? x < y : a < b;
  const bool shiftFits = b < static_cast<uint64_t>(8 * byteWidth(dtype));
  const bool byMinusOne = isSigned(dtype) && y == -1;
  switch (fn) {
    case Fn::Neg: return -a;
    case Fn::Abs: return isSigned(dtype) && x < 0 ? -a : a;
    case Fn::Not: return ~a;
    case Fn::Add: return dtype == DType::Bool ? a | b : a + b;
    case Fn::Sub: return a - b;
    case Fn::Mul: return a * b;
    case Fn::Div: return b == 0 ? 0 : byMinusOne ? -a : isSigned(dtype) ? x / y : a / b;
    case Fn::Rem: return b == 0 || byMinusOne ? 0 : isSigned(dtype) ? x % y : a % b;
    case Fn::Min: return isLess ? a : b;
    case Fn::Max: return isLess ? b : a;
    case Fn::And: return a & b;
    case Fn::Or: return a | b;
    case Fn::Xor: return a ^ b;
    case Fn::ShiftLeft: return shiftFits ? a << b : 0;
    case Fn::ShiftRight:
      return isSigned(dtype) ? x >> (shiftFits ? b : 63) : shiftFits ? a >> b : 0;
    default: UNREACHABLE();
  }
}

}  // namespace

Scalar elementFromBits(uint64_t bits, DType dtype) {
  if (dtype == DType::Bool) return bits != 0;
  if (isInteger(dtype)) return wrapped(bits, dtype);
  if (dtype == DType::F64) return std::bit_cast<double>(bits);
  if (dtype != DType::F32) return double{decodeSmallFloat(dtype, static_cast<uint16_t>(bits))};
  return double{std::bit_cast<float>(static_cast<uint32_t>(bits))};
}

uint64_t bitsOfElement(const Scalar& element, DType dtype) {
  if (!isFloat(dtype)) return element.integer();
  if (dtype == DType::F64) return std::bit_cast<uint64_t>(element.real());
  const auto single = static_cast<float>(element.real());
  return dtype == DType::F32 ? std::bit_cast<uint32_t>(single) : encodeSmallFloat(dtype, single);
}

Scalar asElement(const Scalar& literal, DType dtype) {
  return converted(literal, literal.isExact() ? DType::I64 : DType::F64, dtype);
}

Scalar evaluate(Fn fn, DType from, DType to, std::span<const Scalar> args) {
  const Scalar& a = args.front();
  const Scalar& b = args.back();
  if (fn == Fn::Select) return a.truth() ? args[1] : b;
  if (fn == Fn::Convert) return converted(a, from, to);
  if (fn == Fn::Bitcast) return elementFromBits(bitsOfElement(a, from), to);
  if (isComparison(fn)) {
    if (isFloat(from)) return compared(fn, a.real(), b.real());
    return from == DType::U64 ? compared<uint64_t>(fn, a.integer(), b.integer())
                              : compared(fn, a.integer(), b.integer());
  }
  if (isFloat(from)) return rounded(ofFloats(fn, a.real(), b.real()), to);
  const uint64_t bits = ofIntegers(fn, from, a.integer(), b.integer());
  return elementFromBits(to == DType::Bool ? bits & 1 : bits, to);
}

}  // namespace pith::compiler
