#pragma once

#include "compiler/graph/target.h"
#include "compiler/loop/ir.h"

namespace pith {

// Gives each stored value a buffer, a layout and the loop nest or library call that fills it.
LoopProgram buildLoops(const PrimGraph& graph, const Target& target, Gate& gate);

}  // namespace pith
