#include <algorithm>

#include "compiler/device/gpu.h"
#include "compiler/device/nvidia_api.h"
#include "core/support/error.h"

namespace pith::compiler::nvidia {
namespace {

using Descriptor = std::shared_ptr<void>;

void check(int result) { checkLibrary(result, "cuDNN"); }

void* handle() {
  static void* const made = [] {
    void* const queue = stream();
    void* created = nullptr;
    check(cudnn().cudnnCreate(&created));
    check(cudnn().cudnnSetStream(created, queue));
    return created;
  }();
  return made;
}

Descriptor newDescriptor(int (*create)(void**), int (*destroy)(void*)) {
  void* descriptor = nullptr;
  check(create(&descriptor));
  return {descriptor, destroy};
}

// cuDNN wants two spatial axes at least, so a line is a column of an image.
std::vector<int> padded(const Shape& values, size_t length, int filler) {
  std::vector<int> numbers(values.begin(), values.end());
  if (numbers.size() < length) numbers.push_back(filler);
  return numbers;
}

Descriptor describeImages(const Shape& given) {
  if (elementCount(given) > INT32_MAX) throw Unsupported("cuDNN takes under 2^31 elements");
  const std::vector<int> sizes = padded(given, 4, 1);
  std::vector<int> strides(sizes.size(), 1);
  for (size_t axis = sizes.size() - 1; axis > 0; --axis)
    strides[axis - 1] = strides[axis] * sizes[axis];
  Descriptor images =
      newDescriptor(cudnn().cudnnCreateTensorDescriptor, cudnn().cudnnDestroyTensorDescriptor);
  check(cudnn().cudnnSetTensorNdDescriptor(
      images.get(), kCudnnFloat, static_cast<int>(sizes.size()), sizes.data(), strides.data()));
  return images;
}

Descriptor describeFilter(const Shape& given) {
  const std::vector<int> sizes = padded(given, 4, 1);
  Descriptor filter =
      newDescriptor(cudnn().cudnnCreateFilterDescriptor, cudnn().cudnnDestroyFilterDescriptor);
  check(cudnn().cudnnSetFilterNdDescriptor(filter.get(), kCudnnFloat, kRowMajorFilter,
                                           static_cast<int>(sizes.size()), sizes.data()));
  return filter;
}

Descriptor describeWindow(const ConvolutionGeometry& geometry, bool usesTf32) {
  const Cudnn& api = cudnn();
  const std::vector<int> padding = padded(geometry.padding, 2, 0);
  Descriptor window =
      newDescriptor(api.cudnnCreateConvolutionDescriptor, api.cudnnDestroyConvolutionDescriptor);
  check(api.cudnnSetConvolutionNdDescriptor(window.get(), static_cast<int>(padding.size()),
                                            padding.data(), padded(geometry.stride, 2, 1).data(),
                                            padded(geometry.dilation, 2, 1).data(),
                                            kCrossCorrelation, kCudnnFloat));
  check(api.cudnnSetConvolutionGroupCount(window.get(), static_cast<int>(geometry.groups)));
  check(api.cudnnSetConvolutionMathType(window.get(), usesTf32 ? kMathWithTf32 : kMathInF32));
  return window;
}

struct Direction {
  decltype(Cudnn::cudnnGetConvolutionForwardAlgorithm_v7) rank;
  decltype(Cudnn::cudnnGetConvolutionForwardWorkspaceSize) measure;
  decltype(Cudnn::cudnnConvolutionForward) run;
  // Those that sum the products themselves. Winograd's and the Fourier transform round far worse,
  // and spread a NaN to outputs that do not depend on it.
  std::vector<int> algorithms;
  // In cuDNN's order, which for the gradients is not ours.
  Descriptor first;
  Descriptor second;
  Descriptor result;
};

Direction directionOf(const LibraryProblem& problem) {
  const Cudnn& api = cudnn();
  const Shape& left = problem.left.sizes;
  const Shape& right = problem.right.sizes;
  const Shape& result = problem.result.sizes;
  if (problem.op == LibraryOp::Convolution) {
    return {api.cudnnGetConvolutionForwardAlgorithm_v7,
            api.cudnnGetConvolutionForwardWorkspaceSize,
            api.cudnnConvolutionForward,
            {kForwardPrecomputed, kForwardImplicit, kForwardGemm},
            describeImages(left),
            describeFilter(right),
            describeImages(result)};
  }
  if (problem.op == LibraryOp::ConvolutionInputGrad) {
    return {api.cudnnGetConvolutionBackwardDataAlgorithm_v7,
            api.cudnnGetConvolutionBackwardDataWorkspaceSize,
            api.cudnnConvolutionBackwardData,
            {kData1, kData0},
            describeFilter(right),
            describeImages(left),
            describeImages(result)};
  }
  return {api.cudnnGetConvolutionBackwardFilterAlgorithm_v7,
          api.cudnnGetConvolutionBackwardFilterWorkspaceSize,
          api.cudnnConvolutionBackwardFilter,
          {kFilter1, kFilter0, kFilter3},
          describeImages(right),
          describeImages(left),
          describeFilter(result)};
}

// By cuDNN's heuristics and not by timing, so that a case runs alike each time.
std::vector<int> bestFirst(const Direction& way, const Descriptor& window) {
  std::array<RankedAlgorithm, 16> ranked{};
  int count = 0;
  std::vector<int> algorithms;
  if (way.rank(handle(), way.first.get(), way.second.get(), window.get(), way.result.get(),
               ranked.size(), &count, ranked.data()) != 0)
    count = 0;
  for (const RankedAlgorithm& entry : std::span(ranked).first(count))
    if (entry.status == 0 && std::ranges::count(way.algorithms, entry.algorithm) > 0)
      algorithms.push_back(entry.algorithm);
  algorithms.insert(algorithms.end(), way.algorithms.begin(), way.algorithms.end());
  return algorithms;
}

}  // namespace

LibraryRoutine cudnnConvolution(const LibraryProblem& problem, bool usesTf32) {
  // The arena aligns to cache lines, and cuDNN's fastest kernels ask for more.
  constexpr size_t kAlignment = 256;
  const Direction way = directionOf(problem);
  const Descriptor window = describeWindow(problem.geometry, usesTf32);
  for (const int algorithm : bestFirst(way, window)) {
    size_t bytes = 0;
    if (way.measure(handle(), way.first.get(), way.second.get(), window.get(), way.result.get(),
                    algorithm, &bytes) != 0)
      continue;
    const auto run = [=, isForward = problem.op == LibraryOp::Convolution](
                         const LibraryArguments& data, std::byte* workspace) {
      const float one = 1;
      const float zero = 0;
      check(way.run(handle(), &one, way.first.get(), isForward ? data.left : data.right,
                    way.second.get(), isForward ? data.right : data.left, window.get(), algorithm,
                    workspace + -reinterpret_cast<uintptr_t>(workspace) % kAlignment, bytes, &zero,
                    way.result.get(), data.result));
    };
    return {run, static_cast<int64_t>(bytes + kAlignment)};
  }
  throw Unsupported("cuDNN has no direct algorithm for one of the graph's convolutions");
}

}  // namespace pith::compiler::nvidia
