#pragma once

#include "compiler/loop/passes/cost.h"

namespace pith::compiler {

// Roughly the instructions that the whole kernel executes.
Expr workOf(const Kernel& kernel, int lanes);
// How many iterations of a loop go together, as a vector or as a tile.
int stepOf(const Kernel& kernel, int loop, int lanes);
// The stride between the lanes of an access that goes through a transposed tile, if this one does.
std::optional<Expr> tileStrideOf(const Kernel& kernel, const Stage& stage, const Instr& access,
                                 int lanes);

// Chooses, for each kernel, the loop that runs across vector lanes, any that goes in tiles, and the
// one that threads share.
void scheduleLoops(LoopProgram& program, int vectorBytes, Gate& gate);

}  // namespace pith::compiler
