#pragma once

#include <optional>
#include <span>

#include "compiler/loop/ir.h"

namespace pith::compiler {

// Gives the kernel new loops, in whose variables `values` expresses each of the old ones.
void replaceLoops(Kernel& kernel, Sizes loops, int outerCount, const Sizes& values);

// For a kernel with no inner loops.
void moveLoopLast(Kernel& kernel, int loop);
// Makes one loop of the first few outer ones, at the price of divisions.
void collapseLoops(Kernel& kernel, int count);

// Splits loops where that removes a division from an index, and merges neighbours that every index
// walks as one. The order of the iterations stays.
void simplifyLoops(Kernel& kernel, Gate& gate);

// The coarsest loops into which both lists can be split.
std::optional<Sizes> commonLoops(std::span<const Expr> a, std::span<const Expr> b);
// Splits the kernel's loops into the finer `loops`. Any beyond its own are left unused.
void splitLoopsInto(Kernel& kernel, const Sizes& loops, int outerCount);

}  // namespace pith::compiler
