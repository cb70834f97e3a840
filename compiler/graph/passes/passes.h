#pragma once

#include "compiler/graph/ir/prim.h"
#include "compiler/target.h"

namespace pith::compiler {

// Runs the graph passes, verifying after each.
PrimGraph simplify(PrimGraph graph, const Target& target, Gate& gate);

}  // namespace pith::compiler
