#pragma once

#include "compiler/graph/ir/builder.h"
#include "compiler/target.h"

namespace pith::compiler {

// Rules that reshape how a total is taken, and so may change the order of its terms.

// A short reduction is cheaper as straight-line code, which can also fuse into its users.
Val unrollReduction(Val value);
// A long reduction to a few elements has no loop for threads to share until it is done in parts.
Val splitReduction(Val value, const Target& target);
// Where writes can meet along every axis, a scatter is one task. Many writes to few elements go to
// a copy for each part instead, and the copies are then joined.
Val splitScatter(Val value);

}  // namespace pith::compiler
