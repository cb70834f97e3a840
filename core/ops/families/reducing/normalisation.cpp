// Layer, group and batch normalisation, with their gradients. They differ only in which axes the
// statistics are taken over, and along which the weight and bias vary.
#include <algorithm>

#include "core/ops/derived_forms.h"
#include "core/ops/families/families.h"
#include "core/ops/families/reducing/reducing.h"
#include "core/ops/infer/layouts.h"
#include "core/ops/infer/promotion.h"

namespace pith::inline core {
namespace {

struct Grouping {
  Shape sizes;                // The input's elements, in row-major order, under these sizes.
  std::vector<int64_t> axes;  // That make up one lane.
  Shape parameters;           // The sizes of the weight, with 1 where it does not vary.

  Tensor shaped(const Tensor& tensor, const Shape& as) const {
    const Tensor dense = tensor.contiguous();
    return dense.view(as, contiguousStrides(as), dense.offset());
  }

  Lanes<double> lanesOf(const Tensor& tensor) const {
    return loadLanes<double>(shaped(tensor, sizes), axes);
  }

  Lanes<double> parameter(const Args& args, std::string_view name, double fallback) const {
    const Tensor given = args.has(name) ? shaped(args.tensor(name), parameters)
                                        : Tensor::scalar(DType::F64, fallback);
    return loadLanes<double>(given.broadcastTo(sizes), axes);
  }

  Tensor tensorOf(const Lanes<double>& lanes) const {
    Tensor whole = Tensor::zeros(DType::F64, sizes);
    storeLanes(whole, axes, lanes);
    return whole;
  }

  void storeTo(const Value& out, const Lanes<double>& lanes) const {
    if (out.isTensor()) out.tensor().copyFrom(shaped(tensorOf(lanes), out.tensor().sizes()));
  }

  void sumTo(const Value& out, const Lanes<double>& lanes) const {
    std::vector<int64_t> summed;
    for (int64_t axis = 0; axis < std::ssize(sizes); ++axis)
      if (parameters[axis] != sizes[axis]) summed.push_back(axis);
    if (out.isTensor()) reduceLanes<double>(out.tensor(), tensorOf(lanes), summed, sumOf<double>);
  }
};

Grouping byLayer(const Args& args) {
  const int64_t width = elementCount(args.integers("normalized_shape"));
  const Shape& sizes = args.tensor("input").sizes();
  return {{elementCount({sizes.begin(), sizes.end() - std::ssize(args.sizes("normalized_shape"))}),
           width},
          {1},
          {1, width}};
}

Grouping inGroups(int64_t batch, int64_t groups, int64_t channels, int64_t area) {
  return {{batch, groups, channels / groups, area}, {2, 3}, {1, groups, channels / groups, 1}};
}

Grouping byGroup(const Args& args) {
  return inGroups(args.integer("N"), args.integer("group"), args.integer("C"), args.integer("HxW"));
}

Grouping byGroupCount(const Args& args) {
  const Shape& sizes = args.tensor("input").sizes();
  return inGroups(sizes[0], args.integer("num_groups"), sizes[1],
                  elementCount({sizes.begin() + 2, sizes.end()}));
}

Grouping byChannel(const Args& args) {
  const Shape& sizes = args.tensor("input").sizes();
  return {{sizes[0], sizes[1], elementCount({sizes.begin() + 2, sizes.end()})},
          {0, 2},
          {1, sizes[1], 1}};
}

// One entry for each lane.
struct Statistics {
  std::vector<double> means;
  std::vector<double> variances;
};

Statistics statisticsOf(Lanes<double>& lanes) {
  Statistics found;
  for (int64_t lane = 0; lane < lanes.count; ++lane) {
    found.means.push_back(lanes.length == 0 ? 0 : meanOf(lanes[lane]));
    found.variances.push_back(varianceOf(lanes[lane], 0));
  }
  return found;
}

std::vector<double> scalesOf(const Args& args, std::vector<double> variances) {
  const double epsilon = args.scalar("eps").real();
  for (double& variance : variances) variance = 1 / std::sqrt(variance + epsilon);
  return variances;
}

void standardise(Lanes<double>& lanes, const std::vector<double>& means,
                 const std::vector<double>& scales) {
  for (int64_t lane = 0; lane < lanes.count; ++lane)
    for (double& x : lanes[lane]) x = (x - means[lane]) * scales[lane];
}

// Fills the result, and the means and scales where the op returns any.
void normalise(const Args& args, const Grouping& grouping, Lanes<double> lanes,
               const Statistics& statistics, const std::vector<Value>& outs) {
  const std::vector<double> scales = scalesOf(args, statistics.variances);
  standardise(lanes, statistics.means, scales);
  const Lanes<double> weight = grouping.parameter(args, "weight", 1);
  const Lanes<double> bias = grouping.parameter(args, "bias", 0);
  for (size_t i = 0; i < lanes.values.size(); ++i)
    lanes.values[i] = lanes.values[i] * weight.values[i] + bias.values[i];
  grouping.storeTo(outs[0], lanes);
  if (outs[1].tensor().count() == 0) return;
  store(outs[1].tensor(), statistics.means);
  store(outs[2].tensor(), scales);
}

Kernel forwardKernel(Grouping (*groupingOf)(const Args&)) {
  return referenceOfTuple([=](const Args& args, const std::vector<Value>& outs) {
    const Grouping grouping = groupingOf(args);
    Lanes<double> lanes = grouping.lanesOf(args.tensor("input"));
    const Statistics statistics = statisticsOf(lanes);
    normalise(args, grouping, std::move(lanes), statistics, outs);
  });
}

// Statistics that were taken from the input pass on a share of the gradient; running ones do not.
enum class Source : uint8_t { Input, Running };

void storeGradients(const Args& args, const Grouping& grouping, const std::vector<double>& means,
                    const std::vector<double>& scales, Source source,
                    const std::vector<Value>& outs) {
  Lanes<double> standard = grouping.lanesOf(args.tensor("input"));
  standardise(standard, means, scales);
  Lanes<double> gradient = grouping.lanesOf(args.tensor("grad_out"));
  grouping.sumTo(outs[2], gradient);
  Lanes<double> products = standard;
  for (size_t i = 0; i < products.values.size(); ++i) products.values[i] *= gradient.values[i];
  grouping.sumTo(outs[1], products);

  const Lanes<double> weight = grouping.parameter(args, "weight", 1);
  for (size_t i = 0; i < weight.values.size(); ++i) {
    gradient.values[i] *= weight.values[i];
    products.values[i] *= weight.values[i];
  }
  for (int64_t lane = 0; lane < gradient.count; ++lane) {
    const double shift = source == Source::Input ? meanOf(gradient[lane]) : 0;
    const double tilt = source == Source::Input ? meanOf(products[lane]) : 0;
    for (int64_t i = 0; i < gradient.length; ++i) {
      // With running statistics the input plays no part, not even a NaN in it.
      const double lean = source == Source::Input ? standard[lane][i] * tilt : 0;
      gradient[lane][i] = (gradient[lane][i] - shift - lean) * scales[lane];
    }
  }
  grouping.storeTo(outs[0], gradient);
}

Kernel backwardKernel(Grouping (*groupingOf)(const Args&)) {
  return referenceOfTuple([=](const Args& args, const std::vector<Value>& outs) {
    storeGradients(args, groupingOf(args), load<double>(args.tensor("mean")),
                   load<double>(args.tensor("rstd")), Source::Input, outs);
  });
}

// Checks the sizes of the parameters, and gives their dtype: the input's, or float32 beside a
// narrower input.
DType parameterDtype(Infer& in, const Sizes& sizes) {
  std::optional<DType> found;
  const DType own = in.floats("input").dtype;
  for (const std::string_view name : {"weight", "bias", "running_mean", "running_var"}) {
    if (!in.has(name)) continue;
    const TensorType& parameter = in.tensor(name);
    in.requireSameSizes(parameter.sizes, sizes);
    in.require(parameter.dtype == found.value_or(parameter.dtype) &&
                   (parameter.dtype == own || parameter.dtype == arithmeticDtype(own)),
               "the parameters must all have the input's dtype, or all float32");
    found = parameter.dtype;
  }
  return found.value_or(own);
}

Type gradientTypes(Infer& in, const TensorType& ofInput, const Sizes& parameters,
                   const Expr& lanes) {
  in.requireSameSizes(in.floats("grad_out").sizes, in.tensor("input").sizes);
  const bool readsSaved = !in.has("train") || in.flag("train");
  for (const std::string_view name : {"mean", "rstd", "save_mean", "save_invstd"})
    if (readsSaved && in.schema().indexOf(name) >= 0)
      in.requireEqual(in.floats(name).count(), lanes);
  const TensorType ofParameter{parameterDtype(in, parameters), parameters};
  const std::vector<bool> wanted = in.flags("output_mask");
  in.require(wanted.size() == 3, "'output_mask' must have three entries");
  return std::vector<Type>{wanted[0] ? ofInput : Type::none(),
                           wanted[1] ? ofParameter : Type::none(),
                           wanted[2] ? ofParameter : Type::none()};
}

// The sizes of the statistics.
Sizes layerSizes(Infer& in) {
  Sizes sizes = in.tensor("input").sizes;
  const Sizes last = in.sizes("normalized_shape");
  in.require(!last.empty() && last.size() <= sizes.size(),
             "'normalized_shape' must give the last sizes of the input");
  in.requireSameSizes({sizes.end() - std::ssize(last), sizes.end()}, last);
  std::fill(sizes.end() - std::ssize(last), sizes.end(), 1);
  return sizes;
}

Sizes groupSizes(Infer& in) {
  in.require(in.tensor("input").rank() >= 2, "the input must be of rank 2 at least");
  in.requireAtMost(1, in.size("group"));
  in.requireEqual(mod(in.size("C"), in.size("group")), 0);
  in.requireEqual(in.size("N"), in.tensor("input").dim(0));
  in.requireEqual(in.size("N") * in.size("C") * in.size("HxW"), in.tensor("input").count());
  return {in.size("N"), in.size("group")};
}

TensorType plainLikeInput(const Infer& in) {
  return {in.tensor("input").dtype, in.tensor("input").sizes};
}

TensorType imageLikeInput(const Infer& in) {
  const TensorType& input = in.tensor("input");
  return isContiguous(input, in.constraints()) ? plainLikeInput(in)
                                               : inFormatOf(input, input.sizes, in.constraints());
}

Type layerRule(Infer& in) {
  const TensorType statistic{parameterDtype(in, in.sizes("normalized_shape")), layerSizes(in)};
  return std::vector<Type>{plainLikeInput(in), statistic, statistic};
}

std::vector<OpDef> layerAndGroupOps() {
  const std::string three = " -> (Tensor, Tensor, Tensor)";
  const std::string groups = "SymInt N, SymInt C, SymInt HxW, int group, ";
  return {
      {.signature = "aten.native_layer_norm.default(Tensor input, SymInt[] normalized_shape, "
                    "Tensor? weight, Tensor? bias, float eps)" +
                    three,
       .infer = layerRule,
       .reference = forwardKernel(byLayer),
       .samples = {"f32[2,3,19], [19], f32[19], f32[19], 1e-5",
                   "f32[2,3,4]{1,8,2}, [3,4], None, None, 1e-5",
                   "bf16[3,8], [8], f32[8], None, 1e-6"}},
      {.signature = "aten.native_layer_norm_backward.default(Tensor grad_out, Tensor input, "
                    "SymInt[] normalized_shape, Tensor mean, Tensor rstd, Tensor? weight, Tensor? "
                    "bias, bool[3] output_mask)" +
                    three,
       .infer =
           [](Infer& in) {
             return gradientTypes(in, plainLikeInput(in), in.sizes("normalized_shape"),
                                  product(layerSizes(in)));
           },
       .reference = backwardKernel(byLayer),
       .samples =
           {"f32[2,3,5], f32[2,3,5], [5], f32[2,3,1], f32[2,3,1], f32[5], f32[5], [True,True,True]",
            "f32[2,5], f32[2,5], [5], f32[2,1], f32[2,1], None, None, [True,False,False]"}},
      {.signature = "aten.native_group_norm.default(Tensor input, Tensor? weight, Tensor? bias, " +
                    groups + "float eps)" + three,
       .infer =
           [](Infer& in) {
             const TensorType statistic{parameterDtype(in, {in.size("C")}), groupSizes(in)};
             return std::vector<Type>{imageLikeInput(in), statistic, statistic};
           },
       .reference = forwardKernel(byGroup),
       .samples = {"f32[2,6,3,2], f32[6], f32[6], 2, 6, 6, 3, 1e-5",
                   "f32[1,4,2,2]{16,1,8,4}, None, None, 1, 4, 4, 2, 1e-5"}},
      {.signature = "aten.native_group_norm_backward.default(Tensor grad_out, Tensor input, Tensor "
                    "mean, Tensor rstd, Tensor? weight, " +
                    groups + "bool[3] output_mask)" + three,
       .infer =
           [](Infer& in) {
             return gradientTypes(in, imageLikeInput(in), {in.size("C")}, product(groupSizes(in)));
           },
       .reference = backwardKernel(byGroup),
       .samples =
           {"f32[2,6,5], f32[2,6,5], f32[2,3], f32[2,3], f32[6], 2, 6, 5, 3, [True,True,True]"}},
  };
}

Expr channelsOf(const Infer& in) {
  in.require(in.tensor("input").rank() >= 2, "the input must be of rank 2 at least");
  return in.tensor("input").dim(1);
}

bool returnsRunning(const Operands& call) {
  return call.schema().name.ends_with("_functional.default");
}

Type batchRule(Infer& in) {
  const TensorType statistic{parameterDtype(in, {channelsOf(in)}), {channelsOf(in)}};
  in.require(in.has("running_mean") == in.has("running_var") &&
                 (in.flag("training") || in.has("running_mean")),
             "it needs both running statistics, or to be training");
  if (in.flag("training")) in.requireAtMost(1, in.tensor("input").count());
  const TensorType saved = in.flag("training") ? statistic : TensorType{statistic.dtype, {0}};
  std::vector<Type> types{imageLikeInput(in), saved, saved};
  if (returnsRunning(in)) types.resize(5, statistic);
  return types;
}

void batchKernel(const Args& args, const std::vector<Value>& outs) {
  const Grouping grouping = byChannel(args);
  Lanes<double> lanes = grouping.lanesOf(args.tensor("input"));
  const auto count = static_cast<double>(lanes.length);
  const bool training = args.flag("training");
  Statistics running;
  if (args.has("running_mean"))
    running = {load<double>(args.tensor("running_mean")), load<double>(args.tensor("running_var"))};
  const Statistics used = training ? statisticsOf(lanes) : running;
  normalise(args, grouping, std::move(lanes), used, outs);

  const double momentum = args.scalar("momentum").real();
  for (size_t i = 0; training && i < running.means.size(); ++i) {
    running.means[i] += momentum * (used.means[i] - running.means[i]);
    running.variances[i] +=
        momentum * (used.variances[i] * count / (count - 1) - running.variances[i]);
  }
  if (!returnsRunning(args) && !(training && args.has("running_mean"))) return;
  store(returnsRunning(args) ? outs[3].tensor() : args.tensor("running_mean"), running.means);
  store(returnsRunning(args) ? outs[4].tensor() : args.tensor("running_var"), running.variances);
}

OpDef batchNorm(const std::string& name, const std::string& middle,
                const std::vector<std::string>& arguments) {
  OpDef def{.signature = "aten." + name + "(Tensor input, Tensor? weight, Tensor? bias, " + middle +
                         ", float momentum, float eps) -> (Tensor, Tensor, Tensor)",
            .infer = batchRule,
            .reference = referenceOfTuple(batchKernel)};
  for (const std::string& given : arguments) {
    def.samples.push_back("f32[2,3,4,2], f32[3], f32[3], " + given + ", 0.1, 1e-5");
    def.samples.push_back("f32[2,3,2,2]{12,1,6,3}, None, None, " + given + ", 0.5, 1e-3");
  }
  return def;
}

OpDef batchGradients() {
  return {
      .signature =
          "aten.native_batch_norm_backward.default(Tensor grad_out, Tensor input, Tensor? weight, "
          "Tensor? running_mean, Tensor? running_var, "
          "Tensor? save_mean, Tensor? save_invstd, bool train, float eps, bool[3] output_mask) -> "
          "(Tensor, Tensor, Tensor)",
      .infer =
          [](Infer& in) {
            return gradientTypes(in, imageLikeInput(in), {channelsOf(in)}, channelsOf(in));
          },
      .reference = referenceOfTuple([](const Args& args, const std::vector<Value>& outs) {
        const auto given = [&](std::string_view name) { return load<double>(args.tensor(name)); };
        if (args.flag("train"))
          return storeGradients(args, byChannel(args), given("save_mean"), given("save_invstd"),
                                Source::Input, outs);
        storeGradients(args, byChannel(args), given("running_mean"),
                       scalesOf(args, given("running_var")), Source::Running, outs);
      }),
      .samples = {"f32[2,3,4], f32[2,3,4], f32[3], None, None, f32[3], f32[3], True, 1e-5, "
                  "[True,True,True]",
                  "f32[2,3,4], f32[2,3,4], f32[3], f32[3], f32[3], None, None, False, 1e-5, "
                  "[True,True,False]"},
  };
}

Type groupCountRule(Infer& in) {
  const Expr groups = in.size("num_groups");
  in.requireAtMost(1, groups);
  in.requireEqual(mod(channelsOf(in), groups), 0);
  const TensorType statistic{parameterDtype(in, {channelsOf(in)}),
                             {in.tensor("input").dim(0), groups}};
  return std::vector<Type>{imageLikeInput(in), statistic, statistic};
}

// As torch.export and TorchScript spell them, without the statistics.
void addPlainForms(std::vector<OpDef>& ops) {
  const std::string affine = "Tensor? weight=None, Tensor? bias=None, float eps=1e-05, ";
  ops.push_back(oneResultOf(
      0, {.signature = "aten.layer_norm.default(Tensor input, SymInt[] normalized_shape, " +
                       affine + "bool cudnn_enable=True) -> Tensor",
          .infer = layerRule,
          .reference = forwardKernel(byLayer),
          .samples = {"f32[2,3,19], [19], f32[19], f32[19]", "f32[2,3,4]{1,8,2}, [3,4]"}}));
  ops.push_back(oneResultOf(
      0, {.signature = "aten.group_norm.default(Tensor input, int num_groups, " + affine +
                       "bool cudnn_enabled=True) -> Tensor",
          .infer = groupCountRule,
          .reference = forwardKernel(byGroupCount),
          .samples = {"f32[2,6,3,2], 3, f32[6], f32[6]", "f32[1,4,2,2]{16,1,8,4}, 2"}}));
  ops.push_back(oneResultOf(
      0, {.signature = "aten.batch_norm.default(Tensor input, Tensor? weight, Tensor? bias, "
                       "Tensor(a!)? running_mean, Tensor(b!)? running_var, bool training, float "
                       "momentum, float eps, bool cudnn_enabled) -> Tensor",
          .infer = batchRule,
          .reference = referenceOfTuple(batchKernel),
          .samples = {"f32[2,3,4,2], f32[3], f32[3], f32[3], f32[3], False, 0.1, 1e-5, True",
                      "f32[4,3], None, None, f32[3], f32[3], True, 0.1, 1e-5, True"}}));
}

}  // namespace

std::vector<OpDef> normalisationOps() {
  const std::string running = "f32[3], f32[3]";
  const std::string read = "Tensor running_mean, Tensor running_var";
  std::vector<OpDef> ops = layerAndGroupOps();
  ops.push_back(batchNorm("native_batch_norm.default",
                          "Tensor(a!)? running_mean, Tensor(b!)? running_var, bool training",
                          {running + ", True", running + ", False", "None, None, True"}));
  ops.push_back(batchNorm("_native_batch_norm_legit.default",
                          "Tensor(a!) running_mean, Tensor(b!) running_var, bool training",
                          {running + ", True"}));
  ops.push_back(batchNorm("_native_batch_norm_legit.no_stats", "bool training", {"True"}));
  ops.push_back(batchNorm("_native_batch_norm_legit_no_training.default", read, {running}));
  ops.push_back(batchNorm("_native_batch_norm_legit_functional.default", read + ", bool training",
                          {running + ", True"}));
  ops.push_back(batchGradients());
  addPlainForms(ops);
  return ops;
}

}  // namespace pith::inline core
