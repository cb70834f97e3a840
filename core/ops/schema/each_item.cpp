#include "core/ops/schema/each_item.h"

#include <algorithm>

#include "core/support/error.h"

namespace pith::inline core {

bool isForEach(const Schema& schema) { return schema.name.starts_with("aten._foreach_"); }

// By name, or else by position: `other` is called `scalar` in `_foreach_add.Scalar`.
Supplier supplierOf(const Schema& lists, const Parameter& single) {
  const Schema& each = *findSchema(lists.functional);
  int index = lists.indexOf(single.name);
  if (const int place = each.indexOf(single.name); index < 0 &&
                                                   place < std::ssize(lists.parameters) &&
                                                   each.indexOf(lists.parameters[place].name) < 0)
    index = place;
  if (index < 0) return {};
  return {&lists.parameters[index], lists.parameters[index].type.ends_with("[]")};
}

std::vector<Operands> itemOperands(const Operands& call) {
  const Schema& each = *findSchema(call.schema().functional);
  size_t count = 0;
  for (const Parameter& parameter : call.schema().parameters) {
    if (!parameter.type.ends_with("[]")) continue;
    const Type& list = call.type(parameter.name);
    if (!list.isList() || list.items().empty() || (count > 0 && list.items().size() != count))
      throw InvalidCase("the lists must be of one length, and not empty");
    count = list.items().size();
  }
  std::vector<Operands> calls;
  for (size_t i = 0; i < count; ++i) {
    std::vector<Type> types;
    for (const Parameter& parameter : each.parameters) {
      const auto [given, isList] = supplierOf(call.schema(), parameter);
      types.push_back(!given   ? Type::literal(*parameter.fallback)
                      : isList ? call.type(given->name).items()[i]
                               : call.type(given->name));
    }
    calls.emplace_back(each, std::move(types), call.constraints(), call.precision());
  }
  return calls;
}

}  // namespace pith::inline core
