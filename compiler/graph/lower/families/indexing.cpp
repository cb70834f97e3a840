#include <algorithm>

#include "compiler/graph/lower/families/families.h"
#include "core/ops/infer/infer.h"

#include "compiler/graph/lower/families/terms.h"

namespace pith::compiler {
namespace {

// The elements that `self[indices]` names.
struct Selection {
  Sizes sizes;
  IndexMap map;
  std::vector<Val> indices;
};

// The host has already turned any mask into indices.
Selection selectionOf(const Call& call) {
  const Sizes own = call.tensorType("self").sizes;
  std::vector<std::optional<Val>> given = call.tensors("indices");
  given.resize(own.size());
  std::vector<size_t> indexed;
  Sizes common;
  for (size_t axis = 0; axis < own.size(); ++axis) {
    if (!given[axis]) continue;
    // Where a `mask` operand is false, an index may be anything.
    if (call.has("mask")) {
      const Val index = convert(*given[axis], DType::I64);
      given[axis] =
          max(min(index, numberLike(index, own[axis] - 1)), numberLike(index, -own[axis]));
    }
    indexed.push_back(axis);
    common = broadcastSizes(common, given[axis]->sizes(), call.constraints());
  }
  // The indices' axes take the place of the indexed ones if those are adjacent, else they lead.
  const bool adjacent = !indexed.empty() && indexed.back() - indexed.front() + 1 == indexed.size();
  const size_t before = adjacent ? indexed.front() : 0;

  Selection selection{.map = {Sizes(own.size())}};
  for (size_t axis = 0; axis < own.size(); ++axis) {
    if (axis == before) selection.sizes.insert(selection.sizes.end(), common.begin(), common.end());
    if (given[axis]) continue;
    selection.map.targets[axis] = coordinate(std::ssize(selection.sizes), own[axis]);
    selection.sizes.push_back(own[axis]);
  }
  for (const size_t axis : indexed) {
    Sizes aligned = given[axis]->sizes();
    aligned.insert(aligned.end(), selection.sizes.size() - before - common.size(), 1);
    selection.map.targets[axis] = indirect(std::ssize(selection.indices), own[axis]);
    selection.map.limits.push_back(own[axis]);
    selection.indices.push_back(reshape(wrapNegative(*given[axis], own[axis]), aligned));
  }
  return selection;
}

Lowered index(Call& call) {
  const Selection selection = selectionOf(call);
  return gather(call.tensor("self"), selection.sizes, selection.map, selection.indices);
}

Lowered indexPut(Call& call) {
  const Selection selection = selectionOf(call);
  const Val self = working(call, "self");
  Val values = working(call, "values");
  // PyTorch ignores surplus leading axes of size 1.
  const Sizes sizes = values.sizes();
  const size_t kept = std::min(sizes.size(), selection.sizes.size());
  values = reshape(values, Sizes(sizes.end() - static_cast<std::ptrdiff_t>(kept), sizes.end()));
  if (call.has("mask")) values = select(call.operand("mask", DType::Bool), values, 0);
  const bool adds = (call.has("mask") || call.flag("accumulate")) &&
                    !call.builder().planted(Fault::ScatterOverwrites);
  return scatter(self, broadcast(values, selection.sizes), selection.map, selection.indices,
                 adds ? std::optional(Fn::Add) : std::nullopt);
}

Lowered maskedIndex(Call& call) {
  const Val fill = call.operand("fill", call.result().dtype);
  if (call.constraints().equal(call.tensorType("self").count(), 0)) return fill;
  return select(call.operand("mask", DType::Bool), *index(call).value, fill);
}

}  // namespace

std::vector<LoweringDef> indexingLowerings() {
  return {
      {{"aten.index", "aten._unsafe_index"}, index},
      {{"aten._unsafe_masked_index"}, maskedIndex},
      {{"aten.index_put", "aten._unsafe_index_put", "prims._unsafe_index_put_",
        "aten._unsafe_masked_index_put_accumulate"},
       indexPut},
  };
}

}  // namespace pith::compiler
