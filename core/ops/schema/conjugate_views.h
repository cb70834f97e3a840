#pragma once

#include "core/ir/graph.h"

namespace pith::inline core {

// PyTorch's `_conj` gives a view, and the built-in back ends make a copy. Throws Unsupported for a
// graph with a write that would tell the two apart.
void refuseWritesThroughConjugates(const Graph& graph);

}  // namespace pith::inline core
