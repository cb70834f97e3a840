#pragma once

#include "compiler/graph/target.h"
#include "compiler/loop/ir.h"

namespace pith {

// Joins kernels that walk the same points, so that values pass in registers or in cache, and then
// drops the stores that nothing reads any more.
void fuseKernels(LoopProgram& program, const Target& target, Gate& gate);

}  // namespace pith
