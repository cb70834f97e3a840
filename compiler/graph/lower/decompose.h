#pragma once

#include <string>
#include <vector>

#include "compiler/graph/ir/prim.h"
#include "core/ir/graph.h"
#include "core/ops/infer/infer.h"

namespace pith::compiler {

// The distinct targets that the compiler cannot lower, sorted.
std::vector<std::string> uncompilableTargets(const Graph& graph);

// Lowers every call to primitives, with no aliasing or mutation left. Adds to `types.constraints`
// whatever the lowerings rely on. The result refers to the nodes of `graph`, and has a procedure
// for each subgraph and then the main one.
std::vector<PrimGraph> decompose(const Graph& graph, GraphTypes& types, Gate& gate);

// Whether the op gives a tensor's one element as a number, which is the host's job.
bool readsOneElement(const Schema& schema);

}  // namespace pith::compiler
