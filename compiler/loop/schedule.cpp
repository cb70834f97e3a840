#include "compiler/loop/schedule.h"

#include <algorithm>
#include <set>

namespace pith {
namespace {

constexpr int64_t kParallelWork = 1 << 16;

int costOf(const Instr& instr) { return instr.op == Instr::Op::Compute ? costOf(instr.fn) : 1; }

// The instructions for one pass through a stage with `loop` across the lanes.
double vectorCost(const Kernel& kernel, const Stage& stage, int loop, int lanes) {
  const Expr variable = loopVariable(loop, kernel.loops[loop]);
  std::set<std::string> varying = {loopName(loop)};
  const auto varies = [&](const Expr& index) {
    return std::ranges::any_of(varying,
                               [&](const std::string& name) { return index.mentions(name); });
  };
  std::vector<bool> isVector;
  double cost = 0;
  for (const Instr& instr : stage.body) {
    isVector.push_back(varies(instr.index) || std::ranges::any_of(instr.args, [&](int arg) -> bool {
                         return isVector[arg];
                       }));
    if (instr.op == Instr::Op::Bind && isVector.back()) varying.insert(instr.name);
    const bool isScattered =
        instr.accessesMemory() && varies(instr.index) && varies(instr.index - variable);
    cost += isScattered ? 2 * lanes : costOf(instr);
  }
  return cost;
}

// The instructions for the whole kernel with `loop` across the lanes, or with none for -1.
double totalCost(const Kernel& kernel, int loop, int lanes) {
  double total = 0;
  for (const Stage& stage : kernel.stages) {
    const int depth = stage.looped ? static_cast<int>(kernel.loops.size()) : kernel.outerCount;
    double passes = 1;
    for (int i = 0; i < depth; ++i) {
      const int64_t extent = kernel.loops[i].hint();
      passes *= static_cast<double>(i == loop ? (extent + lanes - 1) / lanes : extent);
    }
    if (loop >= 0 && loop < depth) {
      total += passes * vectorCost(kernel, stage, loop, lanes);
    } else {
      for (const Instr& instr : stage.body) total += passes * costOf(instr);
    }
  }
  return total;
}

int chooseVectorLoop(const Kernel& kernel, int lanes) {
  int best = -1;
  double lowest = totalCost(kernel, -1, lanes);
  const int candidates =
      kernel.overwrites ? kernel.outerCount : static_cast<int>(kernel.loops.size());
  for (int loop = candidates - 1; loop >= 0; --loop) {
    const double cost = totalCost(kernel, loop, lanes);
    if (cost >= lowest) continue;
    best = loop;
    lowest = cost;
  }
  return best;
}

// The outermost loop with enough tasks to share evenly, else the longest.
int chooseParallelLoop(const Kernel& kernel, int lanes) {
  constexpr int64_t kEnoughTasks = 32;
  int best = -1;
  int64_t most = 1;
  for (int loop = 0; loop < kernel.outerCount; ++loop) {
    const int64_t tasks = kernel.loops[loop].hint() / (loop == kernel.vectorLoop ? lanes : 1);
    if (std::min(tasks, kEnoughTasks) <= most) continue;
    best = loop;
    most = std::min(tasks, kEnoughTasks);
  }
  return best;
}

}  // namespace

int lanesOf(const Kernel& kernel, int vectorBytes) {
  bool hasDoubles = false;
  kernel.visit([&](const Instr& instr) { hasDoubles |= instr.dtype == DType::F64; });
  return vectorBytes / (hasDoubles ? 8 : 4);
}

Expr workOf(const Kernel& kernel, int lanes) {
  const auto points = static_cast<double>(std::max<int64_t>(product(kernel.loops).hint(), 1));
  const auto forSixteen =
      static_cast<int64_t>(16 * totalCost(kernel, kernel.vectorLoop, lanes) / points);
  return floorDiv(product(kernel.loops) * std::max<int64_t>(forSixteen, 1), 16);
}

void scheduleLoops(LoopProgram& program, int vectorBytes, Gate& gate) {
  for (auto& step : program.steps) {
    auto* kernel = std::get_if<Kernel>(&step);
    if (!kernel) continue;
    const int lanes = lanesOf(*kernel, vectorBytes);
    if (const int loop = chooseVectorLoop(*kernel, lanes);
        loop >= 0 && gate.allow("vectorise", kernel->origins[0]))
      kernel->vectorLoop = loop;

    const Expr work = workOf(*kernel, lanes);
    if (work.isConstant() && work.hint() < kParallelWork) continue;
    if (const int loop = chooseParallelLoop(*kernel, lanes);
        loop >= 0 && gate.allow("parallelise", kernel->origins[0]))
      kernel->parallelLoop = loop;
  }
}

}  // namespace pith
