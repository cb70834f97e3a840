#pragma once

#include "compiler/loop/ir.h"

namespace pith {

// Gives each temporary buffer a slot of the arena, shared between buffers that are never live
// together, and returns the number of slots.
int planMemory(LoopProgram& program, Gate& gate);

}  // namespace pith
