#pragma once

namespace llvm {
class Module;
}

namespace pith::compiler::cuda {

// The two kernels of compiler/device/sorting.h.
void emitSortingKernels(llvm::Module& module);

}  // namespace pith::compiler::cuda
