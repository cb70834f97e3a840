#include "compiler/loop/passes/schedule.h"

#include <algorithm>

#include "compiler/loop/reshape_loops.h"

namespace pith::compiler {
namespace {

void vectorise(Kernel& kernel, int lanes, Gate& gate) {
  LaneChoice choice = chooseLanes(kernel, lanes, true);
  if (choice.tileLoop >= 0 && !gate.allow("tile-loops", kernel.origins[0]))
    choice = chooseLanes(kernel, lanes, false);
  if (choice.vectorLoop < 0 || !gate.allow("vectorise", kernel.origins[0])) return;
  kernel.vectorLoop = choice.vectorLoop;
  kernel.isTiled = choice.tileLoop >= 0;
  if (!kernel.isTiled || !kernel.inner().empty()) return;
  moveLoopLast(kernel, choice.tileLoop);
  if (kernel.vectorLoop > choice.tileLoop) --kernel.vectorLoop;
}

// The processor follows only so many streams through memory by itself.
bool outrunsPrefetcher(const Kernel& kernel, const std::vector<Buffer>& buffers) {
  constexpr int64_t kMostStreams = 8;
  constexpr int64_t kLargeBuffer = 1 << 20;
  return kernel.vectorLoop + 1 == std::ssize(kernel.loops) &&
         std::ranges::count_if(kernel.buffers(), [&](BufferId id) {
           return buffers[id].count.hint() * byteWidth(buffers[id].dtype) >= kLargeBuffer;
         }) > kMostStreams;
}

// The outermost loop with enough tasks to share evenly, else the longest.
int chooseParallelLoop(const Kernel& kernel, int lanes) {
  constexpr int64_t kEnoughTasks = 32;
  int best = -1;
  int64_t most = 1;
  for (int loop = 0; loop < kernel.outerCount; ++loop) {
    const int64_t tasks = kernel.loops[loop].hint() / stepOf(kernel, loop, lanes);
    if (std::min(tasks, kEnoughTasks) <= most) continue;
    best = loop;
    most = std::min(tasks, kEnoughTasks);
  }
  return best;
}

}  // namespace

Expr workOf(const Kernel& kernel, int lanes) {
  const auto points = static_cast<double>(std::max<int64_t>(product(kernel.loops).hint(), 1));
  const auto forSixteen =
      static_cast<int64_t>(16 * instructionsOf(kernel, choiceOf(kernel), lanes) / points);
  return floorDiv(product(kernel.loops) * std::max<int64_t>(forSixteen, 1), 16);
}

int stepOf(const Kernel& kernel, int loop, int lanes) {
  return loop == kernel.vectorLoop || loop == choiceOf(kernel).tileLoop ? lanes : 1;
}

std::optional<Expr> tileStrideOf(const Kernel& kernel, const Stage& stage, const Instr& access,
                                 int lanes) {
  if (kernel.around(stage).size() != kernel.loops.size()) return std::nullopt;
  return tileStride(kernel, access, choiceOf(kernel), lanes);
}

void scheduleLoops(LoopProgram& program, int vectorBytes, Gate& gate) {
  for (auto& step : program.steps) {
    auto* kernel = std::get_if<Kernel>(&step);
    if (!kernel) continue;
    const int lanes = lanesOf(*kernel, vectorBytes);
    vectorise(*kernel, lanes, gate);
    kernel->prefetches =
        outrunsPrefetcher(*kernel, program.buffers) && gate.allow("prefetch", kernel->origins[0]);

    const Expr work = workOf(*kernel, lanes);
    if (kernel->blockRows > 0 || (work.isConstant() && work.hint() < kParallelWork)) continue;
    if (const int loop = chooseParallelLoop(*kernel, lanes);
        loop >= 0 && gate.allow("parallelise", kernel->origins[0]))
      kernel->parallelLoop = loop;
  }
}

}  // namespace pith::compiler
