#pragma once

#include <cstdint>
#include <string_view>

namespace pith::compiler {

// Functions of single elements. Operands have one dtype, which is also the result's, except where
// a comment says otherwise. Floats narrower than float32 go only through Convert and Select.
enum class Fn : uint8_t {
  Convert,  // To any dtype.
  Bitcast,  // To any dtype of the same width.
  Neg,
  Abs,
  Not,  // Bitwise.
  Floor,
  Ceil,
  Trunc,
  Round,  // Ties to even.
  Sqrt,
  Exp,
  Log,
  Tanh,
  Erf,
  Exp2,
  Expm1,
  Log2,
  Log10,
  Log1p,
  Sin,
  Cos,
  Tan,
  Asin,
  Acos,
  Atan,
  Sinh,
  Cosh,
  Asinh,
  Acosh,
  Atanh,
  Erfc,
  Lgamma,
  Atan2,
  Hypot,
  Add,  // On bools, or.
  Sub,
  Mul,  // On bools, and.
  Div,  // On integers, truncating; 0 where the divisor is.
  Rem,  // With the sign of the dividend.
  Pow,  // Floats only.
  Min,  // NaN wins.
  Max,
  And,
  Or,
  Xor,
  ShiftLeft,  // A count that is negative or too large shifts every bit out.
  ShiftRight,
  Imaginary,  // The imaginary part, as the real part of a complex number.
  Join,       // A complex number from the real parts of two.

  Equal,  // These four give bool.
  NotEqual,
  Less,
  LessEqual,
  Select,  // A bool, then two values.
};

struct FnInfo {
  std::string_view name;
  int arity;
  // A call into the maths library, under the same name, rather than an instruction or two.
  bool isLibraryCall = false;
  // The library names each function by its error bound, in tenths of the last place.
  std::string_view bound = "u10";
};

const FnInfo& infoOf(Fn fn);
inline bool changesDtype(Fn fn) { return fn == Fn::Convert || fn == Fn::Bitcast; }
inline bool isComparison(Fn fn) { return fn >= Fn::Equal && fn <= Fn::LessEqual; }
// In units of one plain instruction.
inline int costOf(Fn fn) {
  return infoOf(fn).isLibraryCall ? 20 : fn == Fn::Div || fn == Fn::Rem || fn == Fn::Sqrt ? 4 : 1;
}

}  // namespace pith::compiler
