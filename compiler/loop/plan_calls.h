#pragma once

#include "compiler/loop/ir.h"

namespace pith::compiler {

// Adds a procedure for each program to the plan, and returns the kernels that those call, by
// number. `vectorBytes` is 0 for the interpreter.
std::vector<const Kernel*> planCalls(const std::vector<LoopProgram>& programs, int vectorBytes,
                                     Plan& plan, Gate& gate);

}  // namespace pith::compiler
