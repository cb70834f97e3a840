#pragma once

#include <vector>

#include "compiler/graph/ir/prim.h"

namespace pith::compiler {

// For each primitive, whether it gets a buffer. The others are fused into their users, and computed
// anew wherever they are read. Those marked in `stored` stay so.
std::vector<bool> chooseStoredValues(const PrimGraph& graph, std::vector<bool> stored, Gate& gate);

}  // namespace pith::compiler
