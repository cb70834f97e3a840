#pragma once

#include <string>
#include <vector>

#include "compiler/loop/ir.h"

namespace llvm {
class Module;
}

namespace pith::compiler::cpu {

// Adds a function of KernelSignature to the module. Its buffers are passed in the order of
// kernel.buffers(). A task is one iteration of the parallel loop, or one vector of them.
void emitKernel(llvm::Module& module, const std::string& name, const Kernel& kernel, int lanes,
                const Plan& plan, const Gate& gate);

}  // namespace pith::compiler::cpu
