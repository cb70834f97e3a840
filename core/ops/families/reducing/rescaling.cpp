// Normalisation that only rescales, without taking a mean off: RMS and weight normalisation.
#include "core/ops/families/families.h"
#include "core/ops/families/reducing/reducing.h"
#include "core/ops/infer/layouts.h"
#include "core/ops/infer/promotion.h"
#include "core/ops/kernels/positions.h"

namespace pith::inline core {
namespace {

Type rmsRule(Infer& in) {
  const TensorType& input = in.floats("input");
  const Sizes last = in.sizes("normalized_shape");
  in.require(!last.empty() && last.size() <= input.sizes.size(),
             "'normalized_shape' must give the last sizes of the input");
  in.requireSameSizes({input.sizes.end() - std::ssize(last), input.sizes.end()}, last);
  if (in.has("weight")) in.requireSameSizes(in.floats("weight").sizes, last);
  return inFormatOf(input, input.sizes, in.constraints());
}

void rmsKernel(const Args& args, const Tensor& out) {
  const int64_t width = elementCount(args.integers("normalized_shape"));
  const double floor =
      args.has("eps") ? args.scalar("eps").real() : epsilon(arithmeticDtype(out.dtype()));
  const std::vector<double> weight =
      args.has("weight") ? load<double>(args.tensor("weight")) : std::vector<double>(width, 1);
  Lanes<double> lanes{width == 0 ? 0 : out.count() / width, width,
                      load<double>(args.tensor("input"))};
  for (int64_t lane = 0; lane < lanes.count; ++lane) {
    const double norm = normOf(lanes[lane], 2);
    const double scale = 1 / std::sqrt(norm * norm / static_cast<double>(width) + floor);
    for (int64_t i = 0; i < width; ++i) lanes[lane][i] *= scale * weight[i];
  }
  store(out, lanes.values);
}

// There is one norm for each position along `dim`.
std::vector<int64_t> otherAxes(const Operands& call, int64_t rank) {
  std::vector<int64_t> axes = evenSteps(rank, 1);
  std::erase(axes, call.axis("dim", rank));
  return axes;
}

std::vector<Type> weightAndGain(Infer& in, std::string_view direction, std::string_view gain) {
  const TensorType& v = in.floats(direction);
  const TensorType& g = in.floats(gain);
  in.require(v.rank() > 0, "the weight must be of rank 1 at least");
  in.requireEqual(g.count(), v.dim(in.axis("dim", v.rank())));
  return {TensorType{v.dtype, v.sizes}, TensorType{g.dtype, g.sizes}};
}

Type weightNormRule(Infer& in) {
  std::vector<Type> types = weightAndGain(in, "v", "g");
  types[1] = TensorType{arithmeticDtype(in.tensor("g").dtype), in.tensor("g").sizes};
  return types;
}

void weightNormKernel(const Args& args, const std::vector<Value>& outs) {
  const std::vector<int64_t> axes = otherAxes(args, args.tensor("v").rank());
  Lanes<double> lanes = loadLanes<double>(args.tensor("v"), axes);
  const std::vector<double> gains = load<double>(args.tensor("g"));
  std::vector<double> norms;
  for (int64_t lane = 0; lane < lanes.count; ++lane) {
    norms.push_back(normOf(lanes[lane], 2));
    for (double& x : lanes[lane]) x *= gains[lane] / norms[lane];
  }
  storeLanes(outs[0].tensor(), axes, lanes);
  store(outs[1].tensor(), norms);
}

Type weightGradientRule(Infer& in) {
  in.requireSameSizes(in.floats("grad_w").sizes, in.tensor("saved_v").sizes);
  in.requireEqual(in.floats("saved_norms").count(), in.tensor("saved_g").count());
  return weightAndGain(in, "saved_v", "saved_g");
}

void weightGradientKernel(const Args& args, const std::vector<Value>& outs) {
  const std::vector<int64_t> axes = otherAxes(args, args.tensor("saved_v").rank());
  Lanes<double> directions = loadLanes<double>(args.tensor("saved_v"), axes);
  Lanes<double> gradient = loadLanes<double>(args.tensor("grad_w"), axes);
  const std::vector<double> gains = load<double>(args.tensor("saved_g"));
  const std::vector<double> norms = load<double>(args.tensor("saved_norms"));
  std::vector<double> ofGains(gradient.count);
  for (int64_t lane = 0; lane < gradient.count; ++lane) {
    const std::span<double> v = directions[lane];
    const std::span<double> given = gradient[lane];
    for (int64_t i = 0; i < gradient.length; ++i) ofGains[lane] += given[i] * v[i] / norms[lane];
    for (int64_t i = 0; i < gradient.length; ++i)
      given[i] = gains[lane] / norms[lane] * (given[i] - v[i] * ofGains[lane] / norms[lane]);
  }
  storeLanes(outs[0].tensor(), axes, gradient);
  store(outs[1].tensor(), ofGains);
}

}  // namespace

std::vector<OpDef> rescalingOps() {
  return {
      {.signature = "aten.rms_norm.default(Tensor input, SymInt[] normalized_shape, Tensor? "
                    "weight=None, float? eps=None) -> Tensor",
       .infer = rmsRule,
       .reference = reference(rmsKernel),
       .samples = {"f32[2,3,19], [19], f32[19], 1e-6", "bf16[2,3,4], [3,4]"}},
      {.signature =
           "aten._weight_norm_interface.default(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor)",
       .infer = weightNormRule,
       .reference = referenceOfTuple(weightNormKernel),
       .samples = {"f32[4,3,2], f32[4,1,1]", "f32[4,3,5], f32[1,1,5], 2"}},
      {.signature = "aten._weight_norm_interface_backward.default(Tensor grad_w, Tensor saved_v, "
                    "Tensor saved_g, Tensor saved_norms, int dim) -> (Tensor, Tensor)",
       .infer = weightGradientRule,
       .reference = referenceOfTuple(weightGradientKernel),
       .samples = {"f32[4,3], f32[4,3], f32[4,1], f32[4,1], 0",
                   "f32[2,3,5], f32[2,3,5], f32[1,1,5], f32[1,1,5], 2"}},
  };
}

}  // namespace pith::inline core
