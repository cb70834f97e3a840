#pragma once

// What follows from a kernel's ThreadMapping, for the launch and for the code.

#include "compiler/loop/ir.h"

namespace pith::compiler {

constexpr int kTileSide = 32;
// The spare column keeps the elements of a column in different banks.
constexpr int kTilePitch = kTileSide + 1;
// Each thread has this much shared memory through which its team joins totals.
constexpr int kSlotBytes = 8;

// Whether `width` iterations of the last loop can be one aligned access.
bool isVectorAccess(const Kernel& kernel, const Instr& access, int width);
// Whether a team's threads are in more than one warp.
bool spansWarps(const ThreadMapping& threads);
// Whether the inner loops are written out in full, so that what one stage has loaded or computed is
// still in registers in the next.
bool isUnrolled(const Kernel& kernel);
// The loads that are transposed through shared memory, if the kernel goes in tiles of `tileLoop` by
// its last loop.
std::vector<const Instr*> tiledLoads(const Kernel& kernel, int tileLoop);
int tileBytes(const Instr& load);

// The outer loops as the grid covers them: in steps of a vector, or of a tile.
Sizes gridLoops(const Kernel& kernel);
Expr blocksOf(const Kernel& kernel);
int sharedBytesOf(const Kernel& kernel);

}  // namespace pith::compiler
