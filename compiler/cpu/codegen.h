#pragma once

#include "compiler/cpu/host.h"
#include "compiler/loop/ir.h"

namespace pith {

// Emits the program's kernels into `module` and its steps into `plan`, whose symbols must be set.
// Returns the number of functions, which is lower where kernels differ only in their buffers.
int generateCode(const LoopProgram& program, HostModule& module, Plan& plan, Gate& gate);

}  // namespace pith
