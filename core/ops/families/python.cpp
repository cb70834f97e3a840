// Python's own operations on tuples and numbers.
#include "core/ops/families/families.h"

namespace pith {
namespace {

int64_t itemIndex(const Operands& call) {
  return wrapAxis(call.integer("index"), std::ssize(call.type("items").items()));
}

OpDef getItem() {
  return {
      .signature = "operator.getitem(Any(a) items, int index) -> Any(a)",
      .infer =
          [](Infer& in) {
            if (!in.type("items").isList()) return Type();
            in.require(!in.type("items").items().empty(), "the tuple is empty");
            return in.type("items").items()[itemIndex(in)];
          },
      .reference = [](const Args& args,
                      const Type&) { return args.value("items").items()[itemIndex(args)]; },
      .samples = {"[f32[2], i64[3]], 1"},
  };
}

}  // namespace

std::vector<OpDef> pythonOps() { return {getItem()}; }

}  // namespace pith
