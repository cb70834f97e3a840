// Softmax and its logarithm, with their gradients.
#include <cmath>
#include <utility>

#include "core/ops/families/families.h"
#include "core/ops/kernels/wide.h"

namespace pith::inline core {
namespace {

enum class Form : uint8_t {
  Plain,
  Logarithm,
  Safe,  // A lane that is all minus infinity gives zeros.
};

void normaliseLane(std::span<double> lane, Form form, DType dtype) {
  double top = -HUGE_VAL;
  for (const double x : lane) top = larger(top, x);
  double sum = 0;
  for (const double x : lane) sum += std::exp(x - top);
  // Every implementation holds this sum, and so loses the logarithm of one that is nearly 1.
  if (form == Form::Logarithm && dtype != DType::F64) sum = static_cast<float>(sum);
  for (double& x : lane) {
    x = form == Form::Logarithm ? x - top - std::log(sum) : std::exp(x - top) / sum;
    if (form == Form::Safe && top == -HUGE_VAL) x = 0;
  }
}

OpDef softmax(const std::string& name, Form form, const std::string& option,
              const std::string& argument) {
  return {
      .signature = name + "(Tensor self, int dim, " + option + ") -> Tensor",
      .infer =
          [](Infer& in) {
            const TensorType& self = in.tensor("self");
            in.axis("dim", self.rank());
            const DType dtype = in.flag("half_to_float") ? in.defaultFloat()
                                                         : in.dtype("dtype").value_or(self.dtype);
            in.require(isFloat(dtype), "it takes floats");
            return TensorType{dtype, self.sizes};
          },
      .reference = reference([form](const Args& args, const Tensor& out) {
        const int64_t axis = args.axis("dim", out.rank());
        Lanes<double> lanes = loadLanes<double>(args.tensorAs("self", out.dtype()), {axis});
        for (int64_t lane = 0; lane < lanes.count; ++lane)
          normaliseLane(lanes[lane], form, out.dtype());
        storeLanes(out, {axis}, lanes);
      }),
      .samples = {"f32[3,19], -1" + argument, "bf16[4,3]{1,4}, 0" + argument,
                  "f32[3,2](-inf,-inf,-inf,1,200,201), 1" + argument},
  };
}

OpDef softmaxGradient(const std::string& name, Form form) {
  return {
      .signature =
          name + "(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor",
      .infer =
          [](Infer& in) {
            const TensorType& output = in.floats("output");
            in.axis("dim", output.rank());
            in.requireSameSizes(in.tensor("grad_output").sizes, output.sizes);
            const DType dtype = in.sameDtype(in.tensor("grad_output"), output);
            return TensorType{in.dtype("input_dtype") == DType::F16 ? DType::F16 : dtype,
                              output.sizes};
          },
      .reference = reference([form](const Args& args, const Tensor& out) {
        const int64_t axis = args.axis("dim", out.rank());
        Lanes<double> gradients = loadLanes<double>(args.tensor("grad_output"), {axis});
        Lanes<double> outputs = loadLanes<double>(args.tensor("output"), {axis});
        for (int64_t lane = 0; lane < outputs.count; ++lane) {
          const std::span<double> g = gradients[lane];
          const std::span<double> y = outputs[lane];
          double sum = 0;
          for (size_t i = 0; i < g.size(); ++i) sum += form == Form::Logarithm ? g[i] : g[i] * y[i];
          for (size_t i = 0; i < g.size(); ++i)
            g[i] = form == Form::Logarithm ? g[i] - std::exp(y[i]) * sum : y[i] * (g[i] - sum);
        }
        storeLanes(out, {axis}, gradients);
      }),
      .samples = {"f32[3,7], f32[3,7], 1, torch.float32"},
  };
}

OpDef softmaxStatistics() {
  return {
      .signature = "prims.prepare_softmax_online.default(Tensor a, int dim) -> (Tensor, Tensor)",
      .infer =
          [](Infer& in) {
            Sizes sizes = in.floats("a").sizes;
            in.require(!sizes.empty(), "the tensor must be of rank 1 at least");
            in.requireAtMost(1, std::exchange(sizes[in.axis("dim", std::ssize(sizes))], 1));
            return std::vector<Type>(2, TensorType{in.tensor("a").dtype, sizes});
          },
      .reference = referenceOfTuple([](const Args& args, const std::vector<Value>& outs) {
        Lanes<double> lanes =
            loadLanes<double>(args.tensor("a"), {args.axis("dim", args.tensor("a").rank())});
        std::vector<double> tops(lanes.count, -HUGE_VAL);
        std::vector<double> sums(lanes.count);
        for (int64_t lane = 0; lane < lanes.count; ++lane) {
          for (const double x : lanes[lane]) tops[lane] = larger(tops[lane], x);
          for (const double x : lanes[lane]) sums[lane] += std::exp(x - tops[lane]);
        }
        store(outs[0].tensor(), tops);
        store(outs[1].tensor(), sums);
      }),
      .samples = {"f32[3,19], -1"},
  };
}

}  // namespace

std::vector<OpDef> softmaxOps() {
  const std::string widening = "bool half_to_float";
  const std::string converting = "ScalarType? dtype=None";
  return {
      softmax("aten._softmax.default", Form::Plain, widening, ", False"),
      softmax("aten._log_softmax.default", Form::Logarithm, widening, ", False"),
      softmax("aten.softmax.int", Form::Plain, converting, ", torch.float32"),
      softmax("aten.log_softmax.int", Form::Logarithm, converting, ""),
      softmax("aten._safe_softmax.default", Form::Safe, converting, ""),
      softmaxGradient("aten._softmax_backward_data.default", Form::Plain),
      softmaxGradient("aten._log_softmax_backward_data.default", Form::Logarithm),
      softmaxStatistics(),
  };
}

}  // namespace pith::inline core
