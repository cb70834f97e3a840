#pragma once

#include "compiler/loop/ir.h"

namespace pith::compiler {

// Marks the stores that only their own thread reads back, from a register. Memory has to be
// planned.
void keepInRegisters(LoopProgram& program, Gate& gate);

}  // namespace pith::compiler
