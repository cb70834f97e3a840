#include "compiler/loop/threads.h"

#include <algorithm>
#include <set>

namespace pith::compiler {

bool isVectorAccess(const Kernel& kernel, const Instr& access, int width) {
  const int last = kernel.lastLoop();
  return width > 1 && !access.combine && kernel.runsAlong(access, last) &&
         mod(access.index - loopVariable(last, kernel.loops[last]), width) == 0;
}

bool spansWarps(const ThreadMapping& threads) {
  return threads.team > 1 && (threads.isByColumns ? threads.blockSize : threads.team) > kWarpSize;
}

bool isUnrolled(const Kernel& kernel) {
  const Expr length = product(kernel.inner());
  return kernel.threads.team > 1 && length.isConstant() && length.hint() <= kernel.threads.pass();
}

std::vector<const Instr*> tiledLoads(const Kernel& kernel, int tileLoop) {
  constexpr size_t kMostTiles = 4;
  if (tileLoop < 0) return {};
  std::set<BufferId> written;
  kernel.visit([&](const Instr& instr) {
    if (instr.writes()) written.insert(instr.buffer);
  });
  const std::string last = loopName(kernel.lastLoop());
  std::vector<const Instr*> loads;
  kernel.visit([&](const Instr& instr) {
    if (instr.op == Instr::Op::Load && instr.mask < 0 && !instr.isIndirect() &&
        !written.contains(instr.buffer) && kernel.runsAlong(instr, tileLoop) &&
        instr.index.mentions(last) && loads.size() < kMostTiles)
      loads.push_back(&instr);
  });
  return loads;
}

int tileBytes(const Instr& load) {
  return kTileSide * kTilePitch * static_cast<int>(byteWidth(load.dtype));
}

Sizes gridLoops(const Kernel& kernel) {
  const ThreadMapping& threads = kernel.threads;
  Sizes loops(kernel.outer().begin(), kernel.outer().end());
  if (threads.tileLoop >= 0) {
    for (Expr* loop : {&loops[threads.tileLoop], &loops.back()}) *loop = ceilDiv(*loop, kTileSide);
  } else if (threads.width > 1 && kernel.inner().empty()) {
    loops.back() = ceilDiv(loops.back(), threads.width);
  }
  return loops;
}

Expr blocksOf(const Kernel& kernel) {
  const Expr points = product(gridLoops(kernel));
  return kernel.threads.tileLoop >= 0 ? points : ceilDiv(points, kernel.threads.teamsInBlock());
}

int sharedBytesOf(const Kernel& kernel) {
  int bytes = spansWarps(kernel.threads) ? kernel.threads.blockSize * kSlotBytes : 0;
  for (const Instr* load : tiledLoads(kernel, kernel.threads.tileLoop)) bytes += tileBytes(*load);
  return bytes;
}

}  // namespace pith::compiler
