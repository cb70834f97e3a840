// Ops that lay the elements of one tensor out afresh, perhaps with a border.
#include "compiler/graph/lower/families/families.h"
#include "compiler/graph/lower/families/terms.h"

namespace pith::compiler {
namespace {

Lowered flip(Call& call) {
  const Val self = call.tensor("self");
  if (self.rank() == 0) return self;
  Sizes targets = coordinates(self.sizes());
  for (const int64_t axis : call.axes("dims", self.rank()))
    targets[axis] = self.size(axis) - 1 - targets[axis];
  return reindex(self, self.sizes(), targets);
}

Lowered roll(Call& call) {
  const std::vector<int64_t> dims = call.integers("dims");
  const Val self = dims.empty() ? flatten(call.tensor("self")) : call.tensor("self");
  const Sizes shifts = call.sizes("shifts");
  Sizes targets = coordinates(self.sizes());
  for (size_t i = 0; i < shifts.size(); ++i) {
    const int64_t axis = dims.empty() ? 0 : wrapAxis(dims[i], self.rank());
    targets[axis] = mod(targets[axis] + mod(-shifts[i], self.size(axis)), self.size(axis));
  }
  return reshape(reindex(self, self.sizes(), targets), call.result().sizes);
}

Lowered repeat(Call& call) {
  const Val self = call.tensor("self");
  Sizes targets = coordinates(call.result().sizes);
  targets.erase(targets.begin(), targets.end() - self.rank());
  for (int64_t axis = 0; axis < self.rank(); ++axis)
    targets[axis] = mod(targets[axis], self.size(axis));
  return reindex(self, call.result().sizes, targets);
}

// `side` is 1 for the upper triangle, and -1 for the lower.
Lowering triangle(int side) {
  return [=](Call& call) {
    const Sizes at = coordinates(call.result().sizes);
    const Expr beyond = at.back() - at.end()[-2] - call.size("diagonal");
    return gather(call.tensor("self"), call.result().sizes, {at, {beyond * side}}, {});
  };
}

// Both shuffles split three axes into five, and join them again in another order.
Val regroup(const Call& call, const Sizes& split, const std::vector<int64_t>& order) {
  return reshape(permute(reshape(call.tensor("self"), split), order), call.result().sizes);
}

Lowered pixelShuffle(Call& call) {
  const Sizes& fine = call.result().sizes;
  const Sizes& own = call.tensorType("self").sizes;
  const Expr r = call.size("upscale_factor");
  return regroup(call, {product({fine.begin(), fine.end() - 2}), r, r, own.end()[-2], own.back()},
                 {0, 3, 1, 4, 2});
}

Lowered pixelUnshuffle(Call& call) {
  const Sizes& coarse = call.result().sizes;
  const Sizes& own = call.tensorType("self").sizes;
  const Expr r = call.size("downscale_factor");
  return regroup(call,
                 {product({own.begin(), own.end() - 2}), coarse.end()[-2], r, coarse.back(), r},
                 {0, 2, 4, 1, 3});
}

enum class Border : uint8_t { Constant, Reflect, Replicate, Circular };

// From positions in the padded tensor to positions in `self`.
IndexMap borderMap(const Call& call, const Sizes& padded, Border border) {
  const Sizes pads = call.sizes(call.has("pad") ? "pad" : "padding");
  IndexMap map{coordinates(padded)};
  for (size_t pair = 0; 2 * pair < pads.size(); ++pair) {
    const size_t axis = padded.size() - 1 - pair;
    const Expr last = call.tensorType("self").sizes[axis] - 1;
    Expr& position = map.targets[axis];
    position = position - pads[2 * pair];
    if (border == Border::Constant)
      map.conditions.insert(map.conditions.end(), {position, last - position});
    if (border == Border::Circular) position = mod(position + last + 1, last + 1);
    if (border == Border::Replicate) position = minimum(maximum(position, 0), last);
    if (border == Border::Reflect)
      position = minimum(maximum(position, -position), last * 2 - maximum(position, -position));
  }
  return map;
}

Lowering pad(Border border) {
  return [=](Call& call) {
    const Sizes& sizes = call.result().sizes;
    const Scalar fill = call.has("value") ? call.scalar("value") : 0;
    if (call.constraints().equal(call.tensorType("self").count(), 0))
      return call.builder().constant(call.result().dtype, fill);
    return gather(call.tensor("self"), sizes, borderMap(call, sizes, border), {}, fill);
  };
}

Lowered padInMode(Call& call) {
  const std::string mode = call.text("mode");
  return pad(mode == "constant"    ? Border::Constant
             : mode == "reflect"   ? Border::Reflect
             : mode == "replicate" ? Border::Replicate
                                   : Border::Circular)(call);
}

Lowering padGradient(Border border) {
  return [=](Call& call) {
    const Val gradient = working(call, "grad_output");
    return scatter(call.builder().constant(gradient.dtype(), 0, call.result().sizes), gradient,
                   borderMap(call, gradient.sizes(), border), {}, Fn::Add);
  };
}

// With one rank, or many that all hold the same, a collective repeats its input or cuts it short.
Lowered collective(Call& call) {
  const Val input = flatten(call.tensor("input"));
  const Expr count = call.result().count();
  return reshape(reindex(input, {count}, {mod(coordinate(0, count), input.size(0))}),
                 call.result().sizes);
}

}  // namespace

std::vector<LoweringDef> rearrangingLowerings() {
  const auto inEachRank = [](const std::string& name, const std::string& suffix) {
    return std::vector<std::string>{name + "1d" + suffix, name + "2d" + suffix,
                                    name + "3d" + suffix};
  };
  return {
      {{"aten.flip", "prims.rev"}, flip},
      {{"aten.roll"}, roll},
      {{"aten.repeat"}, repeat},
      {{"aten.triu"}, triangle(1)},
      {{"aten.tril"}, triangle(-1)},
      {{"aten.pixel_shuffle"}, pixelShuffle},
      {{"aten.pixel_unshuffle"}, pixelUnshuffle},
      {{"aten.pad"}, padInMode},
      {{"aten.constant_pad_nd"}, pad(Border::Constant)},
      {inEachRank("aten.reflection_pad", ""), pad(Border::Reflect)},
      {inEachRank("aten.replication_pad", ""), pad(Border::Replicate)},
      {inEachRank("aten.reflection_pad", "_backward"), padGradient(Border::Reflect)},
      {inEachRank("aten.replication_pad", "_backward"), padGradient(Border::Replicate)},
      {{"_c10d_functional.all_reduce", "_c10d_functional.broadcast",
        "_c10d_functional.all_gather_into_tensor", "_c10d_functional.all_gather_into_tensor_out",
        "_c10d_functional.reduce_scatter_tensor", "_c10d_functional.all_to_all_single"},
       collective},
  };
}

}  // namespace pith::compiler
