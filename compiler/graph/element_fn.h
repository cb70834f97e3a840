#pragma once

#include <cstdint>
#include <string_view>

namespace pith {

// Functions of single elements. Operands have one dtype, which is also the result's, except where
// a comment says otherwise. Floats narrower than float32 go only through Convert and Select.
enum class Fn : uint8_t {
  Convert,  // To any dtype.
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
};

const FnInfo& infoOf(Fn fn);
inline bool isComparison(Fn fn) { return fn >= Fn::Equal && fn <= Fn::LessEqual; }
// In units of one plain instruction.
inline int costOf(Fn fn) { return infoOf(fn).isLibraryCall ? 20 : 1; }

}  // namespace pith
