#include "compiler/graph/lowerings/families.h"
#include "core/ops/promotion.h"

namespace pith {
namespace {

// An operand in the dtype that the result is computed in.
Val working(const Call& call, std::string_view name) {
  return call.operand(name, arithmeticDtype(call.result().dtype));
}

Lowering unary(Val (*function)(Val)) {
  return [=](Call& call) { return function(working(call, "self")); };
}

Lowering unary(Fn fn) {
  return [=](Call& call) { return apply(fn, {working(call, "self")}); };
}

Lowering rounding(Fn fn) {
  return [=](Call& call) {
    const Val self = working(call, "self");
    return isFloat(self.dtype()) ? apply(fn, {self}) : self;
  };
}

Lowering binary(Fn fn) {
  return [=](Call& call) { return apply(fn, {working(call, "self"), working(call, "other")}); };
}

Lowering scaledBinary(Fn fn) {
  return [=](Call& call) {
    Val other = working(call, "other");
    if (call.type("alpha") != Type(Expr(1))) other = other * working(call, "alpha");
    return apply(fn, {working(call, "self"), other});
  };
}

enum class Order : uint8_t { AsGiven, Swapped };

Lowering comparison(Fn fn, Order order = Order::AsGiven) {
  return [=](Call& call) {
    const DType dtype = commonDtype(call, {"self", "other"});
    const Val self = convert(call.operand("self", dtype), arithmeticDtype(dtype));
    const Val other = convert(call.operand("other", dtype), arithmeticDtype(dtype));
    return order == Order::Swapped ? apply(fn, {other, self}) : apply(fn, {self, other});
  };
}

Lowering logical(Fn fn) {
  return [=](Call& call) {
    return apply(fn, {call.operand("self", DType::Bool), call.operand("other", DType::Bool)});
  };
}

Val reciprocal(Val x) { return constantLike(x, 1) / x; }

// By squaring, over the bits of the exponent. A negative one leaves only 1 and -1 standing.
Val integerPower(Val base, Val exponent) {
  base = convert(base, DType::I64);
  exponent = convert(exponent, DType::I64);
  const Val zero = constantLike(exponent, 0);
  const Val one = constantLike(base, 1);
  const Val vanishes = apply(Fn::And, {apply(Fn::Less, {exponent, zero}),
                                       apply(Fn::NotEqual, {apply(Fn::Abs, {base}), one})});
  Val power = one;
  for (int bit = 0; bit < 63; ++bit) {
    const Val digit = apply(Fn::And, {exponent, constantLike(exponent, int64_t{1} << bit)});
    power = select(apply(Fn::NotEqual, {digit, zero}), power * base, power);
    base = base * base;
  }
  return select(vanishes, constantLike(power, 0), power);
}

Lowered power(Call& call) {
  const Val base = working(call, "self");
  const Type& exponent = call.type("exponent");
  const bool isKnown = exponent.isLiteral(Arg::Kind::Number) ||
                       (exponent.isInteger() && exponent.integer().isConstant());
  if (isKnown) {
    // PyTorch defines these by the cheaper function, which differs from pow() at -0 and -inf.
    const double known = call.scalar("exponent").real();
    if (known == 2) return base * base;
    if (known == 3) return base * base * base;
    if (isFloat(base.dtype()) && known == 0.5) return apply(Fn::Sqrt, {base});
    if (isFloat(base.dtype()) && known == -0.5) return reciprocal(apply(Fn::Sqrt, {base}));
    if (isFloat(base.dtype()) && known == -1) return reciprocal(base);
  }
  if (!isFloat(base.dtype())) return integerPower(base, working(call, "exponent"));
  return apply(Fn::Pow, {base, working(call, "exponent")});
}

}  // namespace

std::vector<LoweringDef> pointwiseLowerings() {
  return {
      {{"aten.neg.default"}, unary(Fn::Neg)},
      {{"aten.abs.default"}, unary(Fn::Abs)},
      {{"aten.sqrt.default"}, unary(Fn::Sqrt)},
      {{"aten.exp.default"}, unary(Fn::Exp)},
      {{"aten.log.default"}, unary(Fn::Log)},
      {{"aten.tanh.default"}, unary(Fn::Tanh)},
      {{"aten.erf.default"}, unary(Fn::Erf)},
      {{"aten.floor.default"}, rounding(Fn::Floor)},
      {{"aten.ceil.default"}, rounding(Fn::Ceil)},
      {{"aten.trunc.default"}, rounding(Fn::Trunc)},
      {{"aten.round.default"}, rounding(Fn::Round)},
      {{"aten.reciprocal.default"}, unary(reciprocal)},
      {{"aten.rsqrt.default"}, unary([](Val x) { return reciprocal(apply(Fn::Sqrt, {x})); })},
      {{"aten.relu.default"}, unary([](Val x) { return apply(Fn::Max, {x, constantLike(x, 0)}); })},
      {{"aten.sigmoid.default"},
       unary([](Val x) { return reciprocal(constantLike(x, 1) + apply(Fn::Exp, {-x})); })},
      {{"aten.add.Tensor", "aten.add.Scalar"}, scaledBinary(Fn::Add)},
      {{"aten.sub.Tensor", "aten.sub.Scalar"}, scaledBinary(Fn::Sub)},
      {{"aten.mul.Tensor", "aten.mul.Scalar"}, binary(Fn::Mul)},
      {{"aten.div.Tensor", "aten.div.Scalar"}, binary(Fn::Div)},
      {{"aten.minimum.default"}, binary(Fn::Min)},
      {{"aten.maximum.default"}, binary(Fn::Max)},
      {{"aten.pow.Tensor_Tensor", "aten.pow.Tensor_Scalar", "aten.pow.Scalar", "aten.pow_.Tensor"},
       power},
      {{"aten.eq.Tensor", "aten.eq.Scalar"}, comparison(Fn::Equal)},
      {{"aten.ne.Tensor", "aten.ne.Scalar"}, comparison(Fn::NotEqual)},
      {{"aten.lt.Tensor", "aten.lt.Scalar"}, comparison(Fn::Less)},
      {{"aten.le.Tensor", "aten.le.Scalar"}, comparison(Fn::LessEqual)},
      {{"aten.gt.Tensor", "aten.gt.Scalar"}, comparison(Fn::Less, Order::Swapped)},
      {{"aten.ge.Tensor", "aten.ge.Scalar"}, comparison(Fn::LessEqual, Order::Swapped)},
      {{"aten.logical_and.default"}, logical(Fn::And)},
      {{"aten.logical_or.default"}, logical(Fn::Or)},
      {{"aten.logical_xor.default"}, logical(Fn::Xor)},
      {{"aten.logical_not.default"},
       [](Call& call) { return apply(Fn::Not, {call.operand("self", DType::Bool)}); }},
      {{"aten.where.self"},
       [](Call& call) {
         const DType dtype = call.result().dtype;
         return select(call.operand("condition", DType::Bool), call.operand("self", dtype),
                       call.operand("other", dtype));
       }},
  };
}

}  // namespace pith
