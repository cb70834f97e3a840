#pragma once

#include "compiler/loop/ir.h"

namespace pith {

// Gives each stored value a buffer, a layout and the loop nest or library call that fills it.
LoopProgram buildLoops(const PrimGraph& graph, Gate& gate);

}  // namespace pith
