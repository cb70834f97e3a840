#include "compiler/runtime/library.h"

#include <cblas.h>

#include <algorithm>
#include <map>
#include <oneapi/dnnl/dnnl.hpp>

#include "core/support/error.h"

namespace pith {
namespace {

using Descriptor = dnnl::memory::desc;
constexpr auto kFloat = dnnl::memory::data_type::f32;
constexpr auto kDirect = dnnl::algorithm::convolution_direct;

const dnnl::engine& engine() {
  static const dnnl::engine cpu(dnnl::engine::kind::cpu, 0);
  return cpu;
}

// The stride of an axis of size 1 means nothing, but libraries check it.
Layout withPlainUnitStrides(Layout layout) {
  const int64_t span = storageSpan(layout.sizes, layout.strides);
  for (size_t axis = 0; axis < layout.sizes.size(); ++axis)
    if (layout.sizes[axis] == 1) layout.strides[axis] = span;
  return layout;
}

Layout asMatrices(const Layout& given) {
  Layout layout = withPlainUnitStrides(given);
  if (layout.strides[1] != 1 && layout.strides[2] != 1)
    layout.strides[layout.sizes[2] == 1 ? 2 : 1] = 1;
  return layout;
}

Descriptor describeLayout(const Layout& layout) { return {layout.sizes, kFloat, layout.strides}; }

Descriptor anyLayout(const Descriptor& like) {
  return {like.dims(), kFloat, dnnl::memory::format_tag::any};
}

// One argument of a primitive, which may want it in a blocked layout of its own.
struct Port {
  int role;
  Descriptor ours;
  Descriptor theirs;
};

LibraryRoutine routineOf(const dnnl::primitive& primitive, const std::array<Port, 3>& ports) {
  std::array<dnnl::reorder, 3> reorders;
  for (size_t i = 0; i < ports.size(); ++i) {
    const Port& port = ports[i];
    if (port.ours == port.theirs) continue;
    reorders[i] = dnnl::reorder(
        {engine(), i < 2 ? port.ours : port.theirs, engine(), i < 2 ? port.theirs : port.ours});
  }
  return [=, stream = dnnl::stream(engine())](void* left, void* right, void* result) mutable {
    const std::array data = {left, right, result};
    std::array<dnnl::memory, 3> ours;
    std::unordered_map<int, dnnl::memory> theirs;
    for (size_t i = 0; i < ports.size(); ++i) {
      ours[i] = dnnl::memory(ports[i].ours, engine(), data[i]);
      dnnl::memory& memory = theirs[ports[i].role];
      memory = reorders[i] ? dnnl::memory(ports[i].theirs, engine()) : ours[i];
      if (i < 2 && reorders[i]) reorders[i].execute(stream, ours[i], memory);
    }
    primitive.execute(stream, theirs);
    if (reorders[2]) reorders[2].execute(stream, theirs[ports[2].role], ours[2]);
    stream.wait();
  };
}

LibraryRoutine floatMatmul(const LibraryProblem& problem) {
  const Descriptor left = describeLayout(asMatrices(problem.left));
  const Descriptor right = describeLayout(asMatrices(problem.right));
  const Descriptor result = describeLayout(problem.result);
  const dnnl::matmul::primitive_desc chosen({left, right, result}, engine());
  return routineOf(dnnl::matmul(chosen), {{{DNNL_ARG_SRC, left, left},
                                           {DNNL_ARG_WEIGHTS, right, right},
                                           {DNNL_ARG_DST, result, result}}});
}

LibraryRoutine doubleMatmul(const LibraryProblem& problem) {
  return [a = asMatrices(problem.left), b = asMatrices(problem.right)](void* left, void* right,
                                                                       void* result) {
    const auto order = [](const Layout& m) {
      return m.strides[2] == 1 ? CblasNoTrans : CblasTrans;
    };
    const auto leading = [](const Layout& m) {
      return static_cast<int>(m.strides[2] == 1 ? std::max(m.strides[1], m.sizes[2])
                                                : m.strides[2]);
    };
    const auto rows = static_cast<int>(a.sizes[1]);
    const auto columns = static_cast<int>(b.sizes[2]);
    for (int64_t batch = 0; batch < a.sizes[0]; ++batch) {
      cblas_dgemm(CblasRowMajor, order(a), order(b), rows, columns, static_cast<int>(a.sizes[2]), 1,
                  static_cast<double*>(left) + batch * a.strides[0], leading(a),
                  static_cast<double*>(right) + batch * b.strides[0], leading(b), 0,
                  static_cast<double*>(result) + batch * rows * columns, columns);
    }
  };
}

// oneDNN wants groups as an axis of the weights.
Layout groupedWeights(Layout layout, int64_t groups) {
  if (groups == 1) return layout;
  layout.sizes[0] /= groups;
  layout.strides.insert(layout.strides.begin(), layout.sizes[0] * layout.strides[0]);
  layout.sizes.insert(layout.sizes.begin(), groups);
  return layout;
}

// The geometry's padding comes before each axis, and `after` behind it.
LibraryRoutine convolution(const LibraryProblem& problem, const Layout& inputLayout,
                           const Layout& weightLayout, const Layout& outputLayout,
                           const Shape& after) {
  const ConvolutionGeometry& geometry = problem.geometry;
  const Descriptor input = describeLayout(withPlainUnitStrides(inputLayout));
  const Descriptor weight =
      describeLayout(withPlainUnitStrides(groupedWeights(weightLayout, geometry.groups)));
  const Descriptor output = describeLayout(withPlainUnitStrides(outputLayout));
  Shape gaps = geometry.dilation;
  for (int64_t& gap : gaps) --gap;

  const dnnl::convolution_forward::primitive_desc forward(
      {dnnl::prop_kind::forward_training, kDirect, anyLayout(input), anyLayout(weight),
       anyLayout(output), geometry.stride, gaps, geometry.padding, after},
      engine());
  if (problem.op == LibraryOp::Convolution) {
    return routineOf(dnnl::convolution_forward(forward),
                     {{{DNNL_ARG_SRC, input, forward.src_desc()},
                       {DNNL_ARG_WEIGHTS, weight, forward.weights_desc()},
                       {DNNL_ARG_DST, output, forward.dst_desc()}}});
  }
  if (problem.op == LibraryOp::ConvolutionInputGrad) {
    const dnnl::convolution_backward_data::primitive_desc backward(
        {kDirect, anyLayout(input), anyLayout(weight), anyLayout(output), geometry.stride, gaps,
         geometry.padding, after},
        engine(), forward);
    return routineOf(dnnl::convolution_backward_data(backward),
                     {{{DNNL_ARG_DIFF_DST, output, backward.diff_dst_desc()},
                       {DNNL_ARG_WEIGHTS, weight, backward.weights_desc()},
                       {DNNL_ARG_DIFF_SRC, input, backward.diff_src_desc()}}});
  }
  const dnnl::convolution_backward_weights::primitive_desc backward(
      {kDirect, anyLayout(input), anyLayout(weight), anyLayout(output), geometry.stride, gaps,
       geometry.padding, after},
      engine(), forward);
  return routineOf(dnnl::convolution_backward_weights(backward),
                   {{{DNNL_ARG_DIFF_DST, output, backward.diff_dst_desc()},
                     {DNNL_ARG_SRC, input, backward.src_desc()},
                     {DNNL_ARG_DIFF_WEIGHTS, weight, backward.diff_weights_desc()}}});
}

// oneDNN sums over all positions in float32, one after another, so its error grows with their
// number.
constexpr int64_t kLongestWholeSum = 4096;
constexpr int64_t kPositionsInPart = 1024;

struct GradientPart {
  LibraryRoutine routine;
  int64_t outputOffset;
  int64_t inputOffset;
};

// Cuts the batch and the first spatial axis.
std::vector<GradientPart> partsOfWeightGradient(const LibraryProblem& whole) {
  const Shape& sizes = whole.left.sizes;
  const ConvolutionGeometry& geometry = whole.geometry;
  const int64_t width = elementCount({sizes.begin() + 3, sizes.end()});
  const int64_t rows = std::clamp<int64_t>(kPositionsInPart / width, 1, sizes[2]);
  const int64_t images = std::max<int64_t>(kPositionsInPart / (sizes[2] * width), 1);
  const int64_t reach = geometry.dilation[0] * (whole.result.sizes[2] - 1) + 1;
  std::map<Shape, LibraryRoutine> prepared;
  std::vector<GradientPart> parts;
  for (int64_t image = 0; image < sizes[0]; image += images) {
    for (int64_t row = 0; row < sizes[2]; row += rows) {
      LibraryProblem part = whole;
      part.left.sizes[0] = part.right.sizes[0] = std::min(images, sizes[0] - image);
      part.left.sizes[2] = std::min(rows, sizes[2] - row);
      const int64_t start = row * geometry.stride[0] - geometry.padding[0];
      const int64_t end = start + (part.left.sizes[2] - 1) * geometry.stride[0] + reach;
      const int64_t first = std::max<int64_t>(start, 0);
      part.right.sizes[2] = std::min(end, whole.right.sizes[2]) - first;
      if (part.right.sizes[2] <= 0) continue;
      Shape after = geometry.padding;
      after[0] = end - first - part.right.sizes[2];
      part.geometry.padding[0] = first - start;
      LibraryRoutine& routine =
          prepared[{part.left.sizes[0], part.left.sizes[2], first - start, after[0]}];
      if (!routine) routine = convolution(part, part.right, part.result, part.left, after);
      parts.push_back({routine, image * whole.left.strides[0] + row * whole.left.strides[2],
                       image * whole.right.strides[0] + first * whole.right.strides[2]});
    }
  }
  return parts;
}

LibraryRoutine weightGradient(const LibraryProblem& problem) {
  if (elementCount(problem.left.sizes) / problem.left.sizes[1] <= kLongestWholeSum)
    return convolution(problem, problem.right, problem.result, problem.left,
                       problem.geometry.padding);
  return [parts = partsOfWeightGradient(problem), count = elementCount(problem.result.sizes)](
             void* output, void* input, void* result) {
    auto* const weights = static_cast<float*>(result);
    std::vector<double> sums(count);
    for (const GradientPart& part : parts) {
      part.routine(static_cast<float*>(output) + part.outputOffset,
                   static_cast<float*>(input) + part.inputOffset, weights);
      for (int64_t i = 0; i < count; ++i) sums[i] += weights[i];
    }
    std::ranges::transform(sums, weights, [](double sum) { return static_cast<float>(sum); });
  };
}

}  // namespace

LibraryRoutine prepareRoutine(const LibraryProblem& problem) {
  if (elementCount(problem.left.sizes) == 0 || elementCount(problem.right.sizes) == 0) {
    const int64_t bytes = elementCount(problem.result.sizes) * byteWidth(problem.dtype);
    return
        [bytes](void*, void*, void* result) { std::fill_n(static_cast<char*>(result), bytes, 0); };
  }
  CHECK(problem.dtype == DType::F32 || problem.op == LibraryOp::Matmul);
  switch (problem.op) {
    case LibraryOp::Matmul:
      return problem.dtype == DType::F32 ? floatMatmul(problem) : doubleMatmul(problem);
    case LibraryOp::Convolution:
      return convolution(problem, problem.left, problem.right, problem.result,
                         problem.geometry.padding);
    case LibraryOp::ConvolutionInputGrad:
      return convolution(problem, problem.result, problem.right, problem.left,
                         problem.geometry.padding);
    case LibraryOp::ConvolutionWeightGrad: return weightGradient(problem);
  }
  UNREACHABLE();
}

}  // namespace pith
