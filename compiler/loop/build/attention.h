#pragma once

#include "compiler/loop/ir.h"

namespace pith::compiler {

// Finds a matrix product, a kernel that takes a softmax of its rows, and a product of those rows,
// and has the three run together on blocks of rows. The kernel may scale, mask, round or drop
// elements as it likes, so this matches attention however the graph spelt it.
void fuseAttention(LoopProgram& program, Gate& gate);

}  // namespace pith::compiler
