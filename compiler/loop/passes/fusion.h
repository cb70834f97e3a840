#pragma once

#include "compiler/loop/ir.h"
#include "compiler/target.h"

namespace pith::compiler {

// Joins kernels that walk the same points, so that values pass in registers or in cache, and then
// drops the stores that nothing reads any more.
void fuseKernels(LoopProgram& program, const Target& target, Gate& gate);

}  // namespace pith::compiler
