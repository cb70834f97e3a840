// Resizing an image by interpolation, and the gradient of that.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/ops/families/families.h"
#include "core/ops/infer/layouts.h"
#include "core/ops/kernels/resample.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

enum class Mode : uint8_t { Nearest, NearestExact, Linear, Cubic };

std::vector<std::string> scaleNames(int64_t axes) {
  if (axes == 1) return {"scales"};
  const std::vector<std::string> names{"scales_d", "scales_h", "scales_w"};
  return {names.end() - axes, names.end()};
}

// 0 where none is given.
double givenScale(const Operands& call, int64_t axes, int64_t i) {
  if (!call.has("scale_factors")) {
    const std::string name = scaleNames(axes)[i];
    return call.has(name) ? call.scalar(name).real() : 0;
  }
  const Type& list = call.type("scale_factors");
  if (!list.isList() || std::ssize(list.items()) != axes)
    throw InvalidCase("'scale_factors' has the wrong length");
  const Type& item = list.items()[i];
  if (item.isInteger()) return static_cast<double>(call.constraints().fix(item.integer()));
  if (!item.isLiteral(Arg::Kind::Number)) throw Unsupported("a scale factor depends on data");
  return item.constant().number().real();
}

Sizes resizedSizes(Infer& in, Sizes sizes, int64_t axes) {
  in.require(std::ssize(sizes) == axes + 2, "the image has the wrong rank");
  in.require(in.has("output_size") != in.has("scale_factors"),
             "it needs either sizes or scale factors");
  in.require(!in.has("output_size") || std::ssize(in.sizes("output_size")) == axes,
             "'output_size' has the wrong length");
  for (int64_t i = 0; i < axes; ++i) {
    Expr& size = sizes[2 + i];
    in.requireAtMost(1, size);
    const double scale = givenScale(in, axes, i);
    if (in.has("output_size")) {
      size = in.sizes("output_size")[i];
    } else if (scale == std::floor(scale)) {
      size = size * Scalar::truncate(scale);
    } else {
      size = Scalar::truncate(static_cast<double>(in.constraints().fix(size)) * scale);
    }
    in.requireAtMost(1, size);
  }
  return sizes;
}

// Which pixel is nearest is decided in float32, whatever the image holds.
std::vector<Tap> nearestTaps(Mode mode, int64_t i, double ratio, int64_t size) {
  const float position =
      (static_cast<float>(i) + (mode == Mode::NearestExact ? 0.5F : 0)) * static_cast<float>(ratio);
  return {{std::min(static_cast<int64_t>(position), size - 1)}};
}

std::vector<Tap> blendedTaps(Mode mode, double position, int64_t size) {
  if (mode == Mode::Linear) position = std::max(position, 0.0);
  const int64_t below = std::min(static_cast<int64_t>(std::floor(position)), size - 1);
  const double fraction = std::min(position - static_cast<double>(below), 1.0);
  const auto within = [&](int64_t at) { return std::clamp<int64_t>(at, 0, size - 1); };
  if (mode == Mode::Linear) return {{below, 1 - fraction}, {within(below + 1), fraction}};
  std::vector<Tap> taps;
  for (const int64_t k : {-1, 0, 1, 2})
    taps.push_back({within(below + k), cubicWeight(fraction - static_cast<double>(k))});
  return taps;
}

std::vector<Stencil> stencilsOf(const Args& args, Mode mode, const Shape& from, const Shape& to) {
  const int64_t axes = std::ssize(from) - 2;
  const bool aligned = args.flag("align_corners");
  std::vector<Stencil> stencils(axes);
  for (int64_t axis = 0; axis < axes; ++axis) {
    const int64_t size = from[2 + axis];
    const int64_t count = to[2 + axis];
    const double scale = givenScale(args, axes, axis);
    double ratio = scale > 0 ? 1 / scale : static_cast<double>(size) / static_cast<double>(count);
    if (aligned)
      ratio = static_cast<double>(size - 1) / static_cast<double>(std::max<int64_t>(count - 1, 1));
    if (mode == Mode::Linear && size == count) ratio = 1;
    for (int64_t i = 0; i < count; ++i) {
      const double centre = aligned ? 0 : 0.5;
      stencils[axis].push_back(
          mode <= Mode::NearestExact
              ? nearestTaps(mode, i, ratio, size)
              : blendedTaps(mode, (static_cast<double>(i) + centre) * ratio - centre, size));
    }
  }
  return stencils;
}

OpDef resizing(std::string signature, std::string_view image, Mode mode, int64_t axes,
               std::vector<std::string> samples) {
  return {
      .signature = std::move(signature),
      .infer =
          [=](Infer& in) {
            const TensorType& source = in.tensor(image);
            if (source.dtype == DType::U8 && mode >= Mode::Linear)
              throw Unsupported("the built-in back ends blend only floats");
            in.require(isFloat(source.dtype) || source.dtype == DType::U8,
                       "it takes floats or bytes");
            return inFormatOf(source, resizedSizes(in, source.sizes, axes), in.constraints());
          },
      .reference = reference([=](const Args& args, const Tensor& out) {
        resample(out, args.tensor(image),
                 stencilsOf(args, mode, args.tensor(image).sizes(), out.sizes()));
      }),
      .samples = std::move(samples),
  };
}

OpDef gradient(std::string signature, Mode mode, int64_t axes, std::string sample) {
  return {
      .signature = std::move(signature),
      .infer =
          [=](Infer& in) {
            const TensorType& given = in.floats("grad_output");
            const Sizes sizes = in.newSizes("input_size");
            in.requireSameSizes(given.sizes, resizedSizes(in, sizes, axes));
            return axes == 2 && mode != Mode::Cubic ? inFormatOf(given, sizes, in.constraints())
                                                    : TensorType{given.dtype, sizes};
          },
      .reference = reference([=](const Args& args, const Tensor& out) {
        const Tensor& given = args.tensor("grad_output");
        resampleBack(out, given, stencilsOf(args, mode, out.sizes(), given.sizes()));
      }),
      .samples = {std::move(sample)},
  };
}

void addResizing(std::vector<OpDef>& ops, const std::string& name, Mode mode, int64_t axes) {
  const bool blends = mode >= Mode::Linear;
  const std::string corners = blends ? "bool align_corners, " : "";
  const std::string scales = join(
      scaleNames(axes), ", ", [](const std::string& scale) { return "float? " + scale + "=None"; });
  const auto firstOf = [&](std::string_view list) {
    return std::string(list.substr(0, 2 * axes - 1));
  };
  const std::string from = "[1,2," + firstOf("3,5,2") + "]";
  const std::string to = firstOf("7,3,4");
  const std::string factors = axes == 1 ? "[1.7]" : axes == 2 ? "[2.0,1.7]" : "[2.0,0.6,1.7]";
  const std::string loose = blends ? ", False" : "";
  ops.push_back(resizing(
      fmt::format("aten.{}.default(Tensor self, SymInt[] output_size, {}{}) -> Tensor", name,
                  corners, scales),
      "self", mode, axes, {fmt::format("f32{}, [{}]{}", from, to, blends ? ", True" : "")}));
  ops.push_back(resizing(
      fmt::format(
          "aten.{}.vec(Tensor input, SymInt[]? output_size, {}float[]? scale_factors) -> Tensor",
          name, corners),
      "input", mode, axes,
      {fmt::format("f32{}, None{}, {}", from, loose, factors),
       fmt::format("f32{}, [{}]{}, None", from, to, loose)}));
  ops.push_back(gradient(fmt::format("aten.{}_backward.default(Tensor grad_output, SymInt[] "
                                     "output_size, SymInt[] input_size, {}{}) -> Tensor",
                                     name, corners, scales),
                         mode, axes, fmt::format("f32[1,2,{0}], [{0}], {1}{2}", to, from, loose)));
}

}  // namespace

std::vector<OpDef> upsamplingOps() {
  constexpr const char* kLinear[] = {"upsample_linear1d", "upsample_bilinear2d",
                                     "upsample_trilinear3d"};
  std::vector<OpDef> ops;
  for (const int64_t axes : {1, 2, 3}) {
    addResizing(ops, fmt::format("upsample_nearest{}d", axes), Mode::Nearest, axes);
    addResizing(ops, fmt::format("_upsample_nearest_exact{}d", axes), Mode::NearestExact, axes);
    addResizing(ops, kLinear[axes - 1], Mode::Linear, axes);
  }
  addResizing(ops, "upsample_bicubic2d", Mode::Cubic, 2);
  return ops;
}

}  // namespace pith::inline core
