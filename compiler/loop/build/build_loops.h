#pragma once

#include "compiler/loop/ir.h"
#include "compiler/target.h"

namespace pith::compiler {

// Gives each stored value a buffer, a layout and the loop nest or library call that fills it.
LoopProgram buildLoops(const PrimGraph& graph, const Target& target, Gate& gate);

}  // namespace pith::compiler
