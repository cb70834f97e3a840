#include "compiler/loop/schedule.h"

#include <algorithm>
#include <set>

#include "compiler/loop/reshape_loops.h"

namespace pith {
namespace {

constexpr int64_t kParallelWork = 1 << 15;
// For each vector of a whole tile: its shuffles, and its way through the stack.
constexpr double kTransposeCost = 6;

// Either may be -1, for none.
struct Choice {
  int vectorLoop;
  int tileLoop;
};

Choice choiceOf(const Kernel& kernel) {
  return {kernel.vectorLoop, kernel.isTiled ? static_cast<int>(kernel.loops.size()) - 1 : -1};
}

int costOf(const Instr& instr) { return instr.op == Instr::Op::Compute ? costOf(instr.fn) : 1; }

std::optional<Expr> tileStride(const Kernel& kernel, const Instr& access, Choice choice,
                               int lanes) {
  const bool isPlain = access.op == Instr::Op::Load || access.op == Instr::Op::Store;
  // Only AVX-512 masks narrow elements.
  if (choice.tileLoop < 0 || !isPlain || access.mask >= 0 || access.combine ||
      (byteWidth(access.dtype) < 4 && lanes < 16))
    return std::nullopt;
  const std::string across = loopName(choice.vectorLoop);
  const Expr rest = access.index - loopVariable(choice.tileLoop, kernel.loops[choice.tileLoop]);
  bool isIndirect = false;
  rest.forEachLeaf([&](const Atom& leaf) { isIndirect |= leaf.text.starts_with("v."); });
  if (isIndirect || rest.mentions(loopName(choice.tileLoop))) return std::nullopt;
  const auto at = [&](int64_t lane) {
    return rest.substitute([&](const Atom& leaf) {
      return leaf.text == across ? std::optional<Expr>(lane) : std::nullopt;
    });
  };
  const Expr stride = at(1) - at(0);
  const Expr lane = loopVariable(choice.vectorLoop, kernel.loops[choice.vectorLoop]);
  if (stride == 0 || stride == 1 || rest != at(0) + lane * stride) return std::nullopt;
  return stride;
}

double filledShare(const Expr& extent, int lanes) {
  const int64_t length = std::max<int64_t>(extent.hint(), 1);
  const int64_t vectors = (length + lanes - 1) / lanes;
  return static_cast<double>(length) / static_cast<double>(vectors * lanes);
}

// The instructions for one pass through a stage that lies within the vector loop.
double vectorCost(const Kernel& kernel, const Stage& stage, Choice choice, int lanes) {
  const Expr variable = loopVariable(choice.vectorLoop, kernel.loops[choice.vectorLoop]);
  std::set<std::string> varying = {loopName(choice.vectorLoop)};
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
    if (!instr.accessesMemory() || !varies(instr.index) || !varies(instr.index - variable)) {
      cost += costOf(instr);
    } else if (tileStride(kernel, instr, choice, lanes)) {
      cost += kTransposeCost / filledShare(kernel.loops[choice.tileLoop], lanes);
    } else {
      // A reduction stores only at its end.
      cost += instr.op == Instr::Op::Reduce ? 1 : 2 * lanes;
    }
  }
  return cost;
}

// The instructions for the whole kernel.
double totalCost(const Kernel& kernel, Choice choice, int lanes) {
  const int loop = choice.vectorLoop;
  double total = 0;
  for (const Stage& stage : kernel.stages) {
    const std::span<const Expr> loops = kernel.around(stage);
    const auto points = static_cast<double>(product(loops).hint());
    if (loop < 0 || loop >= std::ssize(loops)) {
      for (const Instr& instr : stage.body) total += points * costOf(instr);
      continue;
    }
    total +=
        points / lanes / filledShare(loops[loop], lanes) * vectorCost(kernel, stage, choice, lanes);
    // Joining the lanes at the end of a reduction.
    if (loop >= kernel.outerCount)
      total += static_cast<double>(product(kernel.outer()).hint() * lanes *
                                   std::ranges::count(stage.body, Instr::Op::Reduce, &Instr::op));
  }
  return total;
}

// A tiled loop has to be the last. Only outer loops can be moved there, and only around one stage.
std::vector<int> tileLoopsFor(const Kernel& kernel, int vectorLoop) {
  const int count = static_cast<int>(kernel.loops.size());
  if (kernel.overwrites || vectorLoop >= kernel.outerCount) return {};
  if (!kernel.inner().empty()) return {count - 1};
  std::vector<int> loops;
  for (int loop = count - 1; loop >= 0 && kernel.stages.size() == 1; --loop)
    if (loop != vectorLoop) loops.push_back(loop);
  return loops;
}

bool hasUnitStride(const Kernel& kernel, int loop) {
  const Expr variable = loopVariable(loop, kernel.loops[loop]);
  bool found = false;
  kernel.visit([&](const Instr& instr) {
    found = found || (instr.accessesMemory() && instr.index.mentions(loopName(loop)) &&
                      !(instr.index - variable).mentions(loopName(loop)));
  });
  return found;
}

Choice choose(const Kernel& kernel, int lanes, bool mayTile) {
  Choice best{-1, -1};
  double lowest = totalCost(kernel, best, lanes);
  const auto consider = [&](Choice choice) {
    const double cost = totalCost(kernel, choice, lanes);
    if (cost >= lowest) return;
    best = choice;
    lowest = cost;
  };
  const int end = kernel.overwrites ? kernel.outerCount : static_cast<int>(kernel.loops.size());
  for (int loop = end - 1; loop >= (kernel.blockRows > 0 ? kernel.outerCount : 0); --loop) {
    consider({loop, -1});
    for (const int tileLoop : mayTile ? tileLoopsFor(kernel, loop) : std::vector<int>())
      if (hasUnitStride(kernel, tileLoop)) consider({loop, tileLoop});
  }
  return best;
}

void vectorise(Kernel& kernel, int lanes, Gate& gate) {
  Choice choice = choose(kernel, lanes, true);
  if (choice.tileLoop >= 0 && !gate.allow("tile-loops", kernel.origins[0]))
    choice = choose(kernel, lanes, false);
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

int lanesOf(const Kernel& kernel, int vectorBytes) {
  bool hasDoubles = false;
  kernel.visit([&](const Instr& instr) { hasDoubles |= instr.dtype == DType::F64; });
  return vectorBytes / (hasDoubles ? 8 : 4);
}

Expr workOf(const Kernel& kernel, int lanes) {
  const auto points = static_cast<double>(std::max<int64_t>(product(kernel.loops).hint(), 1));
  const auto forSixteen =
      static_cast<int64_t>(16 * totalCost(kernel, choiceOf(kernel), lanes) / points);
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

}  // namespace pith
