#pragma once

#include "core/ops/schema/operands.h"

namespace pith::compiler {

// Whether an op that gives a view where it can, such as `reshape` or `to`, has to copy here.
bool copiesInstead(const Operands& call, const Type& result);

}  // namespace pith::compiler
