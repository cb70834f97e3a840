// Comparisons, tests, bits, and choices between values.
#include "compiler/graph/lower/families/families.h"
#include "compiler/graph/lower/families/terms.h"
#include "core/ops/infer/promotion.h"

namespace pith::compiler {
namespace {

enum class Order : uint8_t { AsGiven, Swapped };

Lowering comparison(Fn fn, Order order = Order::AsGiven) {
  return [=](Call& call) {
    const DType dtype = commonDtype(call, {"self", "other"});
    const Val self = widen(call.operand("self", dtype));
    const Val other = widen(call.operand("other", dtype));
    return order == Order::Swapped ? apply(fn, {other, self}) : apply(fn, {self, other});
  };
}

Lowering test(Val (*holds)(Val)) {
  return [=](Call& call) { return holds(widen(call.tensor("self"))); };
}

Lowering ignoringNan(Fn fn) {
  return [=](Call& call) {
    const Val a = working(call, "self");
    const Val b = working(call, "other");
    return select(isNan(a), b, select(isNan(b), a, apply(fn, {a, b})));
  };
}

Lowered clamp(Call& call) {
  Val x = working(call, "self");
  if (call.has("min")) x = max(x, working(call, "min"));
  return call.has("max") ? min(x, working(call, "max")) : x;
}

Val hasSignBit(Val x) {
  if (!isFloat(x.dtype())) return x < 0;
  return bitcast(x, x.dtype() == DType::F64 ? DType::I64 : DType::I32) < 0;
}

Lowered copySign(Call& call) {
  const Val size = abs(working(call, "self"));
  return select(hasSignBit(working(call, "other")), -size, size);
}

Lowered nanToNum(Call& call) {
  const Val x = working(call, "self");
  if (!isFloat(x.dtype())) return x;
  const double largest = largestFinite(call.result().dtype);
  const Val bounded =
      select(x > 0, workingOr(call, "posinf", largest), workingOr(call, "neginf", -largest));
  return select(isNan(x), workingOr(call, "nan", 0), select(isInfinite(x), bounded, x));
}

Lowering choice(std::string_view condition, std::string_view ifTrue, std::string_view ifFalse) {
  return [=](Call& call) {
    const DType dtype = call.result().dtype;
    return select(call.operand(condition, DType::Bool), call.operand(ifTrue, dtype),
                  call.operand(ifFalse, dtype));
  };
}

}  // namespace

std::vector<LoweringDef> logicLowerings() {
  return {
      {{"aten.eq"}, comparison(Fn::Equal)},
      {{"aten.ne"}, comparison(Fn::NotEqual)},
      {{"aten.lt"}, comparison(Fn::Less)},
      {{"aten.le"}, comparison(Fn::LessEqual)},
      {{"aten.gt"}, comparison(Fn::Less, Order::Swapped)},
      {{"aten.ge"}, comparison(Fn::LessEqual, Order::Swapped)},
      {{"aten.isnan"}, test(isNan)},
      {{"aten.isinf"}, test(isInfinite)},
      {{"aten.isfinite"}, test([](Val x) { return ~(isNan(x) | isInfinite(x)); })},
      {{"aten.isposinf"}, test([](Val x) { return isInfinite(x) & (x > 0); })},
      {{"aten.isneginf"}, test([](Val x) { return isInfinite(x) & (x < 0); })},
      {{"aten.signbit"}, test(hasSignBit)},
      {{"aten.logical_and", "aten.bitwise_and", "aten.__and__"}, binary(Fn::And)},
      {{"aten.logical_or", "aten.bitwise_or", "aten.__or__"}, binary(Fn::Or)},
      {{"aten.logical_xor", "aten.bitwise_xor", "aten.__xor__"}, binary(Fn::Xor)},
      {{"aten.logical_not", "aten.bitwise_not"}, [](Call& call) { return ~working(call, "self"); }},
      {{"aten.bitwise_left_shift", "aten.__lshift__"}, binary(Fn::ShiftLeft)},
      {{"aten.bitwise_right_shift", "aten.__rshift__"}, binary(Fn::ShiftRight)},
      {{"aten.minimum", "aten.min.other"}, binary(Fn::Min)},
      {{"aten.maximum", "aten.max.other"}, binary(Fn::Max)},
      {{"aten.fmin"}, ignoringNan(Fn::Min)},
      {{"aten.fmax"}, ignoringNan(Fn::Max)},
      {{"aten.clamp", "aten.clamp_min", "aten.clamp_max"}, clamp},
      {{"aten.copysign"}, copySign},
      {{"aten.nan_to_num"}, nanToNum},
      {{"aten.where"}, choice("condition", "self", "other")},
      {{"aten.masked_fill"}, choice("mask", "value", "self")},
  };
}

}  // namespace pith::compiler
