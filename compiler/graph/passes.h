#pragma once

#include "compiler/graph/prim.h"

namespace pith {

// Runs the graph passes, verifying after each.
PrimGraph simplify(PrimGraph graph, Gate& gate);

}  // namespace pith
