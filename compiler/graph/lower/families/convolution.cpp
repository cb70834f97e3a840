
#include <algorithm>
#include "compiler/graph/lower/families/families.h"
#include "compiler/graph/lower/families/terms.h"

namespace pith::compiler {
namespace {

// A plain convolution's three tensors. Each can be had from the other two, and a transposed
// convolution is the same with input and output exchanged.
class Convolution {
 public:
  Convolution(const Call& call, Sizes input, Sizes weight, Sizes output)
      : input_(std::move(input)), weight_(std::move(weight)), output_(std::move(output)) {
    const int64_t rank = std::ssize(weight_) - 2;
    geometry_ = {call.integers("stride", rank), call.integers("padding", rank),
                 call.integers("dilation", rank), call.integer("groups")};
    // Library convolutions cannot make the rows that output padding adds beyond one stride.
    for (int64_t i = 0; i < rank; ++i) {
      const int64_t reach = geometry_.dilation[i] * (weight_[i + 2].hint() - 1) + 1;
      const int64_t room = input_[i + 2].hint() + 2 * geometry_.padding[i] - reach;
      isRegular_ &= room / geometry_.stride[i] + 1 == output_[i + 2].hint();
    }
  }

  Val output(Val input, Val weight) const {
    if (usesMatrices(input, true))
      return fromRows(matrixProduct(windowRows(input), permute(weightRows(weight), {1, 0})),
                      output_);
    if (usesLibrary(input))
      return library(LibraryOp::Convolution, input, weight, output_, geometry_);
    std::vector<int64_t> axes = windowAxes();
    axes.push_back(kInChannel);
    return reshape(reduce(spreadInput(input) * spreadWeight(weight), Fn::Add, axes), output_);
  }

  Val inputGradient(Val output, Val weight) const {
    if (usesMatrices(output, isPointwise()))
      return fromRows(matrixProduct(pixelRows(output), weightRows(weight)), input_);
    if (usesLibrary(output))
      return library(LibraryOp::ConvolutionInputGrad, output, weight, input_, geometry_);
    const Val shares =
        reduce(spreadOutput(output) * spreadWeight(weight), Fn::Add, {kOutChannel}, true);
    return scatter(output.builder->constant(output.dtype(), 0, input_), shares, inputMap(), {},
                   Fn::Add);
  }

  Val weightGradient(Val output, Val input) const {
    // The library's long sums are made in parts.
    if (usesMatrices(output, pixels().isConstant() && pixels().hint() <= 4096))
      return reshape(matrixProduct(permute(pixelRows(output), {1, 0}), windowRows(input)), weight_);
    if (usesLibrary(output))
      return library(LibraryOp::ConvolutionWeightGrad, output, input, weight_, geometry_);
    std::vector<int64_t> axes = axisRange(kPosition, rank());
    axes.push_back(kBatch);
    return reshape(reduce(spreadOutput(output) * spreadInput(input), Fn::Add, axes), weight_);
  }

 private:
  // The axes of the domain of all products; output positions and then the window follow.
  static constexpr int64_t kBatch = 0;
  static constexpr int64_t kGroup = 1;
  static constexpr int64_t kOutChannel = 2;
  static constexpr int64_t kInChannel = 3;
  static constexpr int64_t kPosition = 4;

  int64_t rank() const { return std::ssize(weight_) - 2; }
  bool usesLibrary(Val operand) const { return operand.dtype() == DType::F32 && isRegular_; }

  Expr pixels() const { return output_[0] * product({output_.begin() + 2, output_.end()}); }
  Expr windowSize() const { return product({weight_.begin() + 2, weight_.end()}); }
  bool isPointwise() const {
    return windowSize() == 1 && std::ranges::count(geometry_.stride, 1) == rank() &&
           std::ranges::count(geometry_.padding, 0) == rank();
  }

  // The library copies the weights into a layout of its own on every run. A matrix product takes
  // them as they are, which wins where they outweigh the windows, or those are single pixels.
  bool usesMatrices(Val operand, bool isPossible) const {
    const bool isWorthwhile = windowSize() == 1 || 2 * pixels().hint() <= weight_[0].hint();
    return isPossible && isWorthwhile && usesLibrary(operand) && geometry_.groups == 1 &&
           product(weight_).hint() > 0 && product(input_).hint() > 0 &&
           operand.builder->allow("convolve-by-matmul");
  }

  Val weightRows(Val weight) const {
    return reshape(weight, {weight_[0], weight_[1] * windowSize()});
  }

  Val pixelRows(Val output) const {
    return reshape(moveAxis(output, 1, rank() + 1), {pixels(), output_[1]});
  }

  Val fromRows(Val rows, Sizes sizes) const {
    std::rotate(sizes.begin() + 1, sizes.begin() + 2, sizes.end());
    return moveAxis(reshape(rows, sizes), rank() + 1, 1);
  }

  // A row for each pixel of the output, with all that it is made from.
  Val windowRows(Val input) const {
    std::vector<int64_t> order = axisRange(0, std::ssize(domain()));
    std::rotate(order.begin() + kInChannel, order.begin() + kPosition, order.end() - rank());
    const Val windows = permute(slice(spreadInput(input), kOutChannel, 0, 1), order);
    return reshape(windows, {pixels(), weight_[1] * windowSize()});
  }

  std::vector<int64_t> windowAxes() const { return axisRange(kPosition + rank(), rank()); }

  Sizes domain() const {
    Sizes sizes = {input_[0], geometry_.groups, floorDiv(weight_[0], geometry_.groups), weight_[1]};
    sizes.insert(sizes.end(), output_.begin() + 2, output_.end());
    sizes.insert(sizes.end(), weight_.begin() + 2, weight_.end());
    return sizes;
  }

  Expr outChannel(const Sizes& at) const {
    return at[kGroup] * domain()[kOutChannel] + at[kOutChannel];
  }

  IndexMap inputMap() const {
    const Sizes at = coordinates(domain());
    IndexMap map{{at[kBatch], at[kGroup] * weight_[1] + at[kInChannel]}};
    for (int64_t i = 0; i < rank(); ++i) {
      const Expr position = at[kPosition + i] * geometry_.stride[i] - geometry_.padding[i] +
                            at[kPosition + rank() + i] * geometry_.dilation[i];
      map.targets.push_back(position);
      map.conditions.insert(map.conditions.end(), {position, input_[i + 2] - 1 - position});
    }
    return map;
  }

  Val spreadInput(Val input) const { return gather(input, domain(), inputMap(), {}); }

  Val spreadWeight(Val weight) const {
    const Sizes at = coordinates(domain());
    Sizes targets = {outChannel(at), at[kInChannel]};
    targets.insert(targets.end(), at.end() - rank(), at.end());
    return reindex(weight, domain(), targets);
  }

  Val spreadOutput(Val output) const {
    const Sizes at = coordinates(domain());
    Sizes targets = {at[kBatch], outChannel(at)};
    targets.insert(targets.end(), at.begin() + kPosition, at.end() - rank());
    return reindex(output, domain(), targets);
  }

  Sizes input_;
  Sizes weight_;
  Sizes output_;
  ConvolutionGeometry geometry_;
  bool isRegular_ = true;
};

Lowered forward(Call& call) {
  const Val input = working(call, "input");
  const Val weight = working(call, "weight");
  const Sizes& sizes = call.result().sizes;
  const Val result =
      call.flag("transposed") || call.schema().name.starts_with("aten.conv_transpose")
          ? Convolution(call, sizes, weight.sizes(), input.sizes()).inputGradient(input, weight)
          : Convolution(call, input.sizes(), weight.sizes(), sizes).output(input, weight);
  if (!call.has("bias")) return result;
  Sizes channels(sizes.size() - 1, 1);
  channels[0] = sizes[1];
  return result + reshape(working(call, "bias"), channels);
}

Lowered backward(Call& call) {
  const Val gradient = working(call, "grad_output");
  const Val input = working(call, "input");
  const Val weight = working(call, "weight");
  std::vector<int64_t> allButChannels = axisRange(1, gradient.rank() - 1);
  allButChannels[0] = 0;
  const Val bias = reduce(gradient, Fn::Add, allButChannels);

  // Gradients that the mask leaves out are never used, and so are dropped.
  if (call.flag("transposed")) {
    const Convolution plain(call, gradient.sizes(), weight.sizes(), input.sizes());
    return std::vector<Lowered>{plain.output(gradient, weight),
                                plain.weightGradient(input, gradient), bias};
  }
  const Convolution plain(call, input.sizes(), weight.sizes(), gradient.sizes());
  return std::vector<Lowered>{plain.inputGradient(gradient, weight),
                              plain.weightGradient(gradient, input), bias};
}

}  // namespace

std::vector<LoweringDef> convolutionLowerings() {
  return {{{"aten.convolution", "aten._convolution", "aten.conv1d", "aten.conv2d", "aten.conv3d",
            "aten.conv_transpose1d", "aten.conv_transpose2d", "aten.conv_transpose3d"},
           forward},
          {{"aten.convolution_backward.default"}, backward}};
}

}  // namespace pith::compiler
