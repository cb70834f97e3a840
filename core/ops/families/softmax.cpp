// Softmax and the likelihood loss, with their gradients.
#include <utility>

#include "core/ops/families/families.h"
#include "core/ops/families/reducing.h"
#include "core/ops/kernels/positions.h"

namespace pith {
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

enum Reduction : uint8_t { kNone, kMean, kSum };

TensorType lossType(Infer& in) {
  const TensorType& self = in.floats("self");
  const TensorType& target = in.tensor("target");
  in.require(self.rank() == 1 || self.rank() == 2, "the scores must be of rank 1 or 2");
  in.require(target.dtype == DType::I64 && target.rank() <= 1,
             "the target must be a vector of int64");
  in.requireEqual(target.count(), self.rank() == 2 ? self.dim(0) : 1);
  if (in.has("weight")) {
    in.sameDtype(self, in.tensor("weight"));
    in.requireEqual(in.tensor("weight", Rank{1}).dim(0), self.sizes.back());
  }
  return {self.dtype,
          in.integer("reduction") == kNone && self.rank() == 2 ? Sizes{self.dim(0)} : Sizes()};
}

// Calls visit(row, position of its target's score, weight) for each row that is not ignored.
void forEachTarget(const Args& args, const std::function<void(int64_t, int64_t, double)>& visit) {
  const int64_t classes = args.tensor("self").sizes().back();
  const std::vector<int64_t> targets = load<int64_t>(args.tensor("target"));
  const std::vector<double> weights =
      args.has("weight") ? load<double>(args.tensor("weight")) : std::vector<double>(classes, 1);
  for (int64_t row = 0; row < std::ssize(targets); ++row) {
    if (targets[row] == args.integer("ignore_index")) continue;
    const int64_t target = checkedIndex(targets[row], classes);
    visit(row, row * classes + target, weights[target]);
  }
}

OpDef likelihoodLoss() {
  return {
      .signature =
          "aten.nll_loss_forward.default(Tensor self, Tensor target, Tensor? weight, int "
          "reduction, SymInt ignore_index) -> (Tensor, Tensor)",
      .infer =
          [](Infer& in) {
            return std::vector<Type>{lossType(in), TensorType{in.tensor("self").dtype}};
          },
      .reference = referenceOfTuple([](const Args& args, const std::vector<Value>& outs) {
        const std::vector<double> scores = load<double>(args.tensor("self"));
        const bool perRow = outs[0].tensor().rank() == 1;
        std::vector<double> losses(outs[0].tensor().count());
        double total = 0;
        forEachTarget(args, [&](int64_t row, int64_t position, double weight) {
          losses[perRow ? row : 0] -= weight * scores[position];
          total += weight;
        });
        if (args.integer("reduction") == kMean) losses[0] /= total;
        store(outs[0].tensor(), losses);
        outs[1].tensor().fill(perRow ? 0 : total);
      }),
      .samples = {"f32[6,4], i64[6], None, 1, -100", "f32[3,4], i64[3](0,2,3), f32[4], 0, 2",
                  "f32[4], i64[], f32[4], 2, -100"},
  };
}

OpDef likelihoodGradient() {
  return {
      .signature =
          "aten.nll_loss_backward.default(Tensor grad_output, Tensor self, Tensor target, Tensor? "
          "weight, int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor",
      .infer =
          [](Infer& in) {
            in.requireEqual(in.floats("grad_output").count(), lossType(in).count());
            in.requireEqual(in.floats("total_weight").count(), 1);
            return TensorType{in.tensor("self").dtype, in.tensor("self").sizes};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        const std::vector<double> given = load<double>(args.tensor("grad_output"));
        const double total =
            args.integer("reduction") == kMean ? load<double>(args.tensor("total_weight"))[0] : 1;
        std::vector<double> gradient(out.count());
        forEachTarget(args, [&](int64_t row, int64_t position, double weight) {
          gradient[position] = -weight * given[row % given.size()] / total;
        });
        store(out, gradient);
      }),
      .samples = {"f32[], f32[6,4], i64[6], None, 1, -100, f32[]",
                  "f32[3], f32[3,4], i64[3](0,2,3), f32[4], 0, 2, f32[]"},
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
      likelihoodLoss(),
      likelihoodGradient(),
  };
}

}  // namespace pith
