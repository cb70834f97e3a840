// Reading an image at the places that a grid gives, and the gradients of that.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/ops/families/families.h"
#include "core/ops/kernels/resample.h"
#include "core/ops/kernels/wide.h"
#include "core/support/error.h"

namespace pith::inline core {
namespace {

enum Interpolation : uint8_t { kLinear, kNearest, kCubic };
enum Padding : uint8_t { kZeros, kBorder, kReflection };

// A coordinate, and how fast it moves with the grid's.
struct Place {
  double at;
  double slope;
};

// One pixel's part in one sample.
struct Share {
  int64_t pixel = 0;
  double weight = 1;
  std::array<double, 3> slopes{1, 1, 1};  // Of the weight, for each spatial axis.
};

class Sampler {
 public:
  explicit Sampler(const Args& args)
      : sizes_(args.tensor("input").sizes().begin() + 2, args.tensor("input").sizes().end()),
        interpolation_(args.integer("interpolation_mode")),
        padding_(args.integer("padding_mode")),
        aligned_(args.flag("align_corners")) {}

  // The grid gives the last axis first.
  std::vector<Share> sharesAt(std::span<const double> point) const {
    std::vector<Share> shares(1);
    for (size_t axis = 0; axis < sizes_.size(); ++axis) {
      std::vector<Share> refined;
      for (const Share& along : sharesAlong(point[point.size() - 1 - axis], sizes_[axis])) {
        for (Share share : shares) {
          share.pixel = share.pixel * sizes_[axis] + along.pixel;
          share.weight *= along.weight;
          for (size_t i = 0; i < sizes_.size(); ++i)
            share.slopes[i] *= i == axis ? along.slopes[0] : along.weight;
          refined.push_back(share);
        }
      }
      shares = std::move(refined);
    }
    return shares;
  }

 private:
  Place padded(Place place, double size) const {
    if (padding_ == kReflection) {
      const double edge = aligned_ ? 0 : -0.5;
      const double span = aligned_ ? size - 1 : size;
      if (span == 0) return {0, 0};
      const double distance = std::abs(place.at - edge);
      const bool mirrored = std::fmod(std::floor(distance / span), 2) == 1;
      const double within = std::fmod(distance, span);
      place = {edge + (mirrored ? span - within : within),
               mirrored != (place.at < edge) ? -place.slope : place.slope};
    }
    if (padding_ == kZeros || (place.at > 0 && place.at < size - 1)) return place;
    return {std::clamp(place.at, 0.0, size - 1), 0};
  }

  std::vector<Share> sharesAlong(double coordinate, int64_t extent) const {
    if (!std::isfinite(coordinate)) throw InvalidCase("the grid must be finite");
    const auto size = static_cast<double>(extent);
    const double half = (aligned_ ? size - 1 : size) / 2;
    Place place{coordinate * half + (size - 1) / 2, half};
    // The cubic kernel pads each of its pixels, and the others pad the place itself.
    if (interpolation_ != kCubic) place = padded(place, size);
    std::vector<Share> shares;
    const auto add = [&](double at, double weight, double slope) {
      if (at >= 0 && at < size)
        shares.push_back({static_cast<int64_t>(at), weight, {slope * place.slope}});
    };
    const double below = std::floor(place.at);
    const double fraction = place.at - below;
    if (interpolation_ == kNearest) add(std::nearbyint(place.at), 1, 0);
    if (interpolation_ == kLinear) {
      add(below, 1 - fraction, -1);
      add(below + 1, fraction, 1);
    }
    for (double k = -1; interpolation_ == kCubic && k <= 2; ++k)
      add(padded({below + k, 0}, size).at, cubicWeight(fraction - k), cubicSlope(fraction - k));
    // Padding can make them all one pixel, whose slopes add up to zero only up to rounding.
    if (shares.size() == 4 && std::ranges::count(shares, shares[0].pixel, &Share::pixel) == 4)
      return {{shares[0].pixel, 1, {0}}};
    return shares;
  }

  Shape sizes_;
  int64_t interpolation_;
  int64_t padding_;
  bool aligned_;
};

// Calls visit(point, sample, pixel, share) with positions in the grid, the result and the image.
void forEachShare(const Args& args,
                  const std::function<void(int64_t, int64_t, int64_t, const Share&)>& visit) {
  const Tensor& input = args.tensor("input");
  const Sampler sampler(args);
  Lanes<double> points = loadLanes<double>(args.tensor("grid"), {input.rank() - 1});
  const int64_t area = elementCount({input.sizes().begin() + 2, input.sizes().end()});
  for (int64_t point = 0; point < points.count; ++point) {
    const int64_t perImage = points.count / input.size(0);
    for (const Share& share : sampler.sharesAt(points[point])) {
      for (int64_t channel = 0; channel < input.size(1); ++channel) {
        const int64_t plane = point / perImage * input.size(1) + channel;
        visit(point, plane * perImage + point % perImage, plane * area + share.pixel, share);
      }
    }
  }
}

TensorType sampledType(Infer& in, int64_t axes) {
  const TensorType& input = in.tensor("input", Rank{axes + 2});
  const TensorType& grid = in.tensor("grid", Rank{axes + 2});
  in.requireEqual(grid.dim(0), input.dim(0));
  in.requireEqual(grid.sizes.back(), axes);
  const int64_t interpolation = in.integer("interpolation_mode");
  in.require(interpolation >= kLinear && interpolation <= (axes == 2 ? kCubic : kNearest),
             "there is no such interpolation mode");
  in.require(in.integer("padding_mode") >= kZeros && in.integer("padding_mode") <= kReflection,
             "there is no such padding mode");
  Sizes sizes{input.dim(0), input.dim(1)};
  for (int64_t i = 0; i < axes; ++i) {
    in.requireAtMost(1, input.dim(2 + i));
    sizes.push_back(grid.dim(1 + i));
  }
  return {in.sameDtype(in.floats("input"), grid), sizes};
}

void sampleKernel(const Args& args, const Tensor& out) {
  const std::vector<double> image = load<double>(args.tensor("input"));
  std::vector<double> samples(out.count());
  forEachShare(args, [&](int64_t, int64_t sample, int64_t pixel, const Share& share) {
    samples[sample] += share.weight * image[pixel];
  });
  store(out, samples);
}

void gradientsKernel(const Args& args, const std::vector<Value>& outs) {
  const std::vector<double> image = load<double>(args.tensor("input"));
  const std::vector<double> given = load<double>(args.tensor("grad_output"));
  const int64_t axes = args.tensor("grid").sizes().back();
  std::vector<double> ofImage(image.size());
  std::vector<double> ofGrid(args.tensor("grid").count());
  forEachShare(args, [&](int64_t point, int64_t sample, int64_t pixel, const Share& share) {
    ofImage[pixel] += share.weight * given[sample];
    for (int64_t i = 0; i < axes; ++i)
      ofGrid[(point + 1) * axes - 1 - i] += share.slopes[i] * image[pixel] * given[sample];
  });
  if (outs[0].isTensor()) store(outs[0].tensor(), ofImage);
  store(outs[1].tensor(), ofGrid);
}

void addSampler(std::vector<OpDef>& ops, int64_t axes, const std::string& operands,
                const std::string& result) {
  const std::string parameters =
      "Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners";
  OpDef forward{
      .signature = fmt::format("aten.grid_sampler_{}d.default({}) -> Tensor", axes, parameters),
      .infer = [=](Infer& in) { return sampledType(in, axes); },
      .reference = reference(sampleKernel)};
  OpDef backward{
      .signature = fmt::format("aten.grid_sampler_{}d_backward.default(Tensor grad_output, {}, "
                               "bool[2] output_mask) -> (Tensor, Tensor)",
                               axes, parameters),
      .infer =
          [=](Infer& in) {
            const TensorType sampled = sampledType(in, axes);
            in.requireSameSizes(in.floats("grad_output").sizes, sampled.sizes);
            in.require(in.flags("output_mask").size() == 2, "'output_mask' must have two entries");
            const Type ofImage = TensorType{sampled.dtype, in.tensor("input").sizes};
            return std::vector<Type>{in.flags("output_mask")[0] ? ofImage : Type::none(),
                                     TensorType{sampled.dtype, in.tensor("grid").sizes}};
          },
      .reference = referenceOfTuple(gradientsKernel)};
  for (int mode = 0; mode < (axes == 2 ? 9 : 6); ++mode) {
    forward.samples.push_back(fmt::format("{}, {}, {}, {}", operands, mode / 3, mode % 3,
                                          mode % 2 == 0 ? "False" : "True"));
    backward.samples.push_back(result + ", " + forward.samples.back() + ", [True,True]");
  }
  ops.insert(ops.end(), {forward, backward});
}

}  // namespace

std::vector<OpDef> gridSamplingOps() {
  std::vector<OpDef> ops;
  addSampler(ops, 2, "f32[2,2,4,5], f32[2,3,2,2]", "f32[2,2,3,2]");
  addSampler(ops, 3, "f32[1,2,3,4,2], f32[1,2,3,2,3]", "f32[1,2,2,3,2]");
  return ops;
}

}  // namespace pith::inline core
