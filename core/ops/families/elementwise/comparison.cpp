// Elementwise comparisons, logic, and choices between values.
#include <fmt/core.h>

#include <cmath>

#include "core/ops/families/elementwise/pointwise.h"
#include "core/ops/families/families.h"
#include "core/ops/infer/layouts.h"
#include "core/ops/infer/promotion.h"
#include "core/ops/kernels/wide.h"
#include "core/support/error.h"

namespace pith::inline core {
namespace {

template <typename Lambda>
Pointwise ordering(Lambda formula) {
  return {.yields = Yields::Bool, .exact = formula, .real = formula};
}

template <typename Lambda>
Pointwise predicate(Lambda formula) {
  return {.yields = Yields::Bool, .exact = formula, .real = formula, .complex = formula};
}

template <typename T>
bool truth(T value) {
  return value != T{};
}

void addComparisons(std::vector<OpDef>& ops) {
  const std::pair<std::string, Pointwise> comparisons[] = {
      {"eq", predicate([](auto a, auto b) { return a == b; })},
      {"ne", predicate([](auto a, auto b) { return a != b; })},
      {"lt", ordering([](auto a, auto b) { return a < b; })},
      {"le", ordering([](auto a, auto b) { return a <= b; })},
      {"gt", ordering([](auto a, auto b) { return a > b; })},
      {"ge", ordering([](auto a, auto b) { return a >= b; })},
  };
  for (const auto& [name, rule] : comparisons) {
    ops.push_back(alsoInPlace(binary(name + ".Tensor", rule)));
    ops.push_back(alsoInPlace(binaryWithNumber(name + ".Scalar", rule)));
  }
}

void addLogic(std::vector<OpDef>& ops) {
  ops.push_back(alsoInPlace(binary(
      "logical_and.default", predicate([](auto a, auto b) { return truth(a) && truth(b); }))));
  ops.push_back(alsoInPlace(binary(
      "logical_or.default", predicate([](auto a, auto b) { return truth(a) || truth(b); }))));
  ops.push_back(alsoInPlace(binary(
      "logical_xor.default", predicate([](auto a, auto b) { return truth(a) != truth(b); }))));
  ops.push_back(alsoInPlace(unary("logical_not", predicate([](auto x) { return !truth(x); }))));
}

template <typename T>
bool isInfinite(T x) {
  return std::isinf(std::real(x)) || std::isinf(std::imag(x));
}

void addTests(std::vector<OpDef>& ops) {
  ops.push_back(unary("isnan", predicate([](auto x) { return isNotANumber(x); })));
  ops.push_back(unary("isinf", predicate([](auto x) { return isInfinite(x); })));
  ops.push_back(
      unary("isfinite", predicate([](auto x) { return !isNotANumber(x) && !isInfinite(x); })));
  ops.push_back(unary("isposinf", ordering([](auto x) { return x > 0 && isInfinite(x); })));
  ops.push_back(unary("isneginf", ordering([](auto x) { return x < 0 && isInfinite(x); })));
  ops.push_back(unary("signbit", ordering([](auto x) { return std::signbit(x); })));
}

const Pointwise kLarger = forOrderedKinds([](auto a, auto b) { return larger(a, b); });
const Pointwise kSmaller = forOrderedKinds([](auto a, auto b) { return smaller(a, b); });

Pointwise clampRule(const Operands& call) {
  if (!call.has("min") && !call.has("max")) throw InvalidCase("'min' or 'max' must be given");
  if (!call.has("max")) return kLarger;
  if (!call.has("min")) return kSmaller;
  return forOrderedKinds([](auto x, auto low, auto high) { return smaller(larger(x, low), high); });
}

void addBounds(std::vector<OpDef>& ops) {
  ops.push_back(binary("maximum.default", kLarger));
  ops.push_back(binary("max.other", kLarger));
  ops.push_back(binary("min.other", kSmaller));
  ops.push_back(binary("minimum.default", kSmaller));
  ops.push_back(binary("fmax.default", forOrderedKinds([](auto a, auto b) {
                         return isNotANumber(b) || a > b ? a : b;
                       })));
  ops.push_back(binary("fmin.default", forOrderedKinds([](auto a, auto b) {
                         return isNotANumber(b) || a < b ? a : b;
                       })));
  const auto clamp = [&](const std::string& signature, std::vector<std::string> samples) {
    ops.push_back(
        alsoInPlace(pointwise("aten." + signature + " -> Tensor", clampRule, std::move(samples))));
  };
  clamp("clamp.default(Tensor self, Scalar? min=None, Scalar? max=None)",
        {"f32[4](-2,0.1,3,nan), -1, 0.5", "i64[5], None, 4", "i32[5], 2.5", "f32[3], 1, -1"});
  clamp("clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None)",
        {"f32[2,3], f32[3], f32[2,1]", "i64[3], None, f32[3]"});
  clamp("clamp_min.default(Tensor self, Scalar min)", {"f32[3](-1,1,nan), 0.0", "i64[5], 3"});
  clamp("clamp_max.default(Tensor self, Scalar max)", {"f32[3](-1,7,nan), 6.0", "i64[5], 3"});
  clamp("clamp_min.Tensor(Tensor self, Tensor min)", {"f32[2,3], f32[3]"});
  clamp("clamp_max.Tensor(Tensor self, Tensor max)", {"f32[2,3], f32[3]"});
}

OpDef maskedFill(const std::string& signature, std::vector<std::string> samples) {
  return {
      .signature = signature,
      .infer =
          [](Infer& in) {
            const TensorType& self = in.tensor("self");
            in.require(in.tensor("mask").dtype == DType::Bool, "the mask must be bool");
            if (in.type("value").isTensor()) in.tensor("value", Rank{0});
            return TensorType{
                self.dtype, broadcastSizes(self.sizes, in.tensor("mask").sizes, in.constraints())};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        withWideType(out.dtype(), [&]<typename T>(T) {
          mapElements<T>(
              out, {args.tensor("mask"), args.tensorAs("value", out.dtype()), args.tensor("self")},
              [](const T* x) { return truth(x[0]) ? x[1] : x[2]; });
        });
      }),
      .samples = std::move(samples),
      .inPlace = true,
      .reads = Reads::ToMove,
  };
}

OpDef nanToNum() {
  return {
      .signature =
          "aten.nan_to_num.default(Tensor self, float? nan=None, float? posinf=None, float? "
          "neginf=None) -> Tensor",
      .infer =
          [](Infer& in) {
            if (isComplex(in.tensor("self").dtype))
              throw Unsupported("the built-in back ends have no complex nan_to_num");
            return denseLike(in.tensor("self"), in.tensor("self").dtype, in.constraints());
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        if (!isFloat(out.dtype())) return out.copyFrom(args.tensor("self"));
        const auto given = [&](std::string_view name, double fallback) {
          return args.has(name) ? args.scalar(name).real() : fallback;
        };
        const double nan = given("nan", 0);
        const double top = given("posinf", largestFinite(out.dtype()));
        const double bottom = given("neginf", -largestFinite(out.dtype()));
        mapElements<double>(out, {args.tensor("self")}, [&](const double* x) {
          if (std::isinf(*x)) return *x > 0 ? top : bottom;
          return std::isnan(*x) ? nan : *x;
        });
      }),
      .samples = {"f32[4](nan,inf,-inf,2), 1.0, 5.0, -5.0", "f16[4](nan,inf,-inf,2)",
                  "bf16[2](inf,1)", "i64[3]"},
      .inPlace = true,
  };
}

OpDef where(std::string_view overload, std::string_view choices, std::vector<std::string> samples) {
  return {
      .signature = fmt::format("aten.where.{}(Tensor condition, {}) -> Tensor", overload, choices),
      .infer =
          [](Infer& in) {
            const DType mask = in.tensor("condition").dtype;
            in.require(mask == DType::Bool || mask == DType::U8, "the condition must be bool");
            const DType dtype = commonDtype(in, {"self", "other"});
            return elementwiseType(in, {"condition", "self", "other"}, dtype, dtype);
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        withWideType(out.dtype(), [&]<typename T>(T) {
          mapElements<T>(out,
                         {args.tensor("condition"), args.tensorAs("self", out.dtype()),
                          args.tensorAs("other", out.dtype())},
                         [](const T* x) { return truth(x[0]) ? x[1] : x[2]; });
        });
      }),
      .samples = std::move(samples),
  };
}

}  // namespace

std::vector<OpDef> comparisonOps() {
  std::vector<OpDef> ops{
      where("self", "Tensor self, Tensor other",
            {"b8[3,11], f32[3,11], f32[]", "b8[2,3]{1,2}, i64[3], f16[2,1]", "b8[4], b8[4], b8[4]",
             "b8[3], c64[3], f32[3]"}),
      where("ScalarSelf", "Scalar self, Tensor other", {"b8[5], 0.5, i64[5]"}),
      where("ScalarOther", "Tensor self, Scalar other", {"b8[5], f16[5], -inf"}),
      where("Scalar", "Scalar self, Scalar other", {"b8[5], 1, 0.5", "b8[5], 1, 0"}),
      nanToNum(),
      maskedFill("aten.masked_fill.Scalar(Tensor self, Tensor mask, Scalar value) -> Tensor",
                 {"f32[2,5]{1,2}, b8[5], -inf", "i64[3], b8[2,3], 7"}),
      maskedFill("aten.masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor",
                 {"bf16[2,5], b8[2,1], f32[]"})};
  addTests(ops);
  addBounds(ops);
  addComparisons(ops);
  addLogic(ops);
  return ops;
}

}  // namespace pith::inline core
