// Upsampling and grid sampling.
#include "compiler/graph/lower/families/families.h"
#include "compiler/graph/lower/families/terms.h"

namespace pith::compiler {
namespace {

// The first three as grids number them.
enum class Mode : uint8_t { Linear, Nearest, Cubic, NearestExact };

// One of the pixels along an axis that a sample is blended from.
struct Tap {
  Val pixel;  // A whole number, as a float.
  Val weight;
  Val slope;  // Of the weight, as the sample moves.
};

std::vector<Tap> tapsAround(Val position, Mode mode) {
  const Val below = floor(position);
  const Val t = position - below;
  if (mode == Mode::Linear)
    return {{below, 1 - t, constantLike(t, -1)}, {below + 1, t, constantLike(t, 1)}};
  // The cubic convolution kernel with a = -3/4, multiplied out in t.
  constexpr double kCoefficients[4][4] = {
      {0, -0.75, 1.5, -0.75}, {1, 0, -2.25, 1.25}, {0, 0.75, 1.5, -1.25}, {0, 0, -0.75, 0.75}};
  std::vector<Tap> taps;
  for (const auto& c : kCoefficients)
    taps.push_back({below + (std::ssize(taps) - 1), ((t * c[3] + c[2]) * t + c[1]) * t + c[0],
                    (t * (3 * c[3]) + 2 * c[2]) * t + c[1]});
  return taps;
}

Val clampTo(Val position, const Expr& size) {
  return min(max(position, 0), numberLike(position, size - 1));
}

double scaleAlong(const Call& call, int64_t axis, int64_t rank) {
  if (call.has("scale_factors")) {
    const Type& factor = call.type("scale_factors").items()[axis - 2];
    return factor.isInteger() ? static_cast<double>(factor.integer().hint())
                              : factor.constant().number().real();
  }
  constexpr const char* kFromTheBack[] = {"scales_w", "scales_h", "scales_d"};
  const char* name = rank == 3 ? "scales" : kFromTheBack[rank - 1 - axis];
  return call.has(name) ? call.scalar(name).real() : 0;
}

// For each coordinate along one axis of the resized image. Positions are worked out in float64.
std::vector<Tap> resizingTaps(const Call& call, Mode mode, int64_t axis, const Sizes& from,
                              const Sizes& to) {
  const int64_t rank = std::ssize(from);
  const Val i = convert(alongAxis(positions(call.builder(), {to[axis]}), axis, rank), DType::F64);
  const double scale = scaleAlong(call, axis, rank);
  const bool aligned = call.flag("align_corners");
  Val ratio =
      scale > 0 ? constantLike(i, 1 / scale) : numberLike(i, from[axis]) / numberLike(i, to[axis]);
  if (aligned) ratio = numberLike(i, from[axis] - 1) / max(numberLike(i, to[axis] - 1), 1);
  if (mode == Mode::Linear && call.constraints().equal(from[axis], to[axis]))
    ratio = constantLike(i, 1);
  if (mode == Mode::Nearest || mode == Mode::NearestExact) {
    const Val position =
        (convert(i, DType::F32) + (mode == Mode::Nearest ? 0 : 0.5)) * convert(ratio, DType::F32);
    return {{clampTo(floor(position), from[axis]), constantLike(i, 1)}};
  }
  const Val position = aligned ? i * ratio : (i + 0.5) * ratio - 0.5;
  std::vector<Tap> taps = tapsAround(mode == Mode::Linear ? max(position, 0) : position, mode);
  for (Tap& tap : taps) tap.pixel = clampTo(tap.pixel, from[axis]);
  return taps;
}

Lowering resize(Mode mode) {
  return [=](Call& call) {
    Val image = working(call, call.has("self") ? "self" : "input");
    const Sizes from = image.sizes();
    for (int64_t axis = image.rank() - 1; axis >= 2; --axis) {
      std::optional<Val> blend;
      for (const Tap& tap : resizingTaps(call, mode, axis, from, call.result().sizes)) {
        const Val part = takeAlong(image, axis, tap.pixel) * convert(tap.weight, image.dtype());
        blend = blend ? *blend + part : part;
      }
      image = *blend;
    }
    return image;
  };
}

Lowering resizeGradient(Mode mode) {
  return [=](Call& call) {
    Val grad = working(call, "grad_output");
    const Sizes to = grad.sizes();
    for (int64_t axis = 2; axis < grad.rank(); ++axis) {
      Sizes sizes = grad.sizes();
      sizes[axis] = call.result().dim(axis);
      Val total = call.builder().constant(grad.dtype(), 0, sizes);
      for (const Tap& tap : resizingTaps(call, mode, axis, call.result().sizes, to))
        total = putAlong(total, axis, tap.pixel, grad * convert(tap.weight, grad.dtype()), Fn::Add);
      grad = total;
    }
    return grad;
  };
}

// A position, and its slope, brought into the image as the call's padding mode has it.
std::pair<Val, Val> padded(const Call& call, Val position, Val slope, const Expr& size) {
  enum Padding : uint8_t { kZeros, kBorder, kReflection };
  if (call.integer("padding_mode") == kZeros) return {position, slope};
  if (call.integer("padding_mode") == kReflection) {
    const bool aligned = call.flag("align_corners");
    const Val span = max(numberLike(position, aligned ? size - 1 : size), 1);
    const Val shifted = aligned ? position : position + 0.5;
    const Val phase = apply(Fn::Rem, {abs(shifted), span * 2});
    const Val returns = phase >= span;
    position = select(returns, span * 2 - phase, phase) - (aligned ? 0 : 0.5);
    slope = select(returns ^ (shifted < 0), -slope, slope);
  }
  return {clampTo(position, size),
          select((position > 0) & (position < numberLike(position, size - 1)), slope, 0)};
}

// Their slopes are with respect to the grid's coordinate.
std::vector<Tap> gridTaps(const Call& call, Val coordinate, const Expr& size) {
  const auto mode = static_cast<Mode>(call.integer("interpolation_mode"));
  Val slope = numberLike(coordinate, call.flag("align_corners") ? size - 1 : size) * 0.5;
  Val position = coordinate * slope + numberLike(coordinate, size - 1) * 0.5;
  if (mode != Mode::Cubic) std::tie(position, slope) = padded(call, position, slope, size);
  if (mode == Mode::Nearest)
    return {{apply(Fn::Round, {position}), constantLike(position, 1), constantLike(position, 0)}};
  std::vector<Tap> taps = tapsAround(position, mode);
  for (Tap& tap : taps) {
    if (mode == Mode::Cubic) tap.pixel = padded(call, tap.pixel, slope, size).first;
    tap.slope = tap.slope * slope;
  }
  return taps;
}

// One pixel for each sample, as [batch, 1, samples].
struct Corner {
  Val pixel;  // Row-major within its plane.
  Val inside;
  Val weight;
  std::vector<Val> slopes;  // In the grid's order, the last axis first.
};

// Worked out in float64, where the grid's float32 coordinates scale without rounding.
std::vector<Corner> cornersOf(const Call& call) {
  const Sizes& image = call.tensorType("input").sizes;
  const Sizes& sizes = call.tensorType("grid").sizes;
  const int64_t axes = std::ssize(image) - 2;
  const Val grid =
      moveAxis(reshape(call.operand("grid", DType::F64),
                       {sizes[0], product({sizes.begin() + 1, sizes.end() - 1}), axes}),
               2, 1);
  Builder& builder = call.builder();
  std::vector<Corner> corners{{builder.constant(DType::I64, 0), builder.constant(DType::Bool, true),
                               builder.constant(DType::F64, 1)}};
  for (int64_t axis = 0; axis < axes; ++axis) {
    const Expr& size = image[2 + axis];
    std::vector<Corner> refined;
    for (const Tap& tap : gridTaps(call, slice(grid, 1, axes - 1 - axis, 1), size)) {
      const Val within = clampTo(tap.pixel, size);
      for (const Corner& corner : corners) {
        refined.push_back(
            {corner.pixel * numberLike(corner.pixel, size) + convert(within, DType::I64),
             corner.inside & equal(within, tap.pixel),
             corner.weight * tap.weight,
             {corner.weight * tap.slope}});
        for (const Val slope : corner.slopes) refined.back().slopes.push_back(slope * tap.weight);
      }
    }
    corners = std::move(refined);
  }
  return corners;
}

Val asPlanes(Val image) {
  const Sizes sizes = image.sizes();
  return reshape(image, {sizes[0], sizes[1], product({sizes.begin() + 2, sizes.end()})});
}

Val pixelsAt(Val planes, const Corner& corner) {
  return select(corner.inside, takeAlong(planes, 2, corner.pixel), 0);
}

Lowered sampleGrid(Call& call) {
  const Val planes = asPlanes(working(call, "input"));
  Val samples = call.builder().constant(planes.dtype(), 0);
  for (const Corner& corner : cornersOf(call))
    samples = samples + pixelsAt(planes, corner) * convert(corner.weight, planes.dtype());
  return reshape(samples, call.result().sizes);
}

Lowered sampleGridGradients(Call& call) {
  const Val planes = asPlanes(working(call, "input"));
  const Val grad = asPlanes(working(call, "grad_output"));
  Val ofImage = constantLike(planes, 0);
  std::vector<Val> ofGrid(call.tensorType("input").rank() - 2,
                          call.builder().constant(DType::F64, 0));
  // In float64, since the pulls of neighbouring pixels mostly cancel.
  const auto wide = [](Val value) { return convert(value, DType::F64); };
  for (const Corner& corner : cornersOf(call)) {
    ofImage =
        putAlong(ofImage, 2, corner.pixel,
                 select(corner.inside, grad * convert(corner.weight, grad.dtype()), 0), Fn::Add);
    const Val pull = sum(wide(grad) * wide(pixelsAt(planes, corner)), {1});
    for (size_t i = 0; i < ofGrid.size(); ++i) ofGrid[i] = ofGrid[i] + pull * corner.slopes[i];
  }
  return std::vector<Lowered>{
      reshape(ofImage, call.tensorType("input").sizes),
      reshape(moveAxis(concat(ofGrid, 1), 1, 2), call.tensorType("grid").sizes)};
}

}  // namespace

std::vector<LoweringDef> interpolationLowerings() {
  std::vector<LoweringDef> defs = {
      {{"aten.grid_sampler_2d", "aten.grid_sampler_3d"}, sampleGrid},
      {{"aten.grid_sampler_2d_backward", "aten.grid_sampler_3d_backward"}, sampleGridGradients}};
  const auto add = [&](const std::string& name, Mode mode) {
    defs.push_back({{"aten." + name}, resize(mode)});
    defs.push_back({{"aten." + name + "_backward"}, resizeGradient(mode)});
  };
  for (const std::string rank : {"1d", "2d", "3d"}) {
    add("upsample_nearest" + rank, Mode::Nearest);
    add("_upsample_nearest_exact" + rank, Mode::NearestExact);
  }
  for (const std::string name : {"linear1d", "bilinear2d", "trilinear3d"})
    add("upsample_" + name, Mode::Linear);
  add("upsample_bicubic2d", Mode::Cubic);
  return defs;
}

}  // namespace pith::compiler
