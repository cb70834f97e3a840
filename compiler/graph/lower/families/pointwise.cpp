// Elementwise arithmetic and functions of analysis.
#include <cmath>
#include <numbers>

#include "compiler/graph/lower/families/families.h"
#include "compiler/graph/lower/families/terms.h"
#include "core/ops/infer/promotion.h"

namespace pith::compiler {
namespace {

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

Lowering scaledBinary(Fn fn, std::string_view first = "self", std::string_view second = "other") {
  return [=](Call& call) {
    Val other = working(call, second);
    if (call.type("alpha") != Type(Expr(1))) other = other * working(call, "alpha");
    return apply(fn, {working(call, first), other});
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
  if (isKnown && exponent.category() != Category::Complex) {
    // PyTorch defines these by the cheaper function, which differs from pow() at -0 and -inf.
    const double known = call.scalar("exponent").real();
    if (known == 2) return base * base;
    if (known == 3) return base * base * base;
    if (isFloat(base.dtype()) && known == 0.5) return apply(Fn::Sqrt, {base});
    if (isFloat(base.dtype()) && known == -0.5) return reciprocal(apply(Fn::Sqrt, {base}));
    if (isFloat(base.dtype()) && known == -1) return reciprocal(base);
  }
  if (!isInexact(base.dtype())) return integerPower(base, working(call, "exponent"));
  return apply(Fn::Pow, {base, working(call, "exponent")});
}

Lowered divide(Call& call) {
  const Val a = working(call, "self");
  const Val b = working(call, "other");
  if (call.text("rounding_mode") == "floor") return flooredQuotient(a, b);
  return call.text("rounding_mode") == "trunc" && isFloat(a.dtype())
             ? apply(Fn::Trunc, {widen(convert(a / b, call.result().dtype))})
             : a / b;
}

Lowered remainder(Call& call) {
  const Val b = working(call, "other");
  const Val rest = apply(Fn::Rem, {working(call, "self"), b});
  return select(~equal(rest, 0) & ((rest < 0) ^ (b < 0)), rest + b, rest);
}

Val sign(Val x) {
  if (isComplex(x.dtype())) return select(equal(x, 0), x, x / abs(x));
  return select(x > 0, 1, select(x < 0, -1, constantLike(x, 0)));
}

Lowered lerp(Call& call) {
  const Val from = working(call, "self");
  const Val to = working(call, "end");
  const Val weight = working(call, "weight");
  return select(realPart(abs(weight)) < 0.5, from + weight * (to - from),
                to - (to - from) * (1 - weight));
}

Lowering addScaled(Fn fn) {
  return [=](Call& call) {
    return working(call, "self") +
           apply(fn, {working(call, "value") * working(call, "tensor1"), working(call, "tensor2")});
  };
}

// Winitzki's estimate is good to three digits, and each step of Newton's method doubles them.
Val inverseErf(Val given) {
  constexpr double kA = 0.147;
  const Val y = abs(convert(given, DType::F64));
  const Val logarithm = apply(Fn::Log1p, {-y * y});
  const Val middle = logarithm * 0.5 + 2 / (std::numbers::pi * kA);
  Val x = sqrt(max(sqrt(middle * middle - logarithm / kA) - middle, 0));
  for (int step = 0; step < 5; ++step) {
    const Val excess = select(y > 0.5, (1 - y) - apply(Fn::Erfc, {x}), apply(Fn::Erf, {x}) - y);
    x = x - excess * exp(x * x) * (0.5 / std::numbers::inv_sqrtpi);
  }
  x = select(equal(y, 1), HUGE_VAL, x);
  return select(given < 0, -x, x);
}

// ln x less a series in 1 / x, twelve steps above the argument.
Val digamma(Val given) {
  constexpr int kSteps = 12;
  const Val x = convert(given, DType::F64);
  const Val positive = select(x < 0, 1 - x, x);
  const Val far = positive + kSteps;
  const Val inverseSquare = reciprocal(far * far);
  Val series = constantLike(x, 0);
  for (const double coefficient : {1.0 / 132, -1.0 / 240, 1.0 / 252, -1.0 / 120, 1.0 / 12})
    series = (series + coefficient) * inverseSquare;
  Val result = log(far) - 0.5 / far - series - reciprocal(positive);
  for (int step = 1; step < kSteps; ++step) result = result - reciprocal(positive + step);
  const Val fraction = x - apply(Fn::Trunc, {x});
  const Val reflected = result - std::numbers::pi / apply(Fn::Tan, {fraction * std::numbers::pi});
  return select(x < 0, select(equal(fraction, 0), NAN, reflected), result);
}

// In float64, where the angle is exact enough for the sine to keep its digits near a zero.
Val sinc(Val x) {
  const Val angle = convert(x, promote(x.dtype(), DType::F64)) * std::numbers::pi;
  return select(equal(x, 0), 1, apply(Fn::Sin, {angle}) / angle);
}

Lowered logit(Call& call) {
  Val p = working(call, "self");
  if (call.has("eps"))
    p = select(p < working(call, "eps"), working(call, "eps"), min(p, 1 - working(call, "eps")));
  return log(p / (1 - p));
}

Lowered xlogy(Call& call) {
  const Val x = working(call, "self");
  const Val y = working(call, "other");
  return select(equal(x, 0) & ~isNan(y), 0, x * log(y));
}

Lowered roundToDecimals(Call& call) {
  const int64_t decimals = call.integer("decimals");
  const double scale = std::pow(10.0, std::abs(decimals));
  const Val x = working(call, "self");
  return decimals < 0 ? apply(Fn::Round, {x / scale}) * scale
                      : apply(Fn::Round, {x * scale}) / scale;
}

}  // namespace

std::vector<LoweringDef> pointwiseLowerings() {
  std::vector<LoweringDef> defs = {
      {{"aten.neg"}, unary(Fn::Neg)},
      {{"aten.abs"}, [](Call& call) { return abs(widen(call.tensor("self"))); }},
      {{"aten.sign", "aten.sgn"}, unary(sign)},
      {{"aten.sqrt"}, unary(Fn::Sqrt)},
      {{"aten.floor"}, rounding(Fn::Floor)},
      {{"aten.ceil"}, rounding(Fn::Ceil)},
      {{"aten.trunc"}, rounding(Fn::Trunc)},
      {{"aten.round.default"}, rounding(Fn::Round)},
      {{"aten.round.decimals"}, roundToDecimals},
      {{"aten.frac"}, unary([](Val x) { return x - apply(Fn::Trunc, {x}); })},
      {{"aten.reciprocal"}, unary(reciprocal)},
      {{"aten.rsqrt"}, unary([](Val x) { return reciprocal(sqrt(x)); })},
      {{"aten.square"}, unary([](Val x) { return x * x; })},
      {{"aten.digamma"}, unary(digamma)},
      {{"aten.sinc"}, unary(sinc)},
      {{"aten.erfinv"}, unary(inverseErf)},
      {{"aten.logit"}, logit},
      {{"aten.add"}, scaledBinary(Fn::Add)},
      {{"aten.sub"}, scaledBinary(Fn::Sub)},
      {{"aten.rsub"}, scaledBinary(Fn::Sub, "other", "self")},
      {{"aten.mul"}, binary(Fn::Mul)},
      {{"aten.div"}, divide},
      {{"aten.floor_divide"},
       [](Call& call) { return flooredQuotient(working(call, "self"), working(call, "other")); }},
      {{"aten.remainder"}, remainder},
      {{"aten.fmod"}, binary(Fn::Rem)},
      {{"aten.pow"}, power},
      {{"aten.atan2"}, binary(Fn::Atan2)},
      {{"aten.hypot"}, binary(Fn::Hypot)},
      {{"aten.logaddexp"},
       [](Call& call) { return logAddExp(working(call, "self"), working(call, "other")); }},
      {{"aten.xlogy"}, xlogy},
      {{"aten.lerp"}, lerp},
      {{"aten.addcmul"}, addScaled(Fn::Mul)},
      {{"aten.addcdiv"}, addScaled(Fn::Div)},
      {{"prims.fma"},
       [](Call& call) { return working(call, "a") * working(call, "b") + working(call, "c"); }},
  };
  // The maths library's functions of one number have the names of the ops.
  for (auto fn = Fn::Exp; fn <= Fn::Lgamma; fn = static_cast<Fn>(static_cast<int>(fn) + 1))
    defs.push_back({{"aten." + std::string(infoOf(fn).name)}, unary(fn)});
  return defs;
}

}  // namespace pith::compiler
