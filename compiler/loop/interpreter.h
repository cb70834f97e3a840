#pragma once

#include "compiler/loop/ir.h"

namespace pith::compiler {

// Runs a kernel with no code generator, one element at a time, and checks every access. A task is
// one iteration of the parallel loop. Where this is right and LLVM's code is not, the fault is
// late.
std::function<KernelSignature> interpreted(Kernel kernel, const Sizes& symbols);

}  // namespace pith::compiler
