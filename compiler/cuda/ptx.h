#pragma once

#include "compiler/emit/module.h"
#include "compiler/loop/ir.h"

namespace pith::compiler {

// The kernels of a plan as one optimised module, whose assembly text is PTX for `architecture` and
// every later one. Throws Unsupported if it needs libdevice, and there is none.
CodeModule gpuModule(const std::vector<const Kernel*>& kernels, const Plan& plan,
                     const std::string& architecture, Gate& gate);

}  // namespace pith::compiler
