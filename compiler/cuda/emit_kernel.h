#pragma once

#include <vector>

#include "compiler/loop/ir.h"

namespace llvm {
class Module;
}

namespace pith::compiler::cuda {

// Adds kernelName(0) and so on, and the sorting kernels if the plan sorts. Each takes its buffers
// in the order of kernel.buffers(), an int32 in which to note a bad index, and the plan's symbols.
void emitKernels(llvm::Module& module, const std::vector<const Kernel*>& kernels, const Plan& plan,
                 const Gate& gate);

}  // namespace pith::compiler::cuda
