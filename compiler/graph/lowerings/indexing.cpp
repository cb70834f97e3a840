#include <algorithm>

#include "compiler/graph/lowerings/families.h"
#include "core/ops/infer.h"
#include "core/support/error.h"

namespace pith {
namespace {

// The elements that `self[indices]` names.
struct Selection {
  Sizes sizes;
  IndexMap map;
  std::vector<Val> indices;
};

Val wrapNegative(Val index, const Expr& size) {
  index = convert(index, DType::I64);
  return select(apply(Fn::Less, {index, constantLike(index, 0)}),
                index + index.builder->index({}, size), index);
}

Selection selectionOf(const Call& call) {
  const Sizes own = call.tensorType("self").sizes;
  std::vector<std::optional<Val>> given = call.tensors("indices");
  given.resize(own.size());
  std::vector<size_t> indexed;
  Sizes common;
  for (size_t axis = 0; axis < own.size(); ++axis) {
    if (!given[axis]) continue;
    if (given[axis]->dtype() == DType::Bool || given[axis]->dtype() == DType::U8)
      throw Unsupported("the compiler cannot index with a mask, whose size depends on data");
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
  const Val self = call.tensor("self");
  Val values = call.operand("values", self.dtype());
  // PyTorch ignores surplus leading axes of size 1.
  const Sizes sizes = values.sizes();
  const size_t kept = std::min(sizes.size(), selection.sizes.size());
  values = reshape(values, Sizes(sizes.end() - static_cast<std::ptrdiff_t>(kept), sizes.end()));
  const bool adds = call.flag("accumulate") && !call.builder().planted(Fault::ScatterOverwrites);
  return scatter(self, broadcast(values, selection.sizes), selection.map, selection.indices,
                 adds ? std::optional(Fn::Add) : std::nullopt);
}

Lowered embedding(Call& call) {
  const Val weight = call.tensor("weight");
  const Sizes& sizes = call.result().sizes;
  Sizes aligned = call.tensorType("indices").sizes;
  aligned.emplace_back(1);
  return gather(weight, sizes,
                {{indirect(0, weight.size(0)), coordinates(sizes).back()}, {}, {weight.size(0)}},
                {reshape(call.tensor("indices"), aligned)});
}

}  // namespace

std::vector<LoweringDef> indexingLowerings() {
  return {
      {{"aten.index.Tensor", "aten._unsafe_index.Tensor"}, index},
      {{"aten.index_put.default", "aten._unsafe_index_put.default"}, indexPut},
      {{"aten.embedding.default"}, embedding},
  };
}

}  // namespace pith
