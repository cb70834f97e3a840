#include "compiler/runtime/library/library.h"

#include <cblas.h>

#include <algorithm>
#include <map>

#include <numeric>
#include "compiler/runtime/library/onednn.h"
#include "compiler/runtime/library/padding_products.h"
#include "compiler/runtime/threads.h"
#include "core/support/error.h"

namespace pith::compiler {
namespace {

LibraryRoutine doubleMatmul(const LibraryProblem& problem) {
  return {[a = asMatrices(problem.left), b = asMatrices(problem.right)](
              const LibraryArguments& data, std::byte*) {
    const auto order = [](const Layout& m) { return isByRows(m) ? CblasNoTrans : CblasTrans; };
    const auto rows = static_cast<int>(a.sizes[1]);
    const auto columns = static_cast<int>(b.sizes[2]);
    for (int64_t batch = 0; batch < a.sizes[0]; ++batch) {
      cblas_dgemm(CblasRowMajor, order(a), order(b), rows, columns, static_cast<int>(a.sizes[2]), 1,
                  static_cast<double*>(data.left) + batch * a.strides[0],
                  static_cast<int>(leadingStride(a)),
                  static_cast<double*>(data.right) + batch * b.strides[0],
                  static_cast<int>(leadingStride(b)), 0,
                  static_cast<double*>(data.result) + batch * rows * columns, columns);
    }
  }};
}

LibraryRoutine sortingOrder(const Shape& sizes) {
  constexpr int64_t kWorkPerKey = 64;
  return {[length = sizes.back(), count = elementCount(sizes)](const LibraryArguments& data,
                                                               std::byte*) {
    inParallel(count / length, count * kWorkPerKey, [&](int64_t, int64_t begin, int64_t end) {
      for (int64_t row = begin; row < end; ++row) {
        const int64_t* keys = static_cast<int64_t*>(data.left) + row * length;
        const std::span order(static_cast<int64_t*>(data.result) + row * length, length);
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](int64_t at) { return std::pair(keys[at], at); });
      }
      return 0;
    });
  }};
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
      if (!routine.run) routine = oneDnnConvolution(part, after);
      parts.push_back({routine, image * whole.left.strides[0] + row * whole.left.strides[2],
                       image * whole.right.strides[0] + first * whole.right.strides[2]});
    }
  }
  return parts;
}

LibraryRoutine weightGradient(const LibraryProblem& problem) {
  if (elementCount(problem.left.sizes) / problem.left.sizes[1] <= kLongestWholeSum)
    return oneDnnConvolution(problem, problem.geometry.padding);
  const std::vector<GradientPart> parts = partsOfWeightGradient(problem);
  const int64_t count = elementCount(problem.result.sizes);
  int64_t forParts = 0;
  for (const GradientPart& part : parts) forParts = std::max(forParts, part.routine.workspaceBytes);
  const auto run = [=](const LibraryArguments& data, std::byte* workspace) {
    auto* const weights = static_cast<float*>(data.result);
    const std::span sums(reinterpret_cast<double*>(workspace + forParts), count);
    std::ranges::fill(sums, 0);
    for (const GradientPart& part : parts) {
      part.routine.run({static_cast<float*>(data.left) + part.outputOffset,
                        static_cast<float*>(data.right) + part.inputOffset, weights},
                       workspace);
      for (int64_t i = 0; i < count; ++i) sums[i] += weights[i];
    }
    std::ranges::transform(sums, weights, [](double sum) { return static_cast<float>(sum); });
  };
  return {run, forParts + count * byteWidth(DType::F64)};
}

}  // namespace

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

int64_t leadingStride(const Layout& matrices) {
  return isByRows(matrices) ? std::max(matrices.strides[1], matrices.sizes[2])
                            : matrices.strides[2];
}

LibraryRoutine prepareRoutine(const LibraryProblem& problem) {
  if (problem.hasEmptyOperand()) {
    return {[bytes = problem.resultBytes()](const LibraryArguments& data, std::byte*) {
      std::fill_n(static_cast<char*>(data.result), bytes, 0);
    }};
  }
  if (problem.op == LibraryOp::SortingOrder) return sortingOrder(problem.left.sizes);
  const bool isDouble = problem.result.dtype == DType::F64;
  CHECK(!isDouble || (problem.op == LibraryOp::Matmul && !problem.hasBias));
  if (problem.op == LibraryOp::Matmul)
    return isDouble ? doubleMatmul(problem) : oneDnnMatmul(problem);
  if (problem.op == LibraryOp::ConvolutionWeightGrad)
    return withPaddingProducts(weightGradient(problem), problem);
  const LibraryRoutine routine = oneDnnConvolution(problem, problem.geometry.padding);
  // The gradient of the padding is thrown away, whatever it is.
  return problem.op == LibraryOp::Convolution ? withPaddingProducts(routine, problem) : routine;
}

}  // namespace pith::compiler
