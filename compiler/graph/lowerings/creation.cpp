// Ops that make a tensor from numbers, or from copies of other tensors.
#include "compiler/graph/lowerings/families.h"

namespace pith {
namespace {

Lowered iota(Call& call) {
  const Sizes& sizes = call.result().sizes;
  return call.builder().index(sizes,
                              call.size("start") + call.size("step") * coordinate(0, sizes[0]));
}

Lowered cat(Call& call) {
  const TensorType& result = call.result();
  std::vector<Val> parts;
  for (const std::optional<Val>& part : call.tensors("tensors"))
    if (!call.constraints().equal(product(part->sizes()), 0))
      parts.push_back(convert(*part, result.dtype));
  if (parts.empty()) return call.builder().constant(result.dtype, 0, result.sizes);
  return concat(parts, call.axis("dim", result.rank()));
}

Lowered constantPad(Call& call) {
  const Val self = call.tensor("self");
  const Sizes pads = call.sizes("pad");
  IndexMap map{coordinates(call.result().sizes)};
  for (size_t pair = 0; 2 * pair < pads.size(); ++pair) {
    const int64_t axis = self.rank() - 1 - static_cast<int64_t>(pair);
    const Expr position = map.targets[axis] - pads[2 * pair];
    map.targets[axis] = position;
    map.conditions.insert(map.conditions.end(), {position, self.size(axis) - 1 - position});
  }
  return gather(self, call.result().sizes, map, {}, call.scalar("value"));
}

// The caller converts and broadcasts, which is all that these ops do.
Lowering copyOf(std::string_view name) {
  return [=](Call& call) { return call.operand(name, call.result().dtype); };
}

}  // namespace

std::vector<LoweringDef> creationLowerings() {
  return {
      {{"aten.full.default", "aten.full_like.default"}, copyOf("fill_value")},
      {{"aten.clone.default"}, copyOf("self")},
      {{"aten.copy.default"}, copyOf("src")},
      {{"prims.convert_element_type.default"}, copyOf("a")},
      {{"prims.iota.default"}, iota},
      {{"aten.cat.default"}, cat},
      {{"aten.constant_pad_nd.default"}, constantPad},
  };
}

}  // namespace pith
