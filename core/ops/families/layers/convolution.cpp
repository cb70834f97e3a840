// Convolutions of 1 to 3 spatial axes: grouped, dilated, transposed, and their gradients.
#include <fmt/core.h>

#include <utility>

#include "core/ops/families/families.h"
#include "core/ops/families/reducing/reducing.h"
#include "core/ops/infer/layouts.h"
#include "core/ops/kernels/convolve.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

bool isTransposed(const Operands& call) {
  return call.flag("transposed") || contains(call.schema().name, "transpose");
}

Expr outputExtent(const Infer& in, int64_t axis) {
  const TensorType& input = in.tensor("input");
  const auto option = [&](std::string_view name, int64_t least) {
    const int64_t value = in.integers(name, input.rank() - 2)[axis - 2];
    in.requireAtMost(least, value);
    return value;
  };
  const int64_t stride = option("stride", 1);
  const Expr padding = option("padding", 0);
  const int64_t dilation = option("dilation", 1);
  in.requireAtMost(1, in.tensor("weight").dim(axis));
  const Expr reach = (in.tensor("weight").dim(axis) - 1) * dilation + 1;
  if (!isTransposed(in)) {
    in.requireAtMost(reach, input.dim(axis) + 2 * padding);
    return floorDiv(input.dim(axis) + 2 * padding - reach, stride) + 1;
  }
  const int64_t extra = option("output_padding", 0);
  in.require(extra < std::max(stride, dilation),
             "'output_padding' must be less than the stride or the dilation");
  const Expr extent = (input.dim(axis) - 1) * stride + reach + extra - 2 * padding;
  in.requireAtMost(1, extent);
  return extent;
}

Sizes outputSizes(const Infer& in) {
  const TensorType& input = in.tensor("input");
  in.require(input.rank() >= 3 && input.rank() <= 5, "the input must be of rank 3, 4 or 5");
  const TensorType& weight = in.tensor("weight", Rank{input.rank()});
  in.require(in.sameDtype(input, weight) != DType::Bool, "it is not defined for bool");
  const Expr groups = in.size("groups");
  in.requireAtMost(1, groups);
  in.requireAtMost(groups, weight.dim(0));
  in.requireEqual(mod(weight.dim(0), groups), 0);
  const bool transposed = isTransposed(in);
  in.requireEqual(input.dim(1), transposed ? weight.dim(0) : weight.dim(1) * groups);
  Sizes sizes{input.dim(0), transposed ? weight.dim(1) * groups : weight.dim(0)};
  for (int64_t axis = 2; axis < input.rank(); ++axis) sizes.push_back(outputExtent(in, axis));
  return sizes;
}

// Either operand being channels-last makes every result so. PyTorch has no such kernel for three
// spatial axes in float64.
TensorType resultOfSizes(const Infer& in, const Sizes& sizes) {
  const TensorType& input = in.tensor("input");
  const bool hasKernel =
      input.rank() == 4 || input.dtype != DType::F64 || in.precision() == Precision::Widened;
  if (hasKernel && (looksChannelsLast(input, in.constraints()) ||
                    looksChannelsLast(in.tensor("weight"), in.constraints())))
    return {input.dtype, sizes, channelsLastStrides(sizes)};
  return {input.dtype, sizes};
}

// The three arrays are left for the caller to fill.
template <typename T>
Convolution<T> problemOf(const Args& args, const Shape& outputSizes) {
  const Tensor& weight = args.tensor("weight");
  const auto spatial = [](const Shape& sizes) { return Shape(sizes.begin() + 2, sizes.end()); };
  const int64_t count = weight.rank() - 2;
  Window window{spatial(args.tensor("input").sizes()),
                spatial(outputSizes),
                spatial(weight.sizes()),
                args.integers("stride", count),
                args.integers("padding", count),
                args.integers("dilation", count)};
  if (isTransposed(args)) std::swap(window.input, window.output);
  const int64_t groups = args.integer("groups");
  return {window, outputSizes[0], groups, weight.size(1), weight.size(0) / groups};
}

Type convolutionRule(Infer& in) {
  const Sizes sizes = outputSizes(in);
  if (in.has("bias")) {
    in.sameDtype(in.tensor("input"), in.tensor("bias"));
    in.requireEqual(in.tensor("bias", Rank{1}).dim(0), sizes[1]);
  }
  return resultOfSizes(in, sizes);
}

template <typename T>
void convolutionKernel(const Args& args, const Tensor& out) {
  Convolution<T> problem = problemOf<T>(args, out.sizes());
  const bool transposed = isTransposed(args);
  std::vector<T>& result = transposed ? problem.image : problem.features;
  (transposed ? problem.features : problem.image) = load<T>(args.tensor("input"));
  problem.weights = load<T>(args.tensor("weight"));
  result.resize(out.count());
  if (args.has("bias")) {
    const Tensor& bias = args.tensor("bias");
    Shape strides(out.rank());
    strides[1] = bias.strides()[0];
    result = load<T>(bias.view(out.sizes(), strides, bias.offset()));
  }
  convolve(problem, transposed ? Unknown::Image : Unknown::Features);
  store(out, result);
}

OpDef convolution() {
  return {
      .signature =
          "aten.convolution.default(Tensor input, Tensor weight, Tensor? bias, "
          "SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, "
          "SymInt[] output_padding, SymInt groups) -> Tensor",
      .infer = convolutionRule,
      .reference = reference([](const Args& args, const Tensor& out) {
        withWideType(out.dtype(), [&]<typename T>(T) { convolutionKernel<T>(args, out); });
      }),
      .samples =
          {"f32[2,3,7,6], f32[4,3,3,2], f32[4], [2,1], [1,0], [1,2], False, [0,0], 1",
           "f32[1,4,9], f32[6,2,3], None, [2], [2], [1], False, [0], 2",
           "f32[2,4,3,4], f32[4,3,3,2], f32[6], [2,2], [1,0], [1,1], True, [1,0], 2",
           "f32[1,2,4,4,3], f32[3,2,2,3,1], None, [1], [1], [1], False, [0], 1",
           "f32[2,3,5,5]{75,1,15,3}, f32[3,1,3,3], None, [1,1], [1,1], [1,1], False, [0,0], 3",
           "f64[1,8,12,12], f64[8,8,3,3], f64[8], [1,1], [1,1], [1,1], False, [0,0], 1"},
  };
}

// As torch.export and TorchScript spell it.
OpDef plainConvolution(int64_t axes, std::string sample) {
  OpDef def = convolution();
  def.signature = fmt::format(
      "aten.conv{0}d.default(Tensor input, Tensor weight, Tensor? bias=None, SymInt[{0}] stride=1, "
      "SymInt[{0}] padding=0, SymInt[{0}] dilation=1, SymInt groups=1) -> Tensor",
      axes);
  def.infer = [axes](Infer& in) {
    if (in.tensor("input").rank() == axes + 1)
      throw Unsupported("the built-in back ends convolve only batches");
    in.tensor("input", Rank{axes + 2});
    return convolutionRule(in);
  };
  def.samples = {std::move(sample)};
  return def;
}

OpDef plainTransposedConvolution(int64_t axes, std::string sample) {
  OpDef def = plainConvolution(axes, std::move(sample));
  def.signature = fmt::format(
      "aten.conv_transpose{0}d.{1}(Tensor input, Tensor weight, Tensor? bias=None, SymInt[{0}] "
      "stride=1, SymInt[{0}] padding=0, SymInt[{0}] output_padding=0, SymInt groups=1, SymInt[{0}] "
      "dilation=1) -> Tensor",
      axes, axes == 1 ? "default" : "input");
  return def;
}

// The last four options only choose among cuDNN's algorithms.
OpDef tracedConvolution() {
  OpDef def = convolution();
  def.signature =
      "aten._convolution.default(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, "
      "SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt "
      "groups, bool benchmark, bool deterministic, bool cudnn_enabled, bool allow_tf32) -> Tensor";
  for (std::string& sample : def.samples) sample += ", False, False, True, True";
  return def;
}

Type gradientsRule(Infer& in) {
  const Sizes sizes = outputSizes(in);
  const DType dtype = in.sameDtype(in.floats("grad_output"), in.tensor("input"));
  in.requireSameSizes(in.tensor("grad_output").sizes, sizes);
  const std::vector<bool> wanted = in.flags("output_mask");
  in.require(wanted.size() == 3, "'output_mask' must have three entries");
  std::vector<Type> gradients{resultOfSizes(in, in.tensor("input").sizes),
                              resultOfSizes(in, in.tensor("weight").sizes),
                              TensorType{dtype, {sizes[1]}}};
  for (size_t i = 0; i < 3; ++i)
    if (!wanted[i]) gradients[i] = Type::none();
  return gradients;
}

void gradientsKernel(const Args& args, const std::vector<Value>& outs) {
  const Tensor& gradient = args.tensor("grad_output");
  if (outs[2].isTensor()) {
    std::vector<int64_t> axes{0};
    for (int64_t axis = 2; axis < gradient.rank(); ++axis) axes.push_back(axis);
    reduceLanes<double>(outs[2].tensor(), gradient, axes, sumOf<double>);
  }
  Convolution<double> problem = problemOf<double>(args, gradient.sizes());
  const bool transposed = isTransposed(args);
  std::vector<double>& inputSide = transposed ? problem.features : problem.image;
  (transposed ? problem.image : problem.features) = load<double>(gradient);
  if (outs[0].isTensor()) {
    problem.weights = load<double>(args.tensor("weight"));
    inputSide.resize(args.tensor("input").count());
    convolve(problem, transposed ? Unknown::Features : Unknown::Image);
    store(outs[0].tensor(), std::exchange(inputSide, {}));
  }
  if (outs[1].isTensor()) {
    inputSide = load<double>(args.tensor("input"));
    problem.weights.assign(args.tensor("weight").count(), 0);
    convolve(problem, Unknown::Weights);
    store(outs[1].tensor(), problem.weights);
  }
}

OpDef gradients() {
  return {
      .signature =
          "aten.convolution_backward.default(Tensor grad_output, Tensor input, "
          "Tensor weight, SymInt[]? bias_sizes, SymInt[] stride, SymInt[] padding, "
          "SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, "
          "bool[3] output_mask) -> (Tensor, Tensor, Tensor)",
      .infer = gradientsRule,
      .reference = referenceOfTuple(gradientsKernel),
      .samples = {"f32[2,4,4,4], f32[2,3,7,6], f32[4,3,3,2], [4], [2,1], [1,0], [1,2], False, "
                  "[0,0], 1, [True,True,True]",
                  "f32[2,6,6,8], f32[2,4,3,4], f32[4,3,3,2], [6], [2,2], [1,0], [1,1], True, "
                  "[1,0], 2, [True,True,True]",
                  "f32[1,6,6], f32[1,4,9], f32[6,2,3], [0], [2], [2], [1], False, [0], 2, "
                  "[True,True,False]",
                  "f64[1,8,12,12], f64[1,8,12,12], f64[8,8,3,3], [0], [1,1], [1,1], [1,1], False, "
                  "[0,0], 1, [False,True,False]"},
  };
}

}  // namespace

std::vector<OpDef> convolutionOps() {
  return {convolution(),
          gradients(),
          tracedConvolution(),
          plainTransposedConvolution(1, "f32[1,4,5], f32[4,2,3], None, [2], [1], [1], 2"),
          plainTransposedConvolution(2, "f32[2,3,4,3], f32[3,2,2,2], f32[2], [2,2]"),
          plainTransposedConvolution(3, "f32[1,2,2,3,2], f32[2,3,2,1,2]"),
          plainConvolution(1, "f32[1,4,9], f32[6,2,3], None, [2], [2], [1], 2"),
          plainConvolution(2, "f32[2,3,7,6], f32[4,3,3,2], f32[4]"),
          plainConvolution(3, "f32[1,2,4,4,3], f32[3,2,2,3,1], None, [2,1,1], [1,0,0]")};
}

}  // namespace pith::inline core
