// Sums, extrema and moments along axes.
#include <cmath>

#include "core/ops/families/families.h"
#include "core/ops/families/reducing.h"
#include "core/ops/promotion.h"

namespace pith {
namespace {

std::vector<int64_t> axesOf(const Args& args) {
  return reducedAxes(args, args.tensor("self").rank());
}

Type sumRule(Infer& in) {
  const DType given = in.tensor("self").dtype;
  return reducedType(in, in.dtype("dtype").value_or(isInexact(given) ? given : DType::I64));
}

OpDef sum(std::string signature, std::vector<std::string> samples) {
  return {
      .signature = std::move(signature),
      .infer = sumRule,
      .reference = reference([](const Args& args, const Tensor& out) {
        withWideType(out.dtype(), [&]<typename T>(T) {
          reduceLanes<T>(out, args.tensorAs("self", out.dtype()), axesOf(args), sumOf<T>);
        });
      }),
      .samples = std::move(samples),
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

enum class End : uint8_t { Least, Greatest };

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

OpDef extremum(const std::string& name, End end) {
  return {
      .signature = name + "(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor",
      .infer = extremumRule,
      .reference =
          reference([end](const Args& args, const Tensor& out) { storeExtrema(args, out, end); }),
      .samples = {"f32[3,19], [-1], True", "i32[2,3,4], [0,2]", "f32[2,2](1,nan,-inf,-inf), [1]",
                  "b8[2,3]", "f32[], [0]"},
  };
}

TensorType varianceType(Infer& in) {
  in.require(isInexact(in.tensor("self").dtype), "a variance needs floats or complex numbers");
  return reducedType(in, realDtype(in.tensor("self").dtype));
}

void storeVariances(const Args& args, const Tensor& out) {
  const double correction = args.has("correction") ? args.scalar("correction").real() : 1;
  const auto run = [&]<typename T>(T) {
    reduceLanes<T>(out, args.tensor("self"), axesOf(args),
                   [&](std::span<T> lane) { return varianceOf(lane, correction); });
  };
  isComplex(args.tensor("self").dtype()) ? run(Complex{}) : run(double{});
}

OpDef varianceAndMean() {
  return {
      .signature =
          "aten.var_mean.correction(Tensor self, int[1]? dim=None, *, "
          "Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)",
      .infer =
          [](Infer& in) {
            return std::vector<Type>{varianceType(in), reducedType(in, in.tensor("self").dtype)};
          },
      .reference = referenceOfTuple([](const Args& args, const std::vector<Value>& outs) {
        storeVariances(args, outs[0].tensor());
        meanKernel(args, outs[1].tensor());
      }),
      .samples = {"f32[3,19], [1], correction=0, keepdim=True", "f64[2,3,4], [0,2]", "bf16[9]"},
  };
}

}  // namespace

std::vector<OpDef> reductionOps() {
  const std::string whole = "(Tensor self, *, ScalarType? dtype=None) -> Tensor";
  const std::string along =
      "(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor";
  return {
      sum("aten.sum.default" + whole, {"f32[3,19]", "b8[7]", "f32[0]"}),
      sum("aten.sum.dim_IntList" + along,
          {"f32[3,19], [1]", "f32[2,3,4]{1,8,2}, [0,-1], True", "i8[3,4], []", "f32[2,0], [1]",
           "bf16[4,40], [1], dtype=torch.float32", "c64[2,3], [0]", "f32[], [0]"}),
      mean("aten.mean.default" + whole, {"f32[3,5]"}),
      mean("aten.mean.dim" + along,
           {"f32[2,3,19], [-1,-2], True", "f16[4,3], [0]", "f32[2,0], [1]"}),
      extremum("aten.amax.default", End::Greatest),
      extremum("aten.amin.default", End::Least),
      varianceAndMean(),
  };
}

}  // namespace pith
