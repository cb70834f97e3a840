// Softmax, the likelihood loss, and layer, group and batch normalisation.
#include <cmath>

#include "compiler/graph/lower/families/families.h"
#include "compiler/graph/lower/families/terms.h"

namespace pith::compiler {
namespace {

using Axes = std::vector<int64_t>;

Axes axesOf(const Call& call, Val value) {
  return value.rank() == 0 ? Axes() : Axes{call.axis("dim", value.rank())};
}

enum class Form : uint8_t { Plain, Logarithm, Safe };

Lowering softmax(Form form) {
  return [=](Call& call) {
    const Val x = widen(call.operand("self", call.result().dtype));
    const Axes axes = axesOf(call, x);
    const Val top = reduce(x, Fn::Max, axes, true);
    const Val powers = exp(x - top);
    if (form == Form::Logarithm) return x - top - log(sum(powers, axes));
    const Val shares = powers / sum(powers, axes);
    return form == Form::Safe ? select(equal(top, -HUGE_VAL), 0, shares) : shares;
  };
}

Lowering softmaxGradient(Form form) {
  return [=](Call& call) {
    const Val grad = working(call, "grad_output");
    const Val y = working(call, "output");
    const Axes axes = axesOf(call, y);
    return form == Form::Logarithm ? grad - exp(y) * sum(grad, axes)
                                   : y * (grad - sum(grad * y, axes));
  };
}

Lowered softmaxStatistics(Call& call) {
  const Val x = working(call, "a");
  const Val top = reduce(x, Fn::Max, axesOf(call, x), true);
  return std::vector<Lowered>{top, sum(exp(x - top), axesOf(call, x))};
}

// A column each.
struct Targets {
  Val classes;
  Val counts;
  Val weights;
};

constexpr int64_t kMeanLoss = 1;

Targets targetsOf(const Call& call) {
  const Val given = insertAxis(flatten(call.tensor("target")), 1);
  const Val counts = ~equal(given, call.operand("ignore_index", DType::I64));
  const Val classes = select(counts, given, 0);
  const Val weights = call.has("weight")
                          ? takeAlong(insertAxis(working(call, "weight"), 1), 0, classes)
                          : convert(counts, working(call, "self").dtype());
  return {classes, counts, select(counts, weights, 0)};
}

Lowered likelihoodLoss(Call& call) {
  const auto [classes, counts, weights] = targetsOf(call);
  const Val scores =
      reshape(working(call, "self"), {classes.size(0), call.tensorType("self").sizes.back()});
  const Val losses = flatten(select(counts, -takeAlong(scores, 1, classes) * weights, 0));
  const Val total = reduce(weights, Fn::Add, {0, 1});
  if (call.resultType().items()[0].tensor().rank() == 1)
    return std::vector<Lowered>{losses, constantLike(total, 0)};
  const Val loss = reduce(losses, Fn::Add, {0});
  return std::vector<Lowered>{call.integer("reduction") == kMeanLoss ? loss / total : loss, total};
}

Lowered likelihoodGradient(Call& call) {
  const auto [classes, counts, weights] = targetsOf(call);
  Val share = -weights * insertAxis(flatten(working(call, "grad_output")), 1);
  if (call.integer("reduction") == kMeanLoss)
    share = share / flatten(working(call, "total_weight"));
  const Val isTarget =
      counts & equal(positions(call.builder(), {call.result().sizes.back()}), classes);
  return reshape(select(isTarget, share, 0), call.result().sizes);
}

// The input under sizes in which the statistics and the parameters each have whole axes.
struct Arrangement {
  Sizes sizes;
  Axes measured;  // The statistics are taken over these,
  Axes shared;    // and the parameters are the same along these.

  Val input(const Call& call, std::string_view name) const {
    return reshape(working(call, name), sizes);
  }
  Val without(const Axes& axes, Val value) const {
    Sizes kept = sizes;
    for (const int64_t axis : axes) kept[axis] = 1;
    return reshape(value, kept);
  }
  Val statistic(const Call& call, std::string_view name) const {
    return without(measured, working(call, name));
  }
  Val parameter(const Call& call, std::string_view name) const {
    return without(shared, working(call, name));
  }
};

Arrangement layerwise(const Call& call) {
  const Sizes& sizes = call.tensorType("input").sizes;
  const int64_t count = std::ssize(call.sizes("normalized_shape"));
  return {sizes, axisRange(std::ssize(sizes) - count, count),
          axisRange(0, std::ssize(sizes) - count)};
}

Arrangement groupwise(const Call& call) {
  const Expr groups = call.size("group");
  return {
      {call.size("N"), groups, floorDiv(call.size("C"), groups), call.size("HxW")}, {2, 3}, {0, 3}};
}

Arrangement countedGroups(const Call& call) {
  const Sizes& sizes = call.tensorType("input").sizes;
  const Expr groups = call.size("num_groups");
  return {{sizes[0], groups, floorDiv(sizes[1], groups), product({sizes.begin() + 2, sizes.end()})},
          {2, 3},
          {0, 3}};
}

Arrangement channelwise(const Call& call) {
  const Sizes& sizes = call.tensorType("input").sizes;
  Axes others = axisRange(1, std::ssize(sizes) - 1);
  others[0] = 0;
  return {sizes, others, others};
}

// Gives each value the sizes of its result, and drops those that the call does not return.
Lowered asResults(const Call& call, const std::vector<Val>& values) {
  if (call.resultType().isTensor()) return reshape(values[0], call.result().sizes);
  std::vector<Lowered> results;
  for (const Type& type : call.resultType().items()) {
    const bool isUsed = type.isTensor() && type.tensor().count().hint() != 0;
    results.push_back(isUsed ? reshape(values[results.size()], type.tensor().sizes) : Lowered());
  }
  return results;
}

Val inverseDeviation(const Call& call, Val variance) {
  return 1 / sqrt(variance + working(call, "eps"));
}

struct Moments {
  Val mean;
  Val variance;
};

Moments momentsOf(Val x, const Axes& axes) {
  if (product(x.sizes()).hint() == 0) return {sum(x, axes), mean(x, axes)};
  const Val centre = mean(x, axes);
  return {centre, mean((x - centre) * (x - centre), axes)};
}

std::vector<Val> normalised(const Call& call, const Arrangement& laid, const Moments& moments) {
  const Val scale = inverseDeviation(call, moments.variance);
  Val y = (laid.input(call, "input") - moments.mean) * scale;
  if (call.has("weight")) y = y * laid.parameter(call, "weight");
  if (call.has("bias")) y = y + laid.parameter(call, "bias");
  return {y, moments.mean, scale};
}

Lowering forward(Arrangement (*arrange)(const Call&)) {
  return [=](Call& call) {
    const Arrangement laid = arrange(call);
    return asResults(call,
                     normalised(call, laid, momentsOf(laid.input(call, "input"), laid.measured)));
  };
}

Lowered batchNorm(Call& call) {
  const Arrangement laid = channelwise(call);
  const Val x = laid.input(call, "input");
  if (!call.has("running_mean"))
    return asResults(call, normalised(call, laid, momentsOf(x, laid.measured)));

  Moments running{laid.statistic(call, "running_mean"), laid.statistic(call, "running_var")};
  const Moments used = call.flag("training") ? momentsOf(x, laid.measured) : running;
  std::vector<Val> results = normalised(call, laid, used);
  if (call.flag("training")) {
    const Val count = numberLike(x, floorDiv(product(x.sizes()), x.size(1)));
    const Val momentum = working(call, "momentum");
    running = {running.mean * (1 - momentum) + used.mean * momentum,
               running.variance * (1 - momentum) + used.variance * count / (count - 1) * momentum};
    if (call.schema().parameters[call.schema().indexOf("running_mean")].written) {
      call.write("running_mean", flatten(running.mean));
      call.write("running_var", flatten(running.variance));
    }
  }
  results.insert(results.end(), {running.mean, running.variance});
  return asResults(call, results);
}

Lowered gradients(const Call& call, const Arrangement& laid, Val centre, Val scale) {
  const Val standard = (laid.input(call, "input") - centre) * scale;
  const Val given = laid.input(call, "grad_out");
  Val grad = call.has("weight") ? given * laid.parameter(call, "weight") : given;
  if (!call.has("train") || call.flag("train"))
    grad = grad - mean(grad, laid.measured) - standard * mean(grad * standard, laid.measured);
  return asResults(call,
                   {grad * scale, sum(given * standard, laid.shared), sum(given, laid.shared)});
}

Lowering backward(Arrangement (*arrange)(const Call&)) {
  return [=](Call& call) {
    const Arrangement laid = arrange(call);
    return gradients(call, laid, laid.statistic(call, "mean"), laid.statistic(call, "rstd"));
  };
}

Lowered rmsNorm(Call& call) {
  const Arrangement laid = layerwise(call);
  const Val x = laid.input(call, "input");
  const Val y = x / sqrt(mean(x * x, laid.measured) + workingOr(call, "eps", epsilon(x.dtype())));
  return call.has("weight") ? y * working(call, "weight") : y;
}

Arrangement aroundDim(const Call& call, std::string_view weight) {
  const TensorType& type = call.tensorType(weight);
  Axes others = axisRange(0, type.rank());
  others.erase(others.begin() + call.axis("dim", type.rank()));
  return {type.sizes, others, others};
}

Lowered weightNorm(Call& call) {
  const Arrangement laid = aroundDim(call, "v");
  const Val v = working(call, "v");
  const Val norm = sqrt(sum(v * v, laid.measured));
  return asResults(call, {v * (laid.parameter(call, "g") / norm), norm});
}

Lowered weightNormGradients(Call& call) {
  const Arrangement laid = aroundDim(call, "saved_v");
  const Val norm = laid.statistic(call, "saved_norms");
  const Val unit = working(call, "saved_v") / norm;
  const Val given = working(call, "grad_w");
  const Val along = sum(given * unit, laid.measured);
  return asResults(call,
                   {(given - unit * along) * (laid.parameter(call, "saved_g") / norm), along});
}

Lowered batchNormGradients(Call& call) {
  const Arrangement laid = channelwise(call);
  if (call.flag("train"))
    return gradients(call, laid, laid.statistic(call, "save_mean"),
                     laid.statistic(call, "save_invstd"));
  return gradients(call, laid, laid.statistic(call, "running_mean"),
                   inverseDeviation(call, laid.statistic(call, "running_var")));
}

}  // namespace

std::vector<LoweringDef> normalisationLowerings() {
  return {
      {{"aten._softmax", "aten.softmax"}, softmax(Form::Plain)},
      {{"aten._log_softmax", "aten.log_softmax"}, softmax(Form::Logarithm)},
      {{"aten._safe_softmax"}, softmax(Form::Safe)},
      {{"aten._softmax_backward_data"}, softmaxGradient(Form::Plain)},
      {{"aten._log_softmax_backward_data"}, softmaxGradient(Form::Logarithm)},
      {{"prims.prepare_softmax_online"}, softmaxStatistics},
      {{"aten.nll_loss_forward"}, likelihoodLoss},
      {{"aten.nll_loss_backward"}, likelihoodGradient},
      {{"aten.native_layer_norm", "aten.layer_norm"}, forward(layerwise)},
      {{"aten.native_layer_norm_backward"}, backward(layerwise)},
      {{"aten.native_group_norm"}, forward(groupwise)},
      {{"aten.group_norm"}, forward(countedGroups)},
      {{"aten.native_group_norm_backward"}, backward(groupwise)},
      {{"aten.batch_norm", "aten.native_batch_norm", "aten._native_batch_norm_legit",
        "aten._native_batch_norm_legit_no_training", "aten._native_batch_norm_legit_functional"},
       batchNorm},
      {{"aten.rms_norm"}, rmsNorm},
      {{"aten._weight_norm_interface"}, weightNorm},
      {{"aten._weight_norm_interface_backward"}, weightNormGradients},
      {{"aten.native_batch_norm_backward"}, batchNormGradients},
  };
}

}  // namespace pith::compiler
