#pragma once

#include "compiler/cpu/host.h"
#include "compiler/loop/ir.h"

namespace pith::compiler {

// The same kernels as gpuModule's, for this processor and compiler/device/simulation.h: what they
// ask of the hardware goes to the simulator, and libdevice's functions to the C library's.
CodeModule simulatedModule(const std::vector<const Kernel*>& kernels, const Plan& plan,
                           Processors processors, Gate& gate);

}  // namespace pith::compiler
