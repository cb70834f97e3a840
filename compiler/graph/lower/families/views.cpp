// Views, and the ops that replace the part of a tensor that a view shows.
#include <algorithm>
#include <bit>

#include "compiler/graph/lower/copying.h"
#include "compiler/graph/lower/families/families.h"
#include "compiler/graph/lower/families/terms.h"
#include "core/support/error.h"

namespace pith::compiler {
namespace {

Expr fromTheFront(const Expr& position, const Expr& size, Constraints& constraints) {
  return constraints.less(position, 0) ? position + size : position;
}

// Each of these maps the positions of a part of the given sizes into a tensor of sizes `whole`.
using PartMap = Sizes (*)(const Call&, const Sizes& whole, const Sizes& part);

Sizes sliceTargets(const Call& call, const Sizes& whole, const Sizes& part) {
  const int64_t axis = call.axis("dim", std::ssize(whole));
  Expr start = 0;
  if (call.has("start") && !call.constraints().less(call.size("start"), -whole[axis]) &&
      call.constraints().atMost(call.size("start"), whole[axis]))
    start = fromTheFront(call.size("start"), whole[axis], call.constraints());
  Sizes targets = coordinates(part);
  targets[axis] = start + targets[axis] * (call.has("step") ? call.size("step") : 1);
  return targets;
}

Sizes selectTargets(const Call& call, const Sizes& whole, const Sizes& part) {
  const int64_t axis = call.axis("dim", std::ssize(whole));
  Sizes targets = coordinates(part);
  targets.insert(targets.begin() + axis,
                 fromTheFront(call.size("index"), whole[axis], call.constraints()));
  return targets;
}

Sizes diagonalTargets(const Call& call, const Sizes& whole, const Sizes& part) {
  const int64_t row = call.axis("dim1", std::ssize(whole));
  const int64_t column = call.axis("dim2", std::ssize(whole));
  const int64_t offset = call.integer("offset");
  const Sizes at = coordinates(part);
  Sizes targets;
  auto next = at.begin();
  for (int64_t axis = 0; axis < std::ssize(whole); ++axis)
    targets.push_back(axis == row || axis == column
                          ? at.back() + std::max<int64_t>(axis == row ? -offset : offset, 0)
                          : *next++);
  return targets;
}

Sizes unfoldTargets(const Call& call, const Sizes& whole, const Sizes& part) {
  Sizes targets = coordinates(part);
  const int64_t axis = call.axis("dimension", std::ssize(whole));
  targets[axis] = targets[axis] * call.size("step") + targets.back();
  targets.pop_back();
  return targets;
}

Lowering showing(PartMap map) {
  return [=](Call& call) {
    const Val self = call.tensor("self");
    return reindex(self, call.result().sizes, map(call, self.sizes(), call.result().sizes));
  };
}

Lowering replacing(PartMap map) {
  return [=](Call& call) {
    const Val self = call.tensor("self");
    const Val part = call.operand("src", self.dtype());
    return scatter(self, part, {map(call, self.sizes(), part.sizes())}, {});
  };
}

Lowered diagEmbed(Call& call) {
  const Val self = call.tensor("self");
  const Sizes& sizes = call.result().sizes;
  return scatter(call.builder().constant(self.dtype(), 0, sizes), self,
                 {diagonalTargets(call, sizes, self.sizes())}, {});
}

Lowered reshapeOrCopy(Call& call) {
  Lowered result = reshape(call.tensor("self"), call.result().sizes);
  result.isCopy = copiesInstead(call, call.resultType());
  return result;
}

Lowered keepOrConvert(Call& call) {
  Lowered result = call.tensor("self");
  result.isCopy = copiesInstead(call, call.resultType());
  return result;
}

// Reverses the order of the last `count` axes, or of all if there are fewer.
Lowering reversingAxes(int64_t count) {
  return [=](Call& call) {
    const Val self = call.tensor("self");
    std::vector<int64_t> axes = axisRange(0, self.rank());
    std::reverse(axes.end() - std::min(count, self.rank()), axes.end());
    return permute(self, axes);
  };
}

Lowered transpose(Call& call) {
  const Val self = call.tensor("self");
  if (self.rank() < 2) return self;
  std::vector<int64_t> axes = axisRange(0, self.rank());
  std::swap(axes[call.has("dim0") ? call.axis("dim0", self.rank()) : 0],
            axes[call.has("dim1") ? call.axis("dim1", self.rank()) : 1]);
  return permute(self, axes);
}

Lowered unbind(Call& call) {
  const Val self = call.tensor("self");
  std::vector<Lowered> parts;
  for (const Type& part : call.resultType().items())
    parts.emplace_back(reshape(slice(self, call.axis("dim", self.rank()), std::ssize(parts), 1),
                               part.tensor().sizes));
  return parts;
}

DType wordOf(DType dtype) {
  constexpr DType kWords[] = {DType::U8, DType::U16, DType::U32, DType::U64};
  return kWords[std::countr_zero(static_cast<uint64_t>(byteWidth(dtype)))];
}

// Memory is little-endian: the first of several narrow elements is the lowest part of a wide one.
Lowered viewAsDtype(Call& call) {
  const DType to = call.result().dtype;
  Val bits = call.tensor("self");
  const DType from = bits.dtype();
  if (from == to) return bits;
  if (isComplex(from) || isComplex(to) || from == DType::Bool || to == DType::Bool)
    throw Unsupported("the compiler cannot reinterpret bools or complex numbers");
  if (byteWidth(from) == byteWidth(to)) return bitcast(bits, to);
  bits = convert(bitcast(bits, wordOf(from)), DType::U64);
  const int64_t narrow = std::min(byteWidth(from), byteWidth(to));
  const int64_t ratio = std::max(byteWidth(from), byteWidth(to)) / narrow;
  const Val shifts = convert(positions(call.builder(), {ratio}) * (8 * narrow), DType::U64);
  if (narrow == byteWidth(to)) {
    bits = apply(Fn::ShiftRight, {insertAxis(bits, bits.rank()), shifts});
  } else {
    bits = sum(apply(Fn::ShiftLeft, {reshape(bits, {call.result().count(), ratio}), shifts}), {1});
  }
  return bitcast(convert(reshape(bits, call.result().sizes), wordOf(to)), to);
}

Lowered split(Call& call) {
  const Val self = call.tensor("self");
  const int64_t axis = call.axis("dim", self.rank());
  std::vector<Lowered> parts;
  Expr start = 0;
  for (const Type& part : call.resultType().items()) {
    parts.emplace_back(slice(self, axis, start, part.tensor().dim(axis)));
    start = start + part.tensor().dim(axis);
  }
  return parts;
}

Lowered asStrided(Call& call) {
  const Expr offset =
      call.has("storage_offset") ? call.size("storage_offset") : call.tensorType("self").offset;
  return strided(call.storage("self"),
                 {call.result().dtype, call.sizes("size"), call.sizes("stride"), offset});
}

Lowered asStridedScatter(Call& call) {
  const TensorType& self = call.tensorType("self");
  const Val part = call.operand("src", self.dtype);
  const TensorType layout{self.dtype, part.sizes(), call.sizes("stride"),
                          call.has("storage_offset") ? call.size("storage_offset") : self.offset};
  return strided(
      scatter(call.storage("self"), part, {{offsetOf(layout, coordinates(layout.sizes))}}, {}),
      self);
}

}  // namespace

std::vector<LoweringDef> viewLowerings() {
  return {
      {{"aten.view.default", "aten._unsafe_view", "aten.squeeze", "aten.unsqueeze", "aten.view_as",
        "aten.unflatten"},
       [](Call& call) { return reshape(call.tensor("self"), call.result().sizes); }},
      {{"aten.reshape", "aten.reshape_as", "aten.flatten"}, reshapeOrCopy},
      {{"aten.to", "aten.type_as", "aten.contiguous"}, keepOrConvert},
      {{"aten.mT"}, reversingAxes(2)},
      {{"aten.numpy_T"}, reversingAxes(INT64_MAX)},
      {{"aten.alias", "aten.detach", "aten.detach_", "aten.dropout", "aten.lift_fresh",
        "_c10d_functional.wait_tensor"},
       [](Call& call) { return call.tensor(call.schema().parameters[0].name); }},
      {{"aten.view.dtype"}, viewAsDtype},
      {{"aten.expand", "aten.expand_as"},
       [](Call& call) { return broadcast(call.tensor("self"), call.result().sizes); }},
      {{"aten.permute"},
       [](Call& call) {
         return permute(call.tensor("self"), call.axes("dims", call.result().rank()));
       }},
      {{"aten.transpose", "aten.t"}, transpose},
      {{"aten.slice", "aten.narrow"}, showing(sliceTargets)},
      {{"aten.select"}, showing(selectTargets)},
      {{"aten.diagonal"}, showing(diagonalTargets)},
      {{"aten.unfold"}, showing(unfoldTargets)},
      {{"aten.split", "aten.split_with_sizes", "aten.chunk"}, split},
      {{"aten.unbind"}, unbind},
      {{"aten.as_strided"}, asStrided},
      {{"aten.resize_"}, [](Call& call) { return strided(call.storage("self"), call.result()); }},
      {{"aten.slice_scatter"}, replacing(sliceTargets)},
      {{"aten.select_scatter"}, replacing(selectTargets)},
      {{"aten.diagonal_scatter"}, replacing(diagonalTargets)},
      {{"aten.as_strided_scatter"}, asStridedScatter},
      {{"aten.diag_embed"}, diagEmbed},
  };
}

}  // namespace pith::compiler
