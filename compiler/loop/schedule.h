#pragma once

#include "compiler/loop/ir.h"

namespace pith {

// How many elements a kernel handles at once on a machine with such vector registers.
int lanesOf(const Kernel& kernel, int vectorBytes);
// Roughly the instructions that the whole kernel executes.
Expr workOf(const Kernel& kernel, int lanes);

// Chooses, for each kernel, the loop that runs across vector lanes and the one that threads share.
void scheduleLoops(LoopProgram& program, int vectorBytes, Gate& gate);

}  // namespace pith
