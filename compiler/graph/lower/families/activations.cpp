#include <numbers>

#include "compiler/graph/lower/families/families.h"
#include "compiler/graph/lower/families/terms.h"

namespace pith::compiler {
namespace {

using std::numbers::inv_sqrtpi;
using std::numbers::sqrt2;

// A function of `self`, which may look up the call's coefficients.
Lowering of(Val (*function)(const Call&, Val x)) {
  return [=](Call& call) { return function(call, working(call, "self")); };
}

// The gradient of a function, from the operand named `saved`.
Lowering gradientOf(std::string_view saved, Val (*function)(const Call&, Val grad, Val x)) {
  return [=](Call& call) {
    return function(call, working(call, "grad_output"), working(call, saved));
  };
}

Val tanh(Val x) { return apply(Fn::Tanh, {x}); }
Val softplus(Val x) { return apply(Fn::Log1p, {exp(x)}); }
Val hardSigmoid(Val x) { return min(max(x + 3, 0), 6) / 6; }
Val normalShare(Val x) { return apply(Fn::Erfc, {x * (-1 / sqrt2)}) * 0.5; }
// (1 + tanh(u)) / 2 is the sigmoid of 2u, which does not cancel where u is negative.
Val geluInner(Val x) { return (x + x * x * x * 0.044715) * (2 * sqrt2 * inv_sqrtpi); }

Val gelu(const Call& call, Val x) {
  return x * (call.text("approximate") == "tanh" ? sigmoid(geluInner(x)) : normalShare(x));
}

Val geluGradient(const Call& call, Val grad, Val x) {
  if (call.text("approximate") != "tanh")
    return grad * (normalShare(x) + x * exp(x * x * -0.5) * (inv_sqrtpi / sqrt2));
  const Val innerSlope = (x * x * (3 * 0.044715) + 1) * (2 * sqrt2 * inv_sqrtpi);
  return grad * sigmoid(geluInner(x)) * (x * sigmoid(-geluInner(x)) * innerSlope + 1);
}

Val elu(const Call& call, Val x) {
  const Val below = working(call, "alpha") * apply(Fn::Expm1, {x * working(call, "input_scale")});
  return select(x > 0, x, below) * working(call, "scale");
}

Val eluGradient(const Call& call, Val grad, Val x) {
  const Val inner = working(call, "input_scale");
  const Val depth = working(call, "alpha") * working(call, "scale");
  return grad * select(x > 0, working(call, "scale"),
                       inner * (call.flag("is_result") ? x + depth : depth * exp(x * inner)));
}

Val isPastThreshold(const Call& call, Val x) {
  return x * working(call, "beta") > working(call, "threshold");
}

Val glu(const Call& call, Val x) {
  const int64_t axis = call.axis("dim", x.rank());
  const Expr half = call.result().dim(axis);
  return slice(x, axis, 0, half) * sigmoid(slice(x, axis, half, half));
}

}  // namespace

std::vector<LoweringDef> activationLowerings() {
  using C = const Call&;
  return {
      {{"aten.relu"}, of([](C, Val x) { return max(x, 0); })},
      {{"aten.sigmoid"}, of([](C, Val x) { return sigmoid(x); })},
      {{"aten.silu"}, of([](C, Val x) { return x * sigmoid(x); })},
      {{"aten.mish"}, of([](C, Val x) { return x * tanh(softplus(x)); })},
      {{"aten.hardsigmoid"}, of([](C, Val x) { return hardSigmoid(x); })},
      {{"aten.hardswish"}, of([](C, Val x) { return x * hardSigmoid(x); })},
      {{"aten.gelu"}, of(gelu)},
      {{"aten.elu"}, of(elu)},
      {{"aten.glu"}, of(glu)},
      {{"aten.celu"}, of([](C c, Val x) {
         return select(x > 0, x, working(c, "alpha") * apply(Fn::Expm1, {x / working(c, "alpha")}));
       })},
      {{"aten.hardtanh"},
       of([](C c, Val x) { return min(max(x, working(c, "min_val")), working(c, "max_val")); })},
      {{"aten.leaky_relu"},
       of([](C c, Val x) { return select(x > 0, x, x * working(c, "negative_slope")); })},
      {{"aten._prelu_kernel"},
       of([](C c, Val x) { return select(x > 0, x, x * working(c, "weight")); })},
      {{"aten.threshold"},
       of([](C c, Val x) { return select(x <= working(c, "threshold"), working(c, "value"), x); })},
      {{"aten.softplus"}, of([](C c, Val x) {
         return select(isPastThreshold(c, x), x,
                       softplus(x * working(c, "beta")) / working(c, "beta"));
       })},
      {{"aten.hardshrink"},
       of([](C c, Val x) { return select(abs(x) <= working(c, "lambd"), 0, x); })},
      {{"aten.softshrink"},
       of([](C c, Val x) { return x - min(max(x, -working(c, "lambd")), working(c, "lambd")); })},
      {{"aten.gelu_backward"}, gradientOf("self", geluGradient)},
      {{"aten.elu_backward"}, gradientOf("self_or_result", eluGradient)},
      {{"aten.sigmoid_backward"},
       gradientOf("output", [](C, Val g, Val y) { return g * y * (1 - y); })},
      {{"aten.tanh_backward"},
       gradientOf("output", [](C, Val g, Val y) { return g * (1 - y * y); })},
      {{"aten.silu_backward"},
       gradientOf("self",
                  [](C, Val g, Val x) { return g * sigmoid(x) * (x * (1 - sigmoid(x)) + 1); })},
      {{"aten.threshold_backward"},
       gradientOf("self",
                  [](C c, Val g, Val x) { return select(x <= working(c, "threshold"), 0, g); })},
      {{"aten.hardtanh_backward"},
       gradientOf("self",
                  [](C c, Val g, Val x) {
                    return select((x <= working(c, "min_val")) | (x >= working(c, "max_val")), 0,
                                  g);
                  })},
      {{"aten.hardsigmoid_backward"},
       gradientOf("self", [](C, Val g, Val x) { return select(abs(x) < 3, g / 6, 0); })},
      {{"aten.hardswish_backward"},
       gradientOf("self",
                  [](C, Val g, Val x) {
                    return select(x <= -3, 0, select(x < 3, g * (x / 3 + 0.5), g));
                  })},
      {{"aten.leaky_relu_backward"},
       gradientOf(
           "self",
           [](C c, Val g, Val x) { return select(x > 0, g, g * working(c, "negative_slope")); })},
      {{"aten.softplus_backward"},
       gradientOf("self",
                  [](C c, Val g, Val x) {
                    return select(isPastThreshold(c, x), g, g * sigmoid(x * working(c, "beta")));
                  })},
      {{"aten.native_dropout_backward"},
       gradientOf("mask", [](C c, Val g, Val kept) { return g * kept * working(c, "scale"); })},
  };
}

}  // namespace pith::compiler
