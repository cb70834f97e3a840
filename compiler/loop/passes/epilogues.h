#pragma once

#include "compiler/loop/ir.h"

namespace pith::compiler {

// Hands a kernel that only scales and shifts a library's result to the library, which does that
// before it stores each element.
void fuseEpilogues(LoopProgram& program, Gate& gate);

}  // namespace pith::compiler
