#pragma once

#include "compiler/loop/ir.h"

namespace pith::compiler {

// Makes one buffer of two wherever a kernel reads each element of the first for the last time just
// before it writes the same element of the second. A copy between the two then disappears.
void updateInPlace(LoopProgram& program, Gate& gate);

}  // namespace pith::compiler
