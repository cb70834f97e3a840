// The negative log likelihood loss, and its gradient.
#include <functional>

#include "core/ops/families/families.h"
#include "core/ops/kernels/positions.h"
#include "core/ops/kernels/wide.h"

namespace pith::inline core {
namespace {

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

std::vector<OpDef> lossOps() { return {likelihoodLoss(), likelihoodGradient()}; }

}  // namespace pith::inline core
