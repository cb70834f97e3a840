// Ops whose result holds the elements of one tensor in another arrangement.
#include <algorithm>

#include "core/ops/families/families.h"
#include "core/ops/infer/layouts.h"
#include "core/ops/infer/slicing.h"
#include "core/ops/kernels/positions.h"

namespace pith::inline core {
namespace {

int64_t wrapped(int64_t i, int64_t size) { return (i % size + size) % size; }

OpDef flip(const std::string& name) {
  return {
      .signature = name + "(Tensor self, int[] dims) -> Tensor",
      .infer =
          [](Infer& in) {
            const TensorType& self = in.tensor("self");
            in.axes("dims", self.rank());
            return denseLike(self, self.dtype, in.constraints());
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        const std::vector<int64_t> axes = args.axes("dims", out.rank());
        takeElements(out, args.tensor("self"),
                     mapCoordinates(out.sizes(), out.sizes(), [&](int64_t axis, int64_t i) {
                       return std::ranges::count(axes, axis) == 0 ? i : out.size(axis) - 1 - i;
                     }));
      }),
      .samples = {"f32[2,3,4]{1,8,2}, [0,2]", "i64[3], []"},
  };
}

Type rollRule(Infer& in) {
  const TensorType& self = in.tensor("self");
  const std::vector<int64_t> axes = in.integers("dims");
  in.require(in.sizes("shifts").size() == std::max<size_t>(axes.size(), 1),
             "there must be one shift for each dimension");
  in.require(axes.empty() || self.rank() > 0, "a tensor of rank 0 has no dimensions");
  for (const int64_t axis : axes) wrapAxis(axis, self.rank());
  return axes.empty() ? TensorType{self.dtype, self.sizes}
                      : inFormatOf(self, self.sizes, in.constraints());
}

OpDef roll() {
  return {
      .signature = "aten.roll.default(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor",
      .infer = rollRule,
      .reference = reference([](const Args& args, const Tensor& out) {
        std::vector<int64_t> axes = args.integers("dims");
        const Shape sizes = axes.empty() ? Shape{out.count()} : out.sizes();
        if (axes.empty()) axes = {0};
        const std::vector<int64_t> shifts = args.integers("shifts");
        Shape total(sizes.size());
        for (size_t i = 0; i < axes.size(); ++i)
          total[wrapAxis(axes[i], std::ssize(sizes))] += shifts[i];
        takeElements(out, args.tensor("self"),
                     mapCoordinates(sizes, sizes, [&](int64_t axis, int64_t i) {
                       return wrapped(i - total[axis], sizes[axis]);
                     }));
      }),
      .samples = {"f32[3,4], [1,-6], [0,1]", "f32[2,3], [2]"},
  };
}

OpDef repeat() {
  return {
      .signature = "aten.repeat.default(Tensor self, SymInt[] repeats) -> Tensor",
      .infer =
          [](Infer& in) {
            const TensorType& self = in.tensor("self");
            Sizes sizes = in.newSizes("repeats");
            in.require(sizes.size() >= self.sizes.size(),
                       "'repeats' has fewer dimensions than the tensor");
            for (int64_t back = 1; back <= self.rank(); ++back)
              sizes.end()[-back] = sizes.end()[-back] * self.sizes.end()[-back];
            return TensorType{self.dtype, sizes};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        Shape own = args.tensor("self").sizes();
        own.insert(own.begin(), out.rank() - own.size(), 1);
        takeElements(out, args.tensor("self"),
                     mapCoordinates(out.sizes(), own,
                                    [&](int64_t axis, int64_t i) { return i % own[axis]; }));
      }),
      .samples = {"f32[2,3], [2,1,3]", "i64[], [2]", "f32[2], [0]"},
  };
}

enum class Triangle : uint8_t { Lower, Upper };

OpDef triangle(const std::string& name, Triangle kept) {
  return {
      .signature = name + "(Tensor self, SymInt diagonal=0) -> Tensor",
      .infer =
          [](Infer& in) {
            in.require(in.tensor("self").rank() >= 2, "the tensor must be of rank 2 at least");
            return TensorType{in.tensor("self").dtype, in.tensor("self").sizes};
          },
      .reference = reference([kept](const Args& args, const Tensor& out) {
        const int64_t rowAxis = out.rank() - 2;
        const int64_t width = out.sizes().back();
        const int64_t diagonal = std::clamp(args.integer("diagonal"), -out.size(rowAxis), width);
        for (int64_t row = 0; row < out.size(rowAxis); ++row) {
          const int64_t first =
              kept == Triangle::Upper ? std::clamp<int64_t>(row + diagonal, 0, width) : 0;
          const int64_t end =
              kept == Triangle::Lower ? std::clamp<int64_t>(row + diagonal + 1, 0, width) : width;
          const auto part = [&](const Tensor& t) {
            return t.narrow(rowAxis, row, 1).narrow(rowAxis + 1, first, end - first);
          };
          part(out).copyFrom(part(args.tensor("self")));
        }
      }),
      .samples = {"f32[2,3,4], 1", "b8[4,3], -1"},
      .inPlace = true,
  };
}

OpDef diagEmbed() {
  return {
      .signature =
          "aten.diag_embed.default(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor",
      .infer =
          [](Infer& in) {
            const TensorType& self = in.tensor("self");
            in.require(self.rank() > 0, "the tensor must be of rank 1 at least");
            const int64_t a = in.axis("dim1", self.rank() + 1);
            const int64_t b = in.axis("dim2", self.rank() + 1);
            in.require(a != b, "a diagonal needs two different dimensions");
            Sizes sizes(self.sizes.begin(), self.sizes.end() - 1);
            for (const int64_t axis : {std::min(a, b), std::max(a, b)})
              sizes.insert(sizes.begin() + axis,
                           self.sizes.back() + std::abs(in.integer("offset")));
            return TensorType{self.dtype, sizes};
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        viewAs(out, diagonalOf(typeOf(out), args)).copyFrom(args.tensor("self"));
      }),
      .samples = {"f32[2,3]", "f32[2,3], -1, 2, 0"},
  };
}

// For each element of `fine`, [..., c, h r, w r], where it lies in [..., c r r, h, w].
Positions shuffledPositions(const Shape& fine, int64_t r) {
  const int64_t height = fine.end()[-2] / r;
  const int64_t width = fine.back() / r;
  const int64_t plane = height * width;
  return everySum({evenSteps(elementCount({fine.begin(), fine.end() - 2}), r * r * plane),
                   evenSteps(height, width), evenSteps(r, r * plane), evenSteps(width, 1),
                   evenSteps(r, plane)});
}

TensorType shuffledType(Infer& in, std::string_view factor) {
  const TensorType& self = in.tensor("self");
  in.require(self.rank() >= 3, "the tensor must be of rank 3 at least");
  const int64_t r = in.integer(factor);
  in.requireAtMost(1, r);
  Sizes sizes = self.sizes;
  for (const int64_t back : {1, 2, 3}) {
    Expr& size = sizes.end()[-back];
    const int64_t by = back == 3 ? r * r : r;
    const bool shrinks = (back == 3) == (factor == "upscale_factor");
    if (shrinks) in.requireEqual(mod(size, by), 0);
    size = shrinks ? floorDiv(size, by) : size * by;
  }
  return inFormatOf(self, sizes, in.constraints());
}

OpDef pixelShuffle() {
  return {
      .signature = "aten.pixel_shuffle.default(Tensor self, int upscale_factor) -> Tensor",
      .infer = [](Infer& in) { return shuffledType(in, "upscale_factor"); },
      .reference = reference([](const Args& args, const Tensor& out) {
        takeElements(out, args.tensor("self"),
                     shuffledPositions(out.sizes(), args.integer("upscale_factor")));
      }),
      .samples = {"f32[2,8,2,3], 2"},
  };
}

OpDef pixelUnshuffle() {
  return {
      .signature = "aten.pixel_unshuffle.default(Tensor self, int downscale_factor) -> Tensor",
      .infer = [](Infer& in) { return shuffledType(in, "downscale_factor"); },
      .reference = reference([](const Args& args, const Tensor& out) {
        const Tensor& self = args.tensor("self");
        putElements(out, shuffledPositions(self.sizes(), args.integer("downscale_factor")), self);
      }),
      .samples = {"f32[2,2,4,6], 2"},
  };
}

}  // namespace

std::vector<OpDef> rearrangingOps() {
  std::vector<OpDef> ops{flip("aten.flip.default"),
                         flip("prims.rev.default"),
                         roll(),
                         repeat(),
                         diagEmbed(),
                         pixelShuffle(),
                         pixelUnshuffle(),
                         triangle("aten.tril.default", Triangle::Lower),
                         triangle("aten.triu.default", Triangle::Upper)};
  for (OpDef& op : ops) op.reads = Reads::ToMove;
  return ops;
}

}  // namespace pith::inline core
