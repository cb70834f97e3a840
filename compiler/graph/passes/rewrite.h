#pragma once

#include <functional>

#include "compiler/graph/ir/builder.h"

namespace pith::compiler {

// Whether nothing but the node at hand, or a node that it uses, needs a value.
using IsUsedOnce = std::function<bool(Val)>;

// Given a node whose operands are already rewritten, returns what replaces it, or the node itself.
using Rule = std::function<Val(Val, const IsUsedOnce&)>;

PrimGraph dropUnused(PrimGraph graph);
// Applies the rule to each node in order, and then drops what is unused.
PrimGraph rewrite(PrimGraph graph, Gate& gate, const Rule& rule);

}  // namespace pith::compiler
