// Elementwise functions of analysis, and rounding.
#include <cmath>
#include <numbers>

#include "core/ops/families/elementwise/pointwise.h"
#include "core/ops/families/families.h"
#include "core/ops/kernels/wide.h"

namespace pith::inline core {
namespace {

OpDef analytic(const char* name, Formula<double> real, Formula<Complex> complex) {
  return alsoInPlace(unary(name, {.yields = Yields::Float, .real = real, .complex = complex}));
}

template <typename Lambda>
OpDef analytic(const char* name, Lambda formula) {
  return analytic(name, formula, formula);
}

OpDef rounding(const char* name, Formula<double> formula) {
  return alsoInPlace(
      unary(name, {.exact = [](int64_t x) { return x; }, .real = formula, .takesBool = false}));
}

// Newton's method on erfc, which keeps its precision near the ends of the range.
double inverseErf(double y) {
  if (!(std::abs(y) < 1)) return std::abs(y) == 1 ? y * HUGE_VAL : NAN;
  const double tail = 1 - std::abs(y);
  double x = std::sqrt(-std::log1p(-y * y));
  for (int step = 0; step < 12; ++step) {
    const double excess = tail < 0.5 ? tail - std::erfc(x) : std::erf(x) - std::abs(y);
    x -= excess * std::exp(x * x) / (2 * std::numbers::inv_sqrtpi);
  }
  return std::copysign(x, y);
}

// Steps up to where the asymptotic series is exact, and reflects negative numbers.
double digamma(double x) {
  using std::numbers::pi;
  if (x == 0) return std::copysign(HUGE_VAL, -x);
  if (x < 0)
    return x == std::trunc(x) ? NAN : digamma(1 - x) - pi / std::tan(pi * (x - std::trunc(x)));
  if (x < 30) return digamma(x + 1) - 1 / x;
  const double z = 1 / (x * x);
  return std::log(x) - 0.5 / x - z * (1.0 / 12 - z * (1.0 / 120 - z * (1.0 / 252 - z / 240)));
}

double logit(double p) { return std::log(p / (1 - p)); }

Pointwise logitRule(const Operands& call) {
  if (!call.has("eps")) return {.yields = Yields::Float, .real = [](double p) { return logit(p); }};
  return {.yields = Yields::Float,
          .real = [](double p, double eps) { return logit(p < eps ? eps : smaller(p, 1 - eps)); }};
}

double logAddExp(double a, double b) {
  if (a == b && std::isinf(a)) return a;
  return larger(a, b) + std::log1p(std::exp(-std::abs(a - b)));
}

double roundToDecimals(double x, double decimals) {
  const double scale = std::pow(10.0, std::abs(decimals));
  return decimals < 0 ? std::nearbyint(x / scale) * scale : std::nearbyint(x * scale) / scale;
}

// PyTorch would resize an `out` of other sizes, which no traced graph relies on.
OpDef atan2Into() {
  return {
      .signature = "aten.atan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)",
      .infer =
          [](Infer& in) {
            const TensorType& out = in.floats("out");
            in.requireSameSizes(
                broadcastSizes(in.floats("self").sizes, in.floats("other").sizes, in.constraints()),
                out.sizes);
            in.requireWritable(out);
            return out;
          },
      .reference =
          [](const Args& args, const Type&) {
            const Tensor& out = args.tensor("out");
            const Tensor angles = Tensor::zeros(out.dtype(), out.sizes());
            mapElements<double>(angles, {args.tensor("self"), args.tensor("other")},
                                [](const double* x) { return std::atan2(x[0], x[1]); });
            out.copyFrom(angles);
            return Value(out);
          },
      .samples = {"f32[2,3], f32[3], out=f32[2,3]"},
  };
}

}  // namespace

std::vector<OpDef> mathOps() {
  using std::numbers::ln2;
  using std::numbers::pi;
  return {
      analytic("exp", [](auto x) { return std::exp(x); }),
      analytic("log", [](auto x) { return std::log(x); }),
      analytic(
          "log2", [](double x) { return std::log2(x); },
          [](Complex z) { return std::log(z) / ln2; }),
      analytic("log10", [](auto x) { return std::log10(x); }),
      analytic("sqrt", [](auto x) { return std::sqrt(x); }),
      analytic("rsqrt", [](auto x) { return 1.0 / std::sqrt(x); }),
      analytic("sin", [](auto x) { return std::sin(x); }),
      analytic("cos", [](auto x) { return std::cos(x); }),
      analytic("tan", [](auto x) { return std::tan(x); }),
      analytic("asin", [](auto x) { return std::asin(x); }),
      analytic("acos", [](auto x) { return std::acos(x); }),
      analytic("atan", [](auto x) { return std::atan(x); }),
      analytic("sinh", [](auto x) { return std::sinh(x); }),
      analytic("cosh", [](auto x) { return std::cosh(x); }),
      analytic("tanh", [](auto x) { return std::tanh(x); }),
      analytic("asinh", [](auto x) { return std::asinh(x); }),
      analytic("acosh", [](auto x) { return std::acosh(x); }),
      analytic("atanh", [](auto x) { return std::atanh(x); }),
      analytic("sigmoid", [](auto x) { return 1.0 / (1.0 + std::exp(-x)); }),
      analytic("sinc", [](auto x) { return x == 0.0 ? 1.0 : std::sin(pi * x) / (pi * x); }),
      analytic(
          "exp2", [](double x) { return std::exp2(x); },
          [](Complex z) { return std::exp(z * ln2); }),
      analytic(
          "expm1", [](double x) { return std::expm1(x); },
          [](Complex z) { return std::exp(z) - 1.0; }),
      analytic(
          "log1p", [](double x) { return std::log1p(x); },
          [](Complex z) { return std::log(1.0 + z); }),
      analytic("erf", [](double x) { return std::erf(x); }, {}),
      analytic("erfc", [](double x) { return std::erfc(x); }, {}),
      analytic("erfinv", [](double x) { return inverseErf(x); }, {}),
      analytic("digamma", [](double x) { return digamma(x); }, {}),
      analytic("lgamma",
               [](double x) {
                 int sign = 0;
                 return lgamma_r(x, &sign);
               },
               {}),
      alsoInPlace(pointwise("aten.logit.default(Tensor self, float? eps=None) -> Tensor", logitRule,
                            {"f32[7]", "f32[3](0,0.4,1), 0.1"})),
      alsoInPlace(binary(
          "atan2.default",
          {.yields = Yields::Float, .real = [](double y, double x) { return std::atan2(y, x); }})),
      atan2Into(),
      alsoInPlace(
          binary("hypot.default", {.real = [](double a, double b) { return std::hypot(a, b); }})),
      binary("logaddexp.default", {.real = [](double a, double b) { return logAddExp(a, b); },
                                   .complex =
                                       [](Complex a, Complex b) {
                                         return a.real() < b.real()
                                                    ? b + std::log(1.0 + std::exp(a - b))
                                                    : a + std::log(1.0 + std::exp(b - a));
                                       }}),
      alsoInPlace(binary("xlogy.Tensor", {.yields = Yields::Float,
                                          .real =
                                              [](double x, double y) {
                                                return x == 0 && !isNotANumber(y) ? 0
                                                                                  : x * std::log(y);
                                              }})),
      alsoInPlace(unary("square", withoutBool(forAllKinds([](auto x) { return times(x, x); })))),
      rounding("floor", [](double x) { return std::floor(x); }),
      rounding("ceil", [](double x) { return std::ceil(x); }),
      rounding("trunc", [](double x) { return std::trunc(x); }),
      rounding("round", [](double x) { return std::nearbyint(x); }),
      alsoInPlace(unary("frac", {.real = [](double x) { return x - std::trunc(x); }})),
      alsoInPlace(pointwise(
          "aten.round.decimals(Tensor self, *, int decimals) -> Tensor",
          {.real = [](double x, double decimals) { return roundToDecimals(x, decimals); }},
          {"f32[3](1.234,-0.56,250), decimals=1", "f64[2](1234,-250), decimals=-2"})),
  };
}

}  // namespace pith::inline core
