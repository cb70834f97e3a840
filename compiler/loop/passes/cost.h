#pragma once

// What a kernel costs, in instructions, at the hints of its sizes.

#include "compiler/loop/ir.h"

namespace pith::compiler {

// With less, waking the threads costs more than they save.
constexpr int64_t kParallelWork = 1 << 15;

// The loop that runs across vector lanes, and the one that goes in tiles. Either may be -1.
struct LaneChoice {
  int vectorLoop;
  int tileLoop;
};

// How many elements a kernel handles at once on a machine with such vector registers.
int lanesOf(const Kernel& kernel, int vectorBytes);
LaneChoice choiceOf(const Kernel& kernel);
// The stride between the lanes of an access, if it would go through a transposed tile.
std::optional<Expr> tileStride(const Kernel& kernel, const Instr& access, LaneChoice choice,
                               int lanes);
double instructionsOf(const Kernel& kernel, LaneChoice choice, int lanes);
// The choice with the fewest instructions for each thread.
LaneChoice chooseLanes(const Kernel& kernel, int lanes, bool mayTile);
// Under its best schedule: the call, and its instructions and memory traffic shared among threads.
double estimatedTime(const Kernel& kernel, const std::vector<Buffer>& buffers, int vectorBytes);

}  // namespace pith::compiler
