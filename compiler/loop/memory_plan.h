#pragma once

#include "compiler/loop/ir.h"

namespace pith::compiler {

// Lets kernels write over what they read for the last time, and then gives each temporary the steps
// for which it needs its memory. The runtime packs them into an arena once it knows the sizes.
void planMemory(LoopProgram& program, Gate& gate);

}  // namespace pith::compiler
