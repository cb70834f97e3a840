// Sums, extrema, moments and norms along axes.
#include <algorithm>
#include <cmath>

#include "core/ops/families/families.h"
#include "core/ops/families/reducing/reducing.h"
#include "core/ops/infer/promotion.h"

namespace pith::inline core {
namespace {

std::vector<int64_t> axesOf(const Args& args) {
  return reducedAxes(args, args.tensor("self").rank());
}

enum class Total : uint8_t { Sum, SumOfNumbers, Product };

template <typename T>
T totalOf(Total kind, std::span<T> lane) {
  if (kind == Total::SumOfNumbers)
    std::ranges::replace_if(lane, [](T x) { return isNotANumber(x); }, T{});
  if (kind != Total::Product) return sumOf(lane);
  T product = 1;
  for (const T& x : lane) product = times(product, x);
  return product;
}

OpDef total(std::string signature, Total kind, std::vector<std::string> samples) {
  return {
      .signature = std::move(signature),
      .infer = [](Infer& in) { return reducedType(in, totalDtype(in)); },
      .reference = reference([kind](const Args& args, const Tensor& out) {
        withWideType(out.dtype(), [&]<typename T>(T) {
          reduceLanes<T>(out, args.tensorAs("self", out.dtype()), axesOf(args),
                         [&](std::span<T> lane) { return totalOf(kind, lane); });
        });
      }),
      .samples = std::move(samples),
  };
}

// Here an empty list of axes means none.
std::vector<int64_t> listedAxes(const Operands& call) {
  if (call.has("dim") && call.sizes("dim").empty()) return {};
  return reducedAxes(call, call.tensorType("self").rank());
}

OpDef quantifier(const std::string& name, std::string_view overload, std::string sample) {
  return {
      .signature = "aten." + name + std::string(overload) + " -> Tensor",
      .infer =
          [](Infer& in) {
            const TensorType& self = in.tensor("self");
            return TensorType{self.dtype == DType::U8 ? DType::U8 : DType::Bool,
                              reducedSizes(in, self.sizes, listedAxes(in))};
          },
      .reference = reference([needsAll = name == "all"](const Args& args, const Tensor& out) {
        reduceLanes<int64_t>(out, args.tensorAs("self", DType::Bool), listedAxes(args),
                             [&](std::span<int64_t> lane) -> int64_t {
                               return needsAll ? sumOf(lane) == std::ssize(lane) : sumOf(lane) > 0;
                             });
      }),
      .samples = {std::move(sample)},
  };
}

OpDef countNonzero(std::string signature, std::string sample) {
  return {
      .signature = std::move(signature),
      .infer = [](Infer& in) { return reducedType(in, DType::I64); },
      .reference = reference([](const Args& args, const Tensor& out) {
        reduceLanes<int64_t>(out, args.tensorAs("self", DType::Bool), axesOf(args), sumOf<int64_t>);
      }),
      .samples = {std::move(sample)},
  };
}

template <typename T>
void storeMeans(const Args& args, const Tensor& out) {
  reduceLanes<T>(out, args.tensor("self"), axesOf(args), meanOf<T>);
}

void meanKernel(const Args& args, const Tensor& out) {
  (isComplex(out.dtype()) ? storeMeans<Complex> : storeMeans<double>)(args, out);
}

OpDef mean(std::string signature, std::vector<std::string> samples) {
  return {
      .signature = std::move(signature),
      .infer =
          [](Infer& in) {
            const DType dtype = in.dtype("dtype").value_or(in.tensor("self").dtype);
            in.require(isInexact(dtype), "a mean needs floats or complex numbers");
            return reducedType(in, dtype);
          },
      .reference = reference(meanKernel),
      .samples = std::move(samples),
  };
}

Type extremumRule(Infer& in) {
  in.require(!isComplex(in.tensor("self").dtype), "complex numbers have no order");
  requireElements(in);
  return reducedType(in, in.tensor("self").dtype);
}

void storeExtrema(const Args& args, const Tensor& out, End end) {
  withRealType(out.dtype(), [&]<typename T>(T) {
    reduceLanes<T>(out, args.tensor("self"), axesOf(args), [&](std::span<T> lane) {
      T best = lane[0];
      for (const T x : lane) best = end == End::Greatest ? larger(best, x) : smaller(best, x);
      return best;
    });
  });
}

OpDef extremum(std::string signature, End end, std::vector<std::string> samples) {
  return {
      .signature = std::move(signature),
      .infer = extremumRule,
      .reference =
          reference([end](const Args& args, const Tensor& out) { storeExtrema(args, out, end); }),
      .samples = std::move(samples),
  };
}

// Of the first NaN, or else of the first extremum.
void storePlaces(const Args& args, const Tensor& out, End end) {
  withRealType(args.tensor("self").dtype(), [&]<typename T>(T) {
    reduceLanes<T>(out, args.tensor("self"), axesOf(args), [&](std::span<T> lane) {
      int64_t best = 0;
      for (int64_t i = 1; i < std::ssize(lane) && !isNotANumber(lane[best]); ++i)
        if (isNotANumber(lane[i]) || comesFirst(end, lane[i], lane[best])) best = i;
      return best;
    });
  });
}

void addExtrema(std::vector<OpDef>& ops, const std::string& name, End end) {
  ops.push_back(extremum(
      "aten.a" + name + ".default(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor", end,
      {"f32[3,19], [-1], True", "i32[2,3,4], [0,2]", "f32[2,2](1,nan,-inf,-inf), [1]", "b8[2,3]",
       "f32[], [0]"}));
  ops.push_back(extremum("aten." + name + ".default(Tensor self) -> Tensor", end, {"f32[3,5]"}));
  const std::vector<std::string> samples = {"f32[3,19], 1", "i64[9,2], 0, True",
                                            "f32[2,3](1,nan,nan,2,2,2), -1"};
  ops.push_back({
      .signature =
          "aten.arg" + name + ".default(Tensor self, int? dim=None, bool keepdim=False) -> Tensor",
      .infer =
          [](Infer& in) {
            in.require(in.tensor("self").dtype != DType::Bool, "it is not defined for bool");
            return TensorType{DType::I64, extremumRule(in).tensor().sizes};
          },
      .reference =
          reference([end](const Args& args, const Tensor& out) { storePlaces(args, out, end); }),
      .samples = samples,
  });
  ops.back().samples.emplace_back("f32[3,4]{1,3}");
  ops.push_back({
      .signature =
          "aten." + name + ".dim(Tensor self, int dim, bool keepdim=False) -> (Tensor, Tensor)",
      .infer =
          [](Infer& in) {
            return std::vector<Type>{extremumRule(in), reducedType(in, DType::I64)};
          },
      .reference = referenceOfTuple([end](const Args& args, const std::vector<Value>& outs) {
        storeExtrema(args, outs[0].tensor(), end);
        storePlaces(args, outs[1].tensor(), end);
      }),
      .samples = samples,
  });
}

OpDef bothExtrema() {
  return {
      .signature =
          "aten.aminmax.default(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor, "
          "Tensor)",
      .infer = [](Infer& in) { return std::vector<Type>(2, extremumRule(in)); },
      .reference = referenceOfTuple([](const Args& args, const std::vector<Value>& outs) {
        storeExtrema(args, outs[0].tensor(), End::Least);
        storeExtrema(args, outs[1].tensor(), End::Greatest);
      }),
      .samples = {"f32[3,5], dim=1", "i64[2,3]"},
  };
}

TensorType varianceType(Infer& in) {
  in.require(isInexact(in.tensor("self").dtype), "a variance needs floats or complex numbers");
  return reducedType(in, realDtype(in.tensor("self").dtype));
}

enum class Spread : uint8_t { Variance, Deviation };

void storeSpreads(const Args& args, const Tensor& out, Spread spread) {
  double correction = args.has("unbiased") ? args.flag("unbiased") : 1;
  if (args.has("correction")) correction = args.scalar("correction").real();
  withInexactType(args.tensor("self").dtype(), [&]<typename T>(T) {
    reduceLanes<T>(out, args.tensor("self"), axesOf(args), [&](std::span<T> lane) {
      const double variance = varianceOf(lane, correction);
      return spread == Spread::Variance ? variance : std::sqrt(variance);
    });
  });
}

void addSpreads(std::vector<OpDef>& ops, const std::string& name, Spread spread) {
  const std::pair<std::string, std::vector<std::string>> overloads[] = {
      {".correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False)",
       {"f32[3,19], [1], correction=0, keepdim=True", "f64[2,3,4], [0,2]", "bf16[9]"}},
      {".dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False)",
       {"f32[3,5], [0], False"}}};
  for (const auto& [overload, samples] : overloads) {
    ops.push_back({
        .signature = "aten." + name + overload + " -> Tensor",
        .infer = varianceType,
        .reference = reference(
            [=](const Args& args, const Tensor& out) { storeSpreads(args, out, spread); }),
        .samples = samples,
    });
    ops.push_back({
        .signature = "aten." + name + "_mean" + overload + " -> (Tensor, Tensor)",
        .infer =
            [](Infer& in) {
              return std::vector<Type>{varianceType(in), reducedType(in, in.tensor("self").dtype)};
            },
        .reference = referenceOfTuple([=](const Args& args, const std::vector<Value>& outs) {
          storeSpreads(args, outs[0].tensor(), spread);
          meanKernel(args, outs[1].tensor());
        }),
        .samples = samples,
    });
  }
}

OpDef logSumExp() {
  return {
      .signature = "aten.logsumexp.default(Tensor self, int[1] dim, bool keepdim=False) -> Tensor",
      .infer =
          [](Infer& in) {
            const DType dtype = in.tensor("self").dtype;
            return reducedType(in, isInexact(dtype) ? dtype : in.defaultFloat());
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        withInexactType(out.dtype(), [&]<typename T>(T) {
          reduceLanes<T>(out, args.tensor("self"), axesOf(args), logSumExpOf<T>);
        });
      }),
      .samples = {"f32[3,19], [1]", "f32[3,2](-inf,-inf,inf,1,100,101), [1], True", "i64[4], [0]",
                  "c64[2,3], [1]"},
  };
}

OpDef vectorNorm() {
  return {
      .signature =
          "aten.linalg_vector_norm.default(Tensor self, Scalar ord=2, int[1]? dim=None, bool "
          "keepdim=False, *, ScalarType? dtype=None) -> Tensor",
      .infer =
          [](Infer& in) {
            const DType dtype = in.tensor("self").dtype;
            in.require(isInexact(dtype), "a norm needs floats or complex numbers");
            const double order = in.scalar("ord").real();
            if (order < 0 || std::isinf(order)) requireElements(in);
            return reducedType(in, realDtype(in.dtype("dtype").value_or(dtype)));
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        const double order = args.scalar("ord").real();
        withWideType(args.tensor("self").dtype(), [&]<typename T>(T) {
          reduceLanes<T>(out, args.tensor("self"), axesOf(args),
                         [&](std::span<T> lane) { return normOf(lane, order); });
        });
      }),
      .samples = {"f32[3,19], 2, [1], True", "f32[3,4], 1", "f32[3,4], inf, [0]",
                  "f32[4](0,1,0,-2), 0", "f32[5], -inf", "f64[5], 2.5"},
  };
}

}  // namespace

std::vector<OpDef> reductionOps() {
  const std::string whole = "(Tensor self, *, ScalarType? dtype=None) -> Tensor";
  const std::string along =
      "(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor";
  std::vector<OpDef> ops{
      total("aten.sum.default" + whole, Total::Sum, {"f32[3,19]", "b8[7]", "f32[0]"}),
      total("aten.sum.dim_IntList" + along, Total::Sum,
            {"f32[3,19], [1]", "f32[2,3,4]{1,8,2}, [0,-1], True", "i8[3,4], []", "f32[2,0], [1]",
             "bf16[4,40], [1], dtype=torch.float32", "c64[2,3], [0]", "f32[], [0]"}),
      total("aten.nansum.default(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? "
            "dtype=None) -> Tensor",
            Total::SumOfNumbers, {"f32[2,2](1,nan,nan,nan), [1]"}),
      total("aten.prod.default" + whole, Total::Product, {"f32[2,3]", "i32[4]", "c64[2,3]"}),
      total("aten.prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? "
            "dtype=None) -> Tensor",
            Total::Product, {"f32[3,5], 1, True", "c64[3,2], 0", "c64[0,2], 0"}),
      mean("aten.mean.default" + whole, {"f32[3,5]"}),
      mean("aten.mean.dim" + along,
           {"f32[2,3,19], [-1,-2], True", "f16[4,3], [0]", "f32[2,0], [1]"}),
      countNonzero("aten.count_nonzero.default(Tensor self, int? dim=None) -> Tensor",
                   "f32[3](0,nan,2)"),
      countNonzero("aten.count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor",
                   "b8[3,9], [1]"),
      bothExtrema(),
      logSumExp(),
      vectorNorm(),
  };
  for (const std::string name : {"any", "all"}) {
    ops.push_back(quantifier(name, ".default(Tensor self)", "f32[3](0,nan,2)"));
    ops.push_back(
        quantifier(name, ".dim(Tensor self, int dim, bool keepdim=False)", "b8[9,2], 1, True"));
    ops.push_back(quantifier(name, ".dims(Tensor self, int[]? dim=None, bool keepdim=False)",
                             "u8[2,2,1](0,0,3,1), [1,2]"));
  }
  addExtrema(ops, "max", End::Greatest);
  addExtrema(ops, "min", End::Least);
  addSpreads(ops, "var", Spread::Variance);
  addSpreads(ops, "std", Spread::Deviation);
  return ops;
}

}  // namespace pith::inline core
