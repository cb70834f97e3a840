// Elementwise functions of analysis, and rounding.
#include <cmath>

#include "core/ops/families/families.h"
#include "core/ops/families/pointwise.h"
#include "core/ops/kernels/wide.h"

namespace pith {
namespace {

template <typename Lambda>
OpDef analytic(const char* name, Lambda formula) {
  return alsoInPlace(unary(name, {.yields = Yields::Float, .real = formula, .complex = formula}));
}

OpDef realFunction(const char* name, Formula<double> formula) {
  return alsoInPlace(unary(name, {.yields = Yields::Float, .real = formula}));
}

OpDef rounding(const char* name, Formula<double> formula) {
  return alsoInPlace(
      unary(name, {.exact = [](int64_t x) { return x; }, .real = formula, .takesBool = false}));
}

}  // namespace

std::vector<OpDef> mathOps() {
  const auto relu = [](auto x) { return larger(x, decltype(x){}); };
  return {
      analytic("exp", [](auto x) { return std::exp(x); }),
      analytic("log", [](auto x) { return std::log(x); }),
      analytic("sqrt", [](auto x) { return std::sqrt(x); }),
      analytic("rsqrt", [](auto x) { return 1.0 / std::sqrt(x); }),
      analytic("tanh", [](auto x) { return std::tanh(x); }),
      analytic("sigmoid", [](auto x) { return 1.0 / (1.0 + std::exp(-x)); }),
      realFunction("erf", [](double x) { return std::erf(x); }),
      rounding("floor", [](double x) { return std::floor(x); }),
      alsoInPlace(unary("relu", {.exact = relu, .real = relu, .takesBool = false})),
  };
}

}  // namespace pith
