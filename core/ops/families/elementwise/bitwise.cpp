// Elementwise operations on the bits of integers and bools.
#include "core/ops/families/elementwise/pointwise.h"
#include "core/ops/families/families.h"

namespace pith::inline core {
namespace {

// A count that is negative or too large shifts every bit out.
int64_t shiftLeft(int64_t x, int64_t count) {
  return count < 0 || count > 63 ? 0 : static_cast<int64_t>(static_cast<uint64_t>(x) << count);
}

int64_t shiftRight(int64_t x, int64_t count) { return x >> (count < 0 || count > 63 ? 63 : count); }

Pointwise complement(const Operands& call) {
  if (call.tensorType("self").dtype == DType::Bool)
    return {.exact = [](int64_t x) { return x ^ 1; }};
  return {.exact = [](int64_t x) { return ~x; }};
}

struct BitOperation {
  std::string name;
  std::string symbol;          // As in `__and__`.
  std::string numberOverload;  // The overload whose second operand is a number.
  Pointwise rule;
};

}  // namespace

std::vector<OpDef> bitwiseOps() {
  const BitOperation operations[] = {
      {"and", "and", "Scalar", {.exact = [](int64_t a, int64_t b) { return a & b; }}},
      {"or", "or", "Scalar", {.exact = [](int64_t a, int64_t b) { return a | b; }}},
      {"xor", "xor", "Scalar", {.exact = [](int64_t a, int64_t b) { return a ^ b; }}},
      {"left_shift", "lshift", "Tensor_Scalar",
       withoutBool({.exact = [](int64_t x, int64_t n) { return shiftLeft(x, n); }})},
      {"right_shift", "rshift", "Tensor_Scalar",
       withoutBool({.exact = [](int64_t x, int64_t n) { return shiftRight(x, n); }})},
  };
  std::vector<OpDef> ops{alsoInPlace(pointwise("aten.bitwise_not.default(Tensor self) -> Tensor",
                                               complement, {"i32[3](-1,0,5)", "b8[5]", "u8[3]"}))};
  for (const auto& [name, symbol, numberOverload, rule] : operations) {
    ops.push_back(alsoInPlace(binary("bitwise_" + name + ".Tensor", rule)));
    ops.back().samples.emplace_back("i32[4](-9,9,-9,9), i32[4](-1,32,40,31)");
    ops.push_back(alsoInPlace(binaryWithNumber("bitwise_" + name + "." + numberOverload, rule)));
    ops.push_back(
        pointwise("aten.bitwise_" + name + ".Scalar_Tensor(Scalar self, Tensor other) -> Tensor",
                  rule, {"37, i64[4]"}));
    ops.push_back(alsoInPlace(binary("__" + symbol + "__.Tensor", rule)));
    ops.push_back(alsoInPlace(binaryWithNumber("__" + symbol + "__.Scalar", rule)));
  }
  return ops;
}

}  // namespace pith::inline core
