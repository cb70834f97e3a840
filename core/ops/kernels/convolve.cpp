#include "core/ops/kernels/convolve.h"

#include <algorithm>

#include "core/ops/kernels/wide.h"
#include "core/support/parallel.h"

namespace pith::inline core {
namespace {

constexpr int64_t kBlasFromProducts = 1 << 16;
// Bounds the unfolded image, which would otherwise be many times the size of the image.
constexpr int64_t kUnfoldedElements = 1 << 22;

// One group of one image of the batch.
template <typename T>
struct Slice {
  Matrix<T> image;     // A row a channel.
  Matrix<T> weights;   // A row a filter.
  Matrix<T> features;  // A row a filter.
};

template <typename T>
void convolveByLoops(const Slice<T>& slice, const std::vector<Positions>& taps, Unknown unknown) {
  for (int64_t filter = 0; filter < slice.features.rows; ++filter) {
    for (int64_t column = 0; column < slice.weights.columns; ++column) {
      const int64_t channel = column / std::ssize(taps);
      const Positions& tap = taps[column % taps.size()];
      T& weight = slice.weights.at(filter, column);
      for (int64_t p = 0; p < slice.features.columns; ++p) {
        T zero{};
        T& pixel = tap[p] == kPadding ? zero : slice.image.at(channel, tap[p]);
        T& feature = slice.features.at(filter, p);
        switch (unknown) {
          case Unknown::Features: feature = plus(feature, times(pixel, weight)); break;
          case Unknown::Image: pixel = plus(pixel, times(feature, weight)); break;
          case Unknown::Weights: weight = plus(weight, times(feature, pixel)); break;
        }
      }
    }
  }
}

// Calls visit(pixel, cell) for each cell of the unfolded image that lies outside the padding.
template <typename T, typename Visit>
void forEachCell(const Matrix<T>& image, const Matrix<T>& unfolded, int64_t start,
                 const std::vector<Positions>& taps, Visit visit) {
  const int64_t grain = (1 << 18) / (unfolded.columns * std::ssize(taps));
  parallelFor(image.rows, grain, [&](int64_t begin, int64_t end) {
    for (int64_t row = begin * std::ssize(taps); row < end * std::ssize(taps); ++row) {
      T* const pixels = &image.at(row / std::ssize(taps), 0);
      const int64_t* const tap = &taps[row % taps.size()][start];
      T* const cells = &unfolded.at(row, 0);
      for (int64_t p = 0; p < unfolded.columns; ++p)
        if (tap[p] != kPadding) visit(pixels[tap[p]], cells[p]);
    }
  });
}

template <typename T>
Matrix<const T> readOnly(const Matrix<T>& m) {
  return {m.first, m.rows, m.columns, m.rowStep, m.columnStep};
}

template <typename T>
void convolveByMatrices(const Slice<T>& slice, const std::vector<Positions>& taps, Unknown unknown,
                        std::vector<T>& scratch) {
  const int64_t depth = slice.weights.columns;
  const int64_t chunk = std::max<int64_t>(kUnfoldedElements / depth, 1);
  for (int64_t start = 0; start < slice.features.columns; start += chunk) {
    const int64_t width = std::min(chunk, slice.features.columns - start);
    scratch.assign(depth * width, T{});
    const Matrix<T> unfolded{scratch.data(), depth, width};
    const Matrix<T> features{&slice.features.at(0, start), slice.features.rows, width,
                             slice.features.rowStep};
    if (unknown == Unknown::Image) {
      addProduct(unfolded, readOnly(slice.weights).transposed(), readOnly(features), Method::Blas);
      forEachCell(slice.image, unfolded, start, taps,
                  [](T& pixel, T& cell) { pixel = plus(pixel, cell); });
      continue;
    }
    forEachCell(slice.image, unfolded, start, taps, [](T& pixel, T& cell) { cell = pixel; });
    if (unknown == Unknown::Features) {
      addProduct(features, readOnly(slice.weights), readOnly(unfolded), Method::Blas);
    } else {
      addProduct(slice.weights, readOnly(features), readOnly(unfolded).transposed(), Method::Blas);
    }
  }
}

}  // namespace

template <typename T>
void convolve(Convolution<T>& problem, Unknown unknown, Method method) {
  if (problem.image.empty() || problem.weights.empty() || problem.features.empty()) return;
  const std::vector<Positions> taps = tapsOf(problem.window);
  const int64_t pixels = elementCount(problem.window.input);
  const int64_t places = elementCount(problem.window.output);
  const int64_t depth = problem.channels * std::ssize(taps);
  if (method == Method::BySize)
    method = problem.filters * depth * places >= kBlasFromProducts ? Method::Blas : Method::Loops;

  std::vector<T> scratch;
  for (int64_t i = 0; i < problem.batch * problem.groups; ++i) {
    const int64_t group = i % problem.groups;
    const Slice<T> slice{
        {&problem.image[i * problem.channels * pixels], problem.channels, pixels},
        {&problem.weights[group * problem.filters * depth], problem.filters, depth},
        {&problem.features[i * problem.filters * places], problem.filters, places}};
    if (method == Method::Blas) {
      convolveByMatrices(slice, taps, unknown, scratch);
    } else {
      convolveByLoops(slice, taps, unknown);
    }
  }
}

template void convolve(Convolution<int64_t>&, Unknown, Method);
template void convolve(Convolution<double>&, Unknown, Method);
template void convolve(Convolution<Complex>&, Unknown, Method);

}  // namespace pith::inline core
