// Activation functions and their gradients.
#include <cmath>
#include <numbers>

#include "core/ops/families/elementwise/pointwise.h"
#include "core/ops/families/families.h"
#include "core/ops/infer/layouts.h"
#include "core/ops/infer/slicing.h"
#include "core/ops/kernels/wide.h"
#include "core/support/error.h"

namespace pith::inline core {
namespace {

using std::numbers::inv_sqrtpi;
using std::numbers::sqrt2;

double sigmoid(double x) { return 1 / (1 + std::exp(-x)); }
double hardSigmoid(double x) { return smaller(larger(x + 3, 0.0), 6.0) / 6; }
double normalShare(double x) { return 0.5 * std::erfc(-x / sqrt2); }

// The approximate GELU is x (1 + tanh(kSlope (x + kCubic x^3))) / 2.
constexpr double kSlope = sqrt2 * inv_sqrtpi;
constexpr double kCubic = 0.044715;
// As a sigmoid, the factor of x does not cancel.
double geluShare(double x) { return sigmoid(2 * kSlope * (x + kCubic * x * x * x)); }

bool isApproximate(const Operands& call) {
  const std::string how = call.text("approximate");
  if (how != "none" && how != "tanh") throw InvalidCase("'approximate' must be 'none' or 'tanh'");
  return how == "tanh";
}

Pointwise gelu(const Operands& call) {
  if (isApproximate(call)) return {.real = [](double x) { return x * geluShare(x); }};
  return {.real = [](double x) { return x * normalShare(x); }};
}

Pointwise geluGradient(const Operands& call) {
  if (!isApproximate(call)) {
    return {.real = [](double grad, double x) {
      return grad * (normalShare(x) + x * std::exp(-x * x / 2) * inv_sqrtpi / sqrt2);
    }};
  }
  return {.real = [](double grad, double x) {
    return grad * geluShare(x) * (1 + 2 * x * geluShare(-x) * kSlope * (1 + 3 * kCubic * x * x));
  }};
}

// `options` follow `self` in the signature, and `arguments` in the samples.
OpDef activation(const std::string& name, const std::string& options, const std::string& arguments,
                 const Pointwise& rule) {
  return pointwise("aten." + name + ".default(Tensor self" + options + ") -> Tensor", rule,
                   {"f32[3,11]{1,3}" + arguments, "f64[7](0,-3,3,-30,30,0.5,nan)" + arguments,
                    "bf16[9]" + arguments});
}

OpDef gradient(const std::string& name, const std::string& parameters, const std::string& arguments,
               const Pointwise& rule) {
  return pointwise(
      "aten." + name + "_backward.default(Tensor grad_output, " + parameters + ") -> Tensor", rule,
      {"f32[3,11], " + arguments});
}

std::vector<OpDef> inPlaceActivations() {
  std::vector<OpDef> ops{
      unary("relu", withoutBool(forOrderedKinds([](auto x) { return larger(x, decltype(x){}); }))),
      pointwise("aten.gelu.default(Tensor self, *, str approximate='none') -> Tensor", gelu,
                {"f32[3,11]", "f32[9], approximate='tanh'", "bf16[9]", "f64[3](-10,0,10)"}),
      activation("silu", "", "",
                 {.real = [](double x) { return x * sigmoid(x); },
                  .complex = [](Complex z) { return z / (1.0 + std::exp(-z)); }}),
      activation("mish", "", "",
                 {.real = [](double x) { return x * std::tanh(std::log1p(std::exp(x))); }}),
      activation("hardsigmoid", "", "", {.real = [](double x) { return hardSigmoid(x); }}),
      activation("hardswish", "", "", {.real = [](double x) { return x * hardSigmoid(x); }}),
      activation("hardtanh", ", Scalar min_val=-1, Scalar max_val=1", ", 0, 0.75",
                 withoutBool(forOrderedKinds(
                     [](auto x, auto low, auto high) { return smaller(larger(x, low), high); }))),
      activation("leaky_relu", ", Scalar negative_slope=0.01", ", 0.2",
                 {.real = [](double x, double slope) { return x > 0 ? x : x * slope; }}),
      activation("elu", ", Scalar alpha=1, Scalar scale=1, Scalar input_scale=1", ", 1.5, 2, 0.5",
                 {.real =
                      [](double x, double alpha, double scale, double inner) {
                        return scale * (x > 0 ? x : alpha * std::expm1(x * inner));
                      }}),
      activation("celu", ", Scalar alpha=1.0", ", 2.0",
                 {.real = [](double x,
                             double alpha) { return x > 0 ? x : alpha * std::expm1(x / alpha); }}),
      activation("threshold", ", Scalar threshold, Scalar value", ", 0.5, -2",
                 withoutBool(forOrderedKinds(
                     [](auto x, auto limit, auto value) { return x <= limit ? value : x; }))),
  };
  for (OpDef& op : ops) op.inPlace = true;
  return ops;
}

std::vector<OpDef> gradients() {
  const auto ofSigmoid = [](double grad, double y) { return grad * y * (1 - y); };
  return {
      pointwise("aten.gelu_backward.default(Tensor grad_output, Tensor self, *, str "
                "approximate='none') -> Tensor",
                geluGradient, {"f32[9], f32[9]", "f32[9], f32[9], approximate='tanh'"}),
      gradient("sigmoid", "Tensor output", "f32[3,11]", {.real = ofSigmoid}),
      gradient("tanh", "Tensor output", "f32[3,11]",
               {.real = [](double grad, double y) { return grad * (1 - y * y); }}),
      gradient("silu", "Tensor self", "f32[3,11]",
               {.real = [](double grad,
                           double x) { return grad * sigmoid(x) * (1 + x * sigmoid(-x)); }}),
      gradient("threshold", "Tensor self, Scalar threshold", "f32[3,11], 0",
               withoutBool(forOrderedKinds(
                   [](auto grad, auto x, auto limit) { return x <= limit ? 0 : grad; }))),
      gradient("hardtanh", "Tensor self, Scalar min_val, Scalar max_val", "f32[3,11], -0.5, 1",
               {.real = [](double grad, double x, double low,
                           double high) { return x <= low || x >= high ? 0 : grad; }}),
      gradient("hardsigmoid", "Tensor self", "f32[3,1](-4,1,3)",
               {.real = [](double grad, double x) { return x > -3 && x < 3 ? grad / 6 : 0; }}),
      gradient("hardswish", "Tensor self", "f32[3,1](-4,1,4)",
               {.real =
                    [](double grad, double x) {
                      return x <= -3 ? 0 : x < 3 ? grad * (x / 3 + 0.5) : grad;
                    }}),
      gradient("leaky_relu", "Tensor self, Scalar negative_slope, bool self_is_result",
               "f32[3,11], 0.2, False",
               {.real = [](double grad, double x,
                           double slope) { return x > 0 ? grad : grad * slope; }}),
      gradient(
          "elu",
          "Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result",
          "1.5, 2, 0.5, False, f32[3,11]",
          {.real =
               [](double grad, double alpha, double scale, double inner, double isResult,
                  double x) {
                 if (x > 0) return grad * scale;
                 return grad * inner *
                        (isResult != 0 ? x + alpha * scale : alpha * scale * std::exp(x * inner));
               }}),
      gradient("softplus", "Tensor self, Scalar beta, Scalar threshold", "f32[3,11], 2, 1",
               {.real =
                    [](double grad, double x, double beta, double limit) {
                      return x * beta > limit ? grad : grad * sigmoid(x * beta);
                    }}),
      gradient(
          "native_dropout", "Tensor mask, float scale", "b8[3,11], 1.25",
          {.yields = Yields::Float,
           .real = [](double grad, double kept, double scale) { return grad * kept * scale; }}),
  };
}

// The two halves of `self` along the call's `dim`.
std::pair<TensorType, TensorType> halvesOf(const Infer& in) {
  const TensorType& self = in.floats("self");
  in.require(self.rank() > 0, "a tensor of rank 0 has no halves");
  const int64_t axis = in.axis("dim", self.rank());
  in.requireEqual(mod(self.dim(axis), 2), 0);
  const Expr half = floorDiv(self.dim(axis), 2);
  return {narrowed(self, axis, 0, half), narrowed(self, axis, half, half)};
}

OpDef glu() {
  return {
      .signature = "aten.glu.default(Tensor self, int dim=-1) -> Tensor",
      .infer =
          [](Infer& in) {
            const auto [half, gate] = halvesOf(in);
            return TensorType{half.dtype, half.sizes,
                              elementwiseStrides(half.sizes, {half, gate}, in.constraints())};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        const auto [half, gate] = halvesOf(Infer(args));
        mapElements<double>(out,
                            {viewAs(args.tensor("self"), half), viewAs(args.tensor("self"), gate)},
                            [](const double* x) { return x[0] * sigmoid(x[1]); });
      }),
      .samples = {"f32[3,8]", "f32[4,3]{1,4}, 0"},
  };
}

}  // namespace

std::vector<OpDef> activationOps() {
  std::vector<OpDef> ops{
      glu(),
      activation("softplus", ", Scalar beta=1, Scalar threshold=20", ", 2",
                 {.real =
                      [](double x, double beta, double limit) {
                        return x * beta > limit ? x : std::log1p(std::exp(x * beta)) / beta;
                      }}),
      activation("hardshrink", ", Scalar lambd=0.5", "",
                 {.real = [](double x, double limit) { return std::abs(x) <= limit ? 0 : x; }}),
      activation("softshrink", ", Scalar lambd=0.5", "",
                 {.real =
                      [](double x, double limit) {
                        return std::abs(x) <= limit ? 0 : x - std::copysign(limit, x);
                      }}),
      pointwise("aten._prelu_kernel.default(Tensor self, Tensor weight) -> Tensor",
                {.real = [](double x, double slope) { return x > 0 ? x : x * slope; }},
                {"f32[2,3,4], f32[1,3,1]"}),
  };
  for (const auto more : {inPlaceActivations, gradients})
    for (OpDef& op : more()) ops.push_back(std::move(op));
  return ops;
}

}  // namespace pith::inline core
