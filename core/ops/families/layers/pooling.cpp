// The greatest or the mean of each window of an image, for windows that slide or that adapt to
// the size of the result.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/ops/derived_forms.h"
#include "core/ops/families/families.h"
#include "core/ops/families/movement/sliding.h"
#include "core/ops/infer/layouts.h"
#include "core/ops/kernels/resample.h"
#include "core/ops/kernels/wide.h"
#include "core/ops/kernels/window.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

bool isAdaptive(const Operands& call) { return !call.has("kernel_size"); }

Sizes pooledSizes(Infer& in, int64_t axes) {
  Sizes sizes = in.tensor("self").sizes;
  const int64_t first = std::ssize(sizes) - axes;
  in.require(first == 1 || first == 2, "the tensor has the wrong rank");
  for (int64_t axis = first - 1; axis < std::ssize(sizes); ++axis) in.requireAtMost(1, sizes[axis]);
  for (int64_t i = 0; i < axes; ++i) {
    Expr& size = sizes[first + i];
    if (!isAdaptive(in)) {
      const Window window = geometryOf(in, axes);
      in.require(window.padding[i] <= window.kernel[i] / 2,
                 "the padding must be at most half the kernel");
      size = placesAlong(in, window, i, size);
    } else if (in.has("grad_output")) {
      size = in.tensor("grad_output", Rank{std::ssize(sizes)}).dim(first + i);
    } else {
      const Sizes wanted = in.newSizes("output_size");
      in.require(std::ssize(wanted) == axes, "'output_size' has the wrong length");
      size = wanted[i];
    }
  }
  return sizes;
}

TensorType imageOfSizes(const Infer& in, const Sizes& sizes, int64_t axes) {
  const TensorType& self = in.tensor("self");
  const bool keepsFormat = self.rank() == axes + 2 && (axes == 2 || in.has("dilation"));
  return keepsFormat ? inFormatOf(self, sizes, in.constraints()) : TensorType{self.dtype, sizes};
}

Type gradientRule(Infer& in, int64_t axes) {
  const Sizes pooled = pooledSizes(in, axes);
  in.sameDtype(in.floats("grad_output"), in.tensor("self"));
  in.requireSameSizes(in.tensor("grad_output").sizes, pooled);
  if (in.has("indices")) {
    in.require(in.tensor("indices").dtype == DType::I64, "the indices must be int64");
    in.requireSameSizes(in.tensor("indices").sizes, pooled);
  }
  return imageOfSizes(in, in.tensor("self").sizes, axes);
}

Stencil adaptiveStencil(int64_t size, int64_t places) {
  Stencil stencil(places);
  for (int64_t i = 0; i < places; ++i) {
    const int64_t start = i * size / places;
    const int64_t end = ((i + 1) * size + places - 1) / places;
    for (int64_t at = start; at < end; ++at)
      stencil[i].push_back({at, 1 / static_cast<double>(end - start)});
  }
  return stencil;
}

Stencil slidingStencil(const Args& args, const Window& window, int64_t axis, int64_t size,
                       int64_t places) {
  Stencil stencil(places);
  for (int64_t i = 0; i < places; ++i) {
    const int64_t start = i * window.stride[axis] - window.padding[axis];
    for (int64_t k = 0; k < window.kernel[axis]; ++k) {
      const int64_t at = start + k * window.dilation[axis];
      if (at >= 0 && at < size) stencil[i].push_back({at});
    }
    int64_t divisor = std::ssize(stencil[i]);
    if (args.flag("count_include_pad"))
      divisor = std::min(window.kernel[axis], size + window.padding[axis] - start);
    if (args.has("divisor_override")) divisor = axis == 0 ? args.integer("divisor_override") : 1;
    for (Tap& tap : stencil[i]) tap.weight = 1 / static_cast<double>(divisor);
  }
  return stencil;
}

// With the weights of a mean.
std::vector<Stencil> windowsOf(const Args& args, const Shape& pooled, int64_t axes) {
  std::vector<Stencil> stencils;
  for (int64_t i = 0; i < axes; ++i) {
    const int64_t size = args.tensor("self").sizes().end()[i - axes];
    const int64_t places = pooled.end()[i - axes];
    stencils.push_back(isAdaptive(args)
                           ? adaptiveStencil(size, places)
                           : slidingStencil(args, geometryOf(args, axes), i, size, places));
  }
  return stencils;
}

std::vector<int64_t> lastAxes(const Tensor& tensor, int64_t axes) {
  return everySum({{tensor.rank() - axes}, evenSteps(axes, 1)});
}

// The first of the greatest elements of a window wins, but the last NaN. Gives the winners'
// positions within their planes.
Positions storeMaxima(const Args& args, const Tensor& out, int64_t axes) {
  const Tensor& self = args.tensor("self");
  const std::vector<Stencil> stencils = windowsOf(args, out.sizes(), axes);
  const Shape steps = contiguousStrides(Shape{self.sizes().end() - axes, self.sizes().end()});
  const Shape pooled(out.sizes().end() - axes, out.sizes().end());
  std::vector<Positions> windows(elementCount(pooled));
  Index at(axes);
  for (Positions& window : windows) {
    std::vector<Positions> lists(axes);
    for (int64_t i = 0; i < axes; ++i)
      for (const Tap& tap : stencils[i][at[i]]) lists[i].push_back(tap.source * steps[i]);
    window = everySum(lists);
    if (window.empty()) throw InvalidCase("a window covers nothing but padding");
    advance(at, pooled);
  }
  Positions winners;
  withRealType(self.dtype(), [&]<typename T>(T) {
    Lanes<T> planes = loadLanes<T>(self, lastAxes(self, axes));
    std::vector<T> maxima;
    for (int64_t plane = 0; plane < planes.count; ++plane) {
      const std::span<T> x = planes[plane];
      for (const Positions& window : windows) {
        int64_t best = window[0];
        for (const int64_t i : window)
          if (x[i] > x[best] || isNotANumber(x[i])) best = i;
        winners.push_back(best);
        maxima.push_back(x[best]);
      }
    }
    store(out, maxima);
  });
  return winners;
}

Type maximaRule(Infer& in, int64_t axes, DType ofPlaces) {
  const TensorType values = imageOfSizes(in, pooledSizes(in, axes), axes);
  in.require(isFloat(values.dtype) || isInteger(values.dtype), "it takes floats or integers");
  return std::vector<Type>{values, TensorType{ofPlaces, values.sizes, values.strides}};
}

struct Pooling {
  std::string name;
  int64_t axes;
  std::string parameters;  // After `self`.
  // One call: the tensor, its other arguments, and the sizes of its result.
  std::string image;
  std::string arguments;
  std::string pooled;
  std::vector<std::string> moreSamples;

  std::vector<std::string> samples() const {
    std::vector<std::string> all = moreSamples;
    all.push_back(fmt::format("{}, {}", image, arguments));
    return all;
  }

  // The gradients of adaptive ops take no options, and the others' have no defaults.
  OpDef gradient(std::string_view extra, std::string_view extraArgument, Kernel kernel) const {
    const bool adaptive = contains(name, "adaptive");
    return {.signature = fmt::format(
                "aten.{}_backward.default(Tensor grad_output, Tensor self{}{}) -> Tensor", name,
                adaptive ? "" : ", " + parameters, extra),
            .infer = [axes = axes](Infer& in) { return gradientRule(in, axes); },
            .reference = std::move(kernel),
            .samples = {fmt::format("f32{}, {}{}{}", pooled, image,
                                    adaptive ? "" : ", " + arguments, extraArgument)}};
  }
};

void addMaxPool(std::vector<OpDef>& ops, const Pooling& op) {
  const int64_t axes = op.axes;
  ops.push_back({
      .signature =
          "aten." + op.name + ".default(Tensor self, " + op.parameters + ") -> (Tensor, Tensor)",
      .infer = [=](Infer& in) { return maximaRule(in, axes, DType::I64); },
      .reference = referenceOfTuple([=](const Args& args, const std::vector<Value>& outs) {
        store(outs[1].tensor(), storeMaxima(args, outs[0].tensor(), axes));
      }),
      .samples = op.samples(),
  });
  if (const size_t suffix = op.name.find("_with_indices"); suffix != std::string::npos) {
    ops.push_back(oneResultOf(0, ops.back()));
    ops.back().signature = fmt::format("aten.{}.default(Tensor self, {}) -> Tensor",
                                       op.name.substr(0, suffix), op.parameters);
  }
  ops.push_back(op.gradient(
      ", Tensor indices", ", i64" + op.pooled, reference([=](const Args& args, const Tensor& out) {
        Lanes<int64_t> winners = loadLanes<int64_t>(args.tensor("indices"), lastAxes(out, axes));
        const int64_t area = elementCount({out.sizes().end() - axes, out.sizes().end()});
        for (int64_t plane = 0; plane < winners.count; ++plane)
          for (int64_t& winner : winners[plane]) winner = plane * area + checkedIndex(winner, area);
        addElements(out, winners.values, args.tensor("grad_output"));
      })));
}

// The sum wraps round and the quotient is truncated. Through doubles, large values would lose bits.
void storeIntegerMeans(const Tensor& out, const Tensor& self, const std::vector<Stencil>& windows) {
  const int64_t first = out.rank() - std::ssize(windows);
  Index at(out.rank());
  for (int64_t done = 0; done < out.count(); ++done, advance(at, out.sizes())) {
    std::vector<Index> places = {at};
    double weight = 1;
    for (int64_t axis = first; axis < out.rank(); ++axis) {
      const std::vector<Tap>& taps = windows[axis - first][at[axis]];
      std::vector<Index> refined;
      for (const Index& place : places)
        for (const Tap& tap : taps) refined.emplace_back(place)[axis] = tap.source;
      places = std::move(refined);
      if (!taps.empty()) weight *= taps[0].weight;
    }
    int64_t sum = 0;
    for (const Index& place : places) sum = plus(sum, self.get(place).integer());
    const int64_t divisor = std::llround(1 / weight);
    out.set(at, divisor == -1 ? minus(int64_t{0}, sum) : sum / divisor);
  }
}

void storeMeans(const Args& args, const Tensor& out, int64_t axes) {
  (isFloat(out.dtype()) ? resample : storeIntegerMeans)(out, args.tensor("self"),
                                                        windowsOf(args, out.sizes(), axes));
}

void addMeanPool(std::vector<OpDef>& ops, const Pooling& op) {
  const int64_t axes = op.axes;
  ops.push_back({
      .signature = "aten." + op.name + ".default(Tensor self, " + op.parameters + ") -> Tensor",
      .infer =
          [=](Infer& in) {
            if (in.tensor("self").dtype != DType::I64 || isAdaptive(in)) in.floats("self");
            in.require(!in.has("divisor_override") || in.flag("divisor_override"),
                       "the divisor must not be 0");
            return imageOfSizes(in, pooledSizes(in, axes), axes);
          },
      .reference =
          reference([=](const Args& args, const Tensor& out) { storeMeans(args, out, axes); }),
      .samples = op.samples(),
  });
  if (op.pooled.empty()) return;
  ops.push_back(op.gradient("", "", reference([=](const Args& args, const Tensor& out) {
                              const Tensor& gradient = args.tensor("grad_output");
                              resampleBack(out, gradient, windowsOf(args, gradient.sizes(), axes));
                            })));
}

// Inductor saves, for each window, which of its elements won, as one byte.
OpDef maximaWithOffsets(const std::string& name, std::string sample) {
  return {
      .signature = name +
                   "(Tensor self, SymInt[] kernel_size, SymInt[] stride, SymInt[] padding, "
                   "SymInt[] dilation, bool ceil_mode) -> (Tensor, Tensor)",
      .infer =
          [](Infer& in) { return maximaRule(in, std::ssize(in.sizes("kernel_size")), DType::I8); },
      .reference = referenceOfTuple([](const Args& args, const std::vector<Value>& outs) {
        const Tensor& out = outs[0].tensor();
        const int64_t axes = std::ssize(args.sizes("kernel_size"));
        const Shape& sizes = args.tensor("self").sizes();
        Window window = geometryOf(args, axes);
        window.input = {sizes.end() - axes, sizes.end()};
        window.output = {out.sizes().end() - axes, out.sizes().end()};
        const std::vector<Positions> taps = tapsOf(window);
        Positions winners = storeMaxima(args, out, axes);
        for (size_t i = 0; i < winners.size(); ++i) {
          const auto won = [&](const Positions& tap) { return tap[i % tap.size()] == winners[i]; };
          winners[i] = std::ranges::find_if(taps, won) - taps.begin();
        }
        store(outs[1].tensor(), winners);
      }),
      .samples = {std::move(sample)},
  };
}

void offsetsToIndices(const Args& args, const Tensor& out) {
  // The older op has two axes, and is told only the widths.
  const bool isOld = args.has("kernel_width");
  const int64_t axes = isOld ? 2 : std::ssize(args.sizes("kernel_size"));
  const Shape kernel =
      isOld ? Shape{1, args.integer("kernel_width")} : args.integers("kernel_size");
  const Shape steps = isOld ? Shape{args.integer("input_width"), 1}
                            : contiguousStrides(args.integers("input_size", axes));
  const Shape stride = args.integers("stride", axes);
  const Shape padding = args.integers("padding", axes);
  const Shape dilation = isOld ? Shape{1, 1} : args.integers("dilation", axes);
  if (std::ranges::min(kernel) < 1) throw InvalidCase("the kernel must be positive");
  const Shape kernelSteps = contiguousStrides(kernel);
  std::vector<int64_t> values = load<int64_t>(args.tensor("self"));
  Index at(out.rank());
  for (int64_t& value : values) {
    int64_t offset = checkedIndex(std::exchange(value, 0), isOld ? INT8_MAX : elementCount(kernel));
    for (int64_t i = 0; i < axes; offset %= kernelSteps[i++])
      value += steps[i] * (at.end()[i - axes] * stride[i] - padding[i] +
                           offset / kernelSteps[i] * dilation[i]);
    advance(at, out.sizes());
  }
  store(out, values);
}

OpDef indicesFromOffsets(std::string signature, std::string sample) {
  return {
      .signature = std::move(signature),
      .infer =
          [](Infer& in) {
            const TensorType& self = in.tensor("self");
            const int64_t axes = in.has("kernel_width") ? 2 : std::ssize(in.sizes("kernel_size"));
            in.require(isInteger(self.dtype) && axes > 0 && self.rank() >= axes,
                       "the offsets must be an image of integers");
            return denseLike(self, DType::I64, in.constraints());
          },
      .reference = reference(offsetsToIndices),
      .samples = {std::move(sample)},
  };
}

}  // namespace

std::vector<OpDef> poolingOps() {
  const std::string sliding = "int[] kernel_size, int[] stride=[], int[] padding=0, ";
  const std::string greatest = sliding + "int[] dilation=1, bool ceil_mode=False";
  const std::string mean = sliding + "bool ceil_mode=False, bool count_include_pad=True";
  const std::string divided = mean + ", int? divisor_override=None";
  const std::string adaptive = "SymInt[] output_size";
  const std::string plane = "f32[2,2,7,6]";
  const std::string block = "f32[1,2,4,5,3]";
  const std::string channelsLast = "f32[2,3,4,4]{48,1,12,3}, [2,2]";
  std::vector<OpDef> ops;
  addMaxPool(ops, {"max_pool2d_with_indices",
                   2,
                   greatest,
                   plane,
                   "[3,2], [2,2], [1,0], [1,2], True",
                   "[2,2,4,3]",
                   {channelsLast, "f32[1,2,4](1,nan,2,2,nan,0,2,1), [2]"}});
  addMaxPool(ops, {"max_pool3d_with_indices", 3, greatest, block,
                   "[2,2,2], [2,1,1], [0,1,0], [1,1,1], False", "[1,2,2,6,2]"});
  addMaxPool(ops, {"adaptive_max_pool2d", 2, adaptive, plane, "[3,4]", "[2,2,3,4]"});
  addMaxPool(ops, {"adaptive_max_pool3d", 3, adaptive, block, "[3,2,2]", "[1,2,3,2,2]"});
  addMeanPool(ops, {"avg_pool1d", 1, mean, "f32[2,3,7]", "[3], [2], [1]"});
  addMeanPool(ops, {"avg_pool2d",
                    2,
                    divided,
                    plane,
                    "[3,3], [2,2], [1,1], True, True, None",
                    "[2,2,4,4]",
                    {channelsLast, "f32[2,5,5], [3], [2], [1], False, False",
                     "f32[1,4,4], [2], [], [0], False, True, 3"}});
  addMeanPool(ops, {"avg_pool3d", 3, divided, block,
                    "[2,2,2], [2,1,1], [0,1,0], False, False, None", "[1,2,2,6,2]"});
  addMeanPool(ops, {"adaptive_avg_pool1d", 1, adaptive, "f32[2,3,7]", "[3]"});
  addMeanPool(ops,
              {"_adaptive_avg_pool2d", 2, adaptive, plane, "[3,8]", "[2,2,3,8]", {channelsLast}});
  addMeanPool(ops, {"adaptive_avg_pool2d", 2, adaptive, plane, "[3,8]", "", {plane + ", [1,1]"}});
  addMeanPool(ops, {"_adaptive_avg_pool3d", 3, adaptive, block, "[3,2,1]", "[1,2,3,2,1]"});
  for (const std::string name : {"max_pool", "max_pool2d"})
    ops.push_back(maximaWithOffsets("prims._low_memory_" + name + "_with_offsets.default",
                                    plane + ", [3,3], [2,2], [1,1], [1,1], False"));
  ops.push_back(indicesFromOffsets(
      "prims._low_memory_max_pool_offsets_to_indices.default(Tensor self, SymInt[] kernel_size, "
      "SymInt[] input_size, SymInt[] stride, SymInt[] padding, SymInt[] dilation) -> Tensor",
      "i8[1,2,2](4,5,7,0), [3,3], [4,4], [2,2], [1,1], [1,1]"));
  ops.push_back(indicesFromOffsets(
      "prims._low_memory_max_pool2d_offsets_to_indices.default(Tensor self, SymInt kernel_width, "
      "SymInt input_width, SymInt[] stride, SymInt[] padding) -> Tensor",
      "i8[1,2,2](4,5,7,0), 3, 4, [2,2], [1,1]"));
  return ops;
}

}  // namespace pith::inline core
