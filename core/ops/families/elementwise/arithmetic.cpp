// Elementwise sums, products, quotients and powers.
#include <cmath>

#include "core/ops/families/elementwise/pointwise.h"
#include "core/ops/families/families.h"
#include "core/ops/infer/promotion.h"
#include "core/ops/kernels/wide.h"
#include "core/support/error.h"
#include "core/tensor/small_float.h"

namespace pith::inline core {
namespace {

// A complex infinity times one is not itself, so the usual coefficient is left out.
template <typename T>
T scaled(T value, T alpha) {
  return alpha == T(1) ? value : times(alpha, value);
}

void addSums(std::vector<OpDef>& ops) {
  const Pointwise add =
      forAllKinds([](auto a, auto b, auto alpha) { return plus(a, scaled(b, alpha)); });
  const Pointwise sub = withoutBool(
      forAllKinds([](auto a, auto b, auto alpha) { return minus(a, scaled(b, alpha)); }));
  for (const auto& [name, rule] : {std::pair{"aten.add", add}, {"aten.sub", sub}}) {
    ops.push_back(alsoInPlace(pointwise(
        name + std::string(".Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor"), rule,
        {"f32[3,11], f32[11]", "f32[2,3]{1,2}, f32[2,3], alpha=0.5", "i64[4], 2.5", "63, f32[5]",
         "u8[3](200,1,7), u8[3](100,2,7), alpha=2", "bf16[2,1], f64[]", "c64[3], f32[2,1]",
         "f32[2,3,4,5]{60,1,15,3}, f32[3,1,1]", "f32[0,3], f32[3]", "i32[3], i64[]"})));
    ops.push_back(alsoInPlace(pointwise(
        name + std::string(".Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor"), rule,
        {"f32[2,3], 1.5", "i32[4], 3, 2"})));
  }
  const Pointwise reversed = withoutBool(
      forAllKinds([](auto a, auto b, auto alpha) { return minus(b, scaled(a, alpha)); }));
  ops.push_back(
      pointwise("aten.rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor",
                reversed, {"f32[2,3], f32[3], alpha=2"}));
  ops.push_back(pointwise("aten.rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor",
                          reversed, {"f32[2,3]{1,2}, 1.0", "i64[3], 5, 2"}));
}

void addSigns(std::vector<OpDef>& ops) {
  const auto sign = [](auto x) { return (x > 0) - (x < 0); };
  ops.push_back(alsoInPlace(unary("sign", forOrderedKinds(sign))));
  ops.push_back(alsoInPlace(unary("sgn", {.exact = sign, .real = sign, .complex = [](Complex z) {
                                            return z == 0.0 ? z : z / std::abs(z);
                                          }})));
  const Pointwise copysign{.yields = Yields::Float,
                           .real = [](double a, double b) { return std::copysign(a, b); }};
  ops.push_back(alsoInPlace(binary("copysign.Tensor", copysign)));
  ops.push_back(alsoInPlace(binaryWithNumber("copysign.Scalar", copysign)));
  ops.push_back(
      alsoInPlace(unary("neg", withoutBool({.exact = [](int64_t x) { return minus(int64_t{0}, x); },
                                            .real = [](double x) { return -x; },
                                            .complex = [](Complex x) { return -x; }}))));
  ops.push_back(alsoInPlace(
      unary("abs", withoutBool({.yields = Yields::Real,
                                .exact = [](int64_t x) { return x < 0 ? minus(int64_t{0}, x) : x; },
                                .real = [](double x) { return std::abs(x); },
                                .complex = [](Complex x) { return std::abs(x); }}))));
}

constexpr auto kQuotient = [](auto a, auto b) { return a / b; };
const Pointwise kTrueDivision{.yields = Yields::Float, .real = kQuotient, .complex = kQuotient};

void addProducts(std::vector<OpDef>& ops) {
  const Pointwise mul = forAllKinds([](auto a, auto b) { return times(a, b); });
  ops.push_back(alsoInPlace(binary("mul.Tensor", mul)));
  ops.push_back(alsoInPlace(binaryWithNumber("mul.Scalar", mul)));
  ops.push_back(alsoInPlace(binary("div.Tensor", kTrueDivision)));
  ops.push_back(alsoInPlace(binaryWithNumber("div.Scalar", kTrueDivision)));
  const auto inverse = [](auto x) { return 1.0 / x; };
  ops.push_back(alsoInPlace(
      unary("reciprocal", {.yields = Yields::Float, .real = inverse, .complex = inverse})));
}

void addBlends(std::vector<OpDef>& ops) {
  const std::string three =
      "(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor";
  ops.push_back(alsoInPlace(
      pointwise("aten.addcmul.default" + three,
                withoutBool(forAllKinds([](auto x, auto a, auto b, auto value) {
                  return plus(x, times(times(value, a), b));
                })),
                {"f32[2,3], f32[3], f32[2,1], value=0.5", "i32[3], i32[3], i32[3], value=2"})));
  const auto addcdiv = [](auto x, auto a, auto b, auto value) { return x + value * a / b; };
  ops.push_back(
      alsoInPlace(pointwise("aten.addcdiv.default" + three, {.real = addcdiv, .complex = addcdiv},
                            {"f32[2,3], f32[3], f32[2,1], value=0.5"})));
  ops.push_back(pointwise("prims.fma.default(Tensor a, Tensor b, Tensor c) -> Tensor",
                          forAllKinds([](auto a, auto b, auto c) { return plus(times(a, b), c); }),
                          {"f32[2,3], f32[2,3], f32[2,3]"}));
  // From the nearer end, so that a weight of 1 gives `end` exactly.
  const auto lerp = [](auto from, auto to, auto weight) {
    return std::abs(weight) < 0.5 ? from + weight * (to - from) : to - (to - from) * (1.0 - weight);
  };
  ops.push_back(alsoInPlace(pointwise(
      "aten.lerp.Scalar(Tensor self, Tensor end, Scalar weight) -> Tensor",
      {.real = lerp, .complex = lerp}, {"f32[2,3], f32[3], 0.25", "bf16[4], bf16[4], 0.9"})));
  ops.push_back(
      alsoInPlace(pointwise("aten.lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor",
                            {.real = lerp, .complex = lerp}, {"f32[2,3], f32[3], f32[2,3]"})));
}

// Both kill eager PyTorch or have no answer. The lowest int32 is refused in int64 as well.
void requireDivisible(int64_t a, int64_t b) {
  if (b == 0) throw InvalidCase("integer division by zero");
  if (b == -1 && (a == INT64_MIN || a == INT32_MIN))
    throw InvalidCase("integer division overflows");
}

int64_t truncatedRest(int64_t a, int64_t b) {
  requireDivisible(a, b);
  return a % b;
}

double truncatedRest(double a, double b) { return std::fmod(a, b); }

// With the sign of the divisor.
template <typename T>
T flooredRest(T a, T b) {
  const T rest = truncatedRest(a, b);
  return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

int64_t flooredQuotient(int64_t a, int64_t b) {
  const int64_t rest = truncatedRest(a, b);
  return a / b - (rest != 0 && (rest < 0) != (b < 0));
}

// Taken from the exact remainder, since a rounded quotient can land on the next whole number.
double flooredQuotient(double a, double b) {
  if (b == 0) return a / b;
  const double rest = std::fmod(a, b);
  const double quotient = std::round((a - rest) / b) - (rest != 0 && (rest < 0) != (b < 0));
  return quotient == 0 ? std::copysign(0.0, a / b) : quotient;
}

const Pointwise kFloorDivision =
    withoutBool(forOrderedKinds([](auto a, auto b) { return flooredQuotient(a, b); }));

double roundedTo(DType dtype, double x) {
  return decodeSmallFloat(dtype, encodeSmallFloat(dtype, static_cast<float>(x)));
}

Pointwise divisionByMode(const Operands& call) {
  const std::string mode = call.text("rounding_mode");
  if (mode.empty()) return kTrueDivision;
  if (mode == "floor") return kFloorDivision;
  if (mode != "trunc") throw InvalidCase("'rounding_mode' must be None, 'trunc' or 'floor'");
  Pointwise rule{.exact = [](int64_t a, int64_t b) { return (a - truncatedRest(a, b)) / b; },
                 .real = [](double a, double b) { return std::trunc(a / b); },
                 .takesBool = false};
  // Here it is the rounded quotient that is truncated.
  switch (commonDtype(call, {"self", "other"})) {
    case DType::F32:
      rule.real = [](double a, double b) { return std::trunc(static_cast<float>(a / b)); };
      break;
    case DType::F16:
      rule.real = [](double a, double b) { return std::trunc(roundedTo(DType::F16, a / b)); };
      break;
    case DType::BF16:
      rule.real = [](double a, double b) { return std::trunc(roundedTo(DType::BF16, a / b)); };
      break;
    default: break;
  }
  return rule;
}

void addWholeDivisions(std::vector<OpDef>& ops) {
  ops.push_back(alsoInPlace(pointwise(
      "aten.div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor",
      divisionByMode,
      {"f32[4](7,-7,1,0), f32[4](2,2,0.1,-3), rounding_mode='floor'",
       "f32[4](7,-7,1,0), f32[4](2,2,0.1,-3), rounding_mode='trunc'",
       "i64[3](7,-7,7), i64[3](2,2,-2), rounding_mode='floor'",
       "i32[3](7,-7,7), 2, rounding_mode='trunc'", "i64[3], i64[3], rounding_mode=None"})));
  ops.push_back(alsoInPlace(
      pointwise("aten.div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor",
                divisionByMode, {"i64[3](7,-7,0), 2, rounding_mode='floor'"})));
  ops.push_back(binary("floor_divide.default", kFloorDivision));
  ops.push_back(binaryWithNumber("floor_divide.Scalar", kFloorDivision));
  const Pointwise remainder =
      withoutBool(forOrderedKinds([](auto a, auto b) { return flooredRest(a, b); }));
  const Pointwise fmod =
      withoutBool(forOrderedKinds([](auto a, auto b) { return truncatedRest(a, b); }));
  ops.push_back(alsoInPlace(binary("remainder.Tensor", remainder)));
  ops.push_back(alsoInPlace(binaryWithNumber("remainder.Scalar", remainder)));
  ops.push_back(pointwise("aten.remainder.Scalar_Tensor(Scalar self, Tensor other) -> Tensor",
                          remainder, {"-7, i64[3]"}));
  ops.push_back(alsoInPlace(binary("fmod.Tensor", fmod)));
  ops.push_back(alsoInPlace(binaryWithNumber("fmod.Scalar", fmod)));
}

int64_t integerPower(int64_t base, int64_t exponent) {
  if (exponent < 0) {
    if (base == -1) return exponent % 2 == 0 ? 1 : -1;
    return base == 1 ? 1 : 0;
  }
  int64_t power = 1;
  for (; exponent > 0; exponent /= 2, base = times(base, base))
    if (exponent % 2 == 1) power = times(power, base);
  return power;
}

Complex complexPower(Complex base, Complex exponent) {
  return exponent == 0.0 ? 1 : std::pow(base, exponent);
}

const Pointwise kPower{.exact = [](int64_t a, int64_t b) { return integerPower(a, b); },
                       .real = [](double a, double b) { return std::pow(a, b); },
                       .complex = [](Complex a, Complex b) { return complexPower(a, b); },
                       .takesBool = false};

Pointwise powerByNumber(const Operands& call) {
  Pointwise rule = kPower;
  rule.takesBool = true;
  const Type& exponent = call.type("exponent");
  if (exponent.isInteger() && call.type("self").isTensor() &&
      !isInexact(call.tensorType("self").dtype))
    call.constraints().requireAtMost(0, exponent.integer());
  if (!exponent.isLiteral(Arg::Kind::Number)) return rule;
  // These two are roots, which differ from powers at minus infinity and at minus zero.
  if (call.scalar("exponent") == Scalar(0.5))
    rule.real = [](double x, double) { return std::sqrt(x); };
  if (call.scalar("exponent") == Scalar(-0.5))
    rule.real = [](double x, double) { return 1 / std::sqrt(x); };
  return rule;
}

// PyTorch lays this result out afresh, whatever the exponent's layout.
OpDef powerOfNumber() {
  OpDef def = pointwise("aten.pow.Scalar(Scalar self, Tensor exponent) -> Tensor", kPower,
                        {"2.5, f32[3,4]{1,3}", "2, i64[3](0,3,-1)", "10000, f32[4]"});
  def.infer = [rule = def.infer](Infer& in) {
    const TensorType result = rule(in).tensor();
    return TensorType{result.dtype, result.sizes};
  };
  return def;
}

void addPowers(std::vector<OpDef>& ops) {
  ops.push_back(alsoInPlace(
      pointwise("aten.pow.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor", powerByNumber,
                {"f32[3,11], 2", "f32[5], 3.0", "f32[4](4,0,-inf,-1), 0.5", "f32[5], -0.5",
                 "f64[5], 1.7", "f32[5], -2", "i32[4](-3,0,2,5), 3", "i64[3], 0.5", "c64[3], 2"})));
  ops.push_back(alsoInPlace(
      pointwise("aten.pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor", kPower,
                {"f32[3,4], f32[4]", "i64[5](2,-1,1,0,-3), i64[5](10,-3,-2,0,3)",
                 "f32[3](-2,0,-2), i32[3](3,0,2)"})));
  ops.push_back(powerOfNumber());
}

}  // namespace

std::vector<OpDef> arithmeticOps() {
  std::vector<OpDef> ops;
  addSums(ops);
  addSigns(ops);
  addBlends(ops);
  addWholeDivisions(ops);
  addProducts(ops);
  addPowers(ops);
  return ops;
}

}  // namespace pith::inline core
