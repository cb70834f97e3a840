#pragma once

#include "compiler/loop/ir.h"

namespace pith::compiler {

// Chooses each kernel's ThreadMapping. With every rewrite refused, an outer point is one thread.
// `isAligned` says that the program's inputs and outputs start where allocations do.
void mapThreads(LoopProgram& program, bool isAligned, Gate& gate);

// Microseconds on a GPU of the kind that pith is for, under the kernel's best mapping.
double estimatedGpuTime(Kernel kernel, const std::vector<Buffer>& buffers);

}  // namespace pith::compiler
