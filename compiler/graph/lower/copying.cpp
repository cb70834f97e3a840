#include "compiler/graph/lower/copying.h"

#include "core/ops/infer/layouts.h"

namespace pith::compiler {

bool copiesInstead(const Operands& call, const Type& result) {
  const std::string_view name = baseName(call.schema().name);
  if (name == "reshape" || name == "flatten" || name == "reshape_as")
    return !viewStrides(call.tensorType("self"), result.tensor().sizes, call.constraints());
  if (name == "to" || name == "type_as" || name == "contiguous")
    return call.flag("copy") || result != call.type("self");
  return false;
}

}  // namespace pith::compiler
