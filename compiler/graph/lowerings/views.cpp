#include "compiler/graph/lowerings/families.h"

namespace pith {
namespace {

Expr fromTheFront(const Expr& position, const Expr& size, Constraints& constraints) {
  return constraints.less(position, 0) ? position + size : position;
}

Lowered sliceOf(Call& call) {
  const Val self = call.tensor("self");
  const int64_t axis = call.axis("dim", self.rank());
  Expr start = 0;
  if (call.has("start") && !call.constraints().less(call.size("start"), -self.size(axis)) &&
      call.constraints().atMost(call.size("start"), self.size(axis)))
    start = fromTheFront(call.size("start"), self.size(axis), call.constraints());
  return slice(self, axis, start, call.result().dim(axis), call.size("step"));
}

Lowered selectOf(Call& call) {
  const Val self = call.tensor("self");
  const int64_t axis = call.axis("dim", self.rank());
  Sizes targets = coordinates(call.result().sizes);
  targets.insert(targets.begin() + axis,
                 fromTheFront(call.size("index"), self.size(axis), call.constraints()));
  return reindex(self, call.result().sizes, targets);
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

}  // namespace

std::vector<LoweringDef> viewLowerings() {
  return {
      {{"aten.view.default", "aten._unsafe_view.default", "aten.squeeze.default",
        "aten.squeeze.dim", "aten.squeeze.dims", "aten.unsqueeze.default", "aten.alias.default"},
       [](Call& call) { return reshape(call.tensor("self"), call.result().sizes); }},
      {{"aten.expand.default"},
       [](Call& call) { return broadcast(call.tensor("self"), call.result().sizes); }},
      {{"aten.permute.default"},
       [](Call& call) {
         return permute(call.tensor("self"), call.axes("dims", call.result().rank()));
       }},
      {{"aten.slice.Tensor"}, sliceOf},
      {{"aten.select.int"}, selectOf},
      {{"aten.split.Tensor", "aten.split_with_sizes.default"}, split},
      {{"aten.as_strided.default"}, asStrided},
  };
}

}  // namespace pith
