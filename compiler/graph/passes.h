#pragma once

#include "compiler/graph/prim.h"
#include "compiler/graph/target.h"

namespace pith {

// Runs the graph passes, verifying after each.
PrimGraph simplify(PrimGraph graph, const Target& target, Gate& gate);

}  // namespace pith
