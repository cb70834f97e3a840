// Elementwise sums, products, quotients and powers.
#include <cmath>

#include "core/ops/families/families.h"
#include "core/ops/families/pointwise.h"
#include "core/ops/kernels/wide.h"
#include "core/support/error.h"

namespace pith {
namespace {

template <typename Lambda>
Pointwise forAllKinds(Lambda formula) {
  return {.exact = formula, .real = formula, .complex = formula};
}

Pointwise withoutBool(Pointwise rule) {
  rule.takesBool = false;
  return rule;
}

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
  addProducts(ops);
  addPowers(ops);
  return ops;
}

}  // namespace pith
