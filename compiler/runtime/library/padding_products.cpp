// Padding is zeros, and zero times an infinity or a NaN is NaN. oneDNN skips those products, which
// is right only while the other factor is finite: the weights in a convolution, and the output's
// gradient in a weight gradient. The two are mirror images. One has a factor for each tap of the
// window and a result for each position of the window, and the other has it the other way round.
//
// Reading all the factors on every run would cost time. But a factor that is not finite spoils each
// result that it does reach, and no step of an epilogue makes that finite again. So a few results
// that together depend on all the factors are read first, and nearly always they settle it.

#include "compiler/runtime/library/padding_products.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace pith::compiler {
namespace {

Shape spatial(const Shape& shape) { return {shape.begin() + 2, shape.end()}; }

// The offset of a place on the spatial axes.
int64_t offsetOf(const Index& place, const Layout& layout) {
  int64_t offset = 0;
  for (size_t axis = 0; axis < place.size(); ++axis)
    offset += place[axis] * layout.strides[axis + 2];
  return offset;
}

bool isFiniteAt(const void* data, int64_t offset, DType dtype) {
  constexpr uint16_t kExponent = 0x7f80;
  return dtype == DType::BF16
             ? (static_cast<const uint16_t*>(data)[offset] & kExponent) != kExponent
             : std::isfinite(static_cast<const float*>(data)[offset]);
}

class PaddingProducts {
 public:
  explicit PaddingProducts(const LibraryProblem& problem)
      : isForward_(problem.op == LibraryOp::Convolution),
        factors_(isForward_ ? problem.right : problem.left),
        result_(problem.result),
        image_(spatial((isForward_ ? problem.left : problem.right).sizes)),
        geometry_(problem.geometry),
        witnesses_(findWitnesses()) {}

  void addTo(const LibraryArguments& data) const {
    auto* const results = static_cast<float*>(data.result);
    for (int64_t filter = 0; filter < result_.sizes[resultsFilterAxis()]; ++filter) {
      float* const ofFilter = results + filter * result_.strides[resultsFilterAxis()];
      const auto isFinite = [&](int64_t offset) { return std::isfinite(ofFilter[offset]); };
      if (witnesses_.empty() || !std::ranges::all_of(witnesses_, isFinite))
        addToFilter(isForward_ ? data.right : data.left, filter, ofFilter);
    }
  }

 private:
  // In the factors, the first two axes are the other way round.
  size_t resultsFilterAxis() const { return isForward_ ? 1 : 0; }

  bool meetsPadding(size_t axis, int64_t factor, int64_t result) const {
    const int64_t position = isForward_ ? result : factor;
    const int64_t tap = isForward_ ? factor : result;
    const int64_t pixel = position * geometry_.stride[axis] - geometry_.padding[axis] +
                          tap * geometry_.dilation[axis];
    return pixel < 0 || pixel >= image_[axis];
  }

  // Offsets of results that together depend on all the factors of their filter. None if some factor
  // meets only padding.
  std::vector<int64_t> findWitnesses() const {
    std::vector<int64_t> offsets = {0};
    for (size_t axis = 0; axis < image_.size(); ++axis) {
      std::vector<int64_t> wider;
      for (const int64_t place : witnessesAlong(axis))
        for (const int64_t offset : offsets)
          wider.push_back(offset + place * result_.strides[axis + 2]);
      offsets = std::move(wider);
    }
    return offsets;
  }

  std::vector<int64_t> witnessesAlong(size_t axis) const {
    std::vector<int64_t> places;
    for (int64_t factor = 0; factor < factors_.sizes[axis + 2]; ++factor) {
      const auto reaches = [&](int64_t place) { return !meetsPadding(axis, factor, place); };
      if (std::ranges::any_of(places, reaches)) continue;
      int64_t place = 0;
      while (place < result_.sizes[axis + 2] && !reaches(place)) ++place;
      if (place == result_.sizes[axis + 2]) return {};
      places.push_back(place);
    }
    return places;
  }

  void addToFilter(const void* factors, int64_t filter, float* results) const {
    const size_t summed = resultsFilterAxis();
    const Shape places = spatial(factors_.sizes);
    for (int64_t i = 0; i < elementCount(places); ++i) {
      const Index place = unravel(i, places);
      const int64_t start = filter * factors_.strides[1 - summed] + offsetOf(place, factors_);
      bool isFinite = true;
      for (int64_t k = 0; k < factors_.sizes[summed]; ++k)
        isFinite &= isFiniteAt(factors, start + k * factors_.strides[summed], factors_.dtype);
      if (!isFinite) spoil(place, results);
    }
  }

  // Makes NaN of each result for which the factors at this place meet padding.
  void spoil(const Index& factor, float* results) const {
    const size_t free = 1 - resultsFilterAxis();
    const Shape places = spatial(result_.sizes);
    for (int64_t i = 0; i < elementCount(places); ++i) {
      const Index place = unravel(i, places);
      bool isPadding = false;
      for (size_t axis = 0; axis < places.size(); ++axis)
        isPadding |= meetsPadding(axis, factor[axis], place[axis]);
      for (int64_t k = 0; isPadding && k < result_.sizes[free]; ++k)
        results[offsetOf(place, result_) + k * result_.strides[free]] =
            std::numeric_limits<float>::quiet_NaN();
    }
  }

  bool isForward_;
  Layout factors_;
  Layout result_;
  Shape image_;
  ConvolutionGeometry geometry_;
  std::vector<int64_t> witnesses_;
};

}  // namespace

LibraryRoutine withPaddingProducts(LibraryRoutine routine, const LibraryProblem& problem) {
  const Shape& padding = problem.geometry.padding;
  if (std::ranges::count(padding, 0) == std::ssize(padding)) return routine;
  routine.run = [run = routine.run, products = PaddingProducts(problem)](
                    const LibraryArguments& data, std::byte* workspace) {
    run(data, workspace);
    products.addTo(data);
  };
  return routine;
}

}  // namespace pith::compiler
