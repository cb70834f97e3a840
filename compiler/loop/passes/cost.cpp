#include "compiler/loop/passes/cost.h"

#include <algorithm>
#include <map>
#include <set>

namespace pith::compiler {
namespace {

// For each vector of a whole tile: its shuffles, and its way through the stack.
constexpr double kTransposeCost = 6;
constexpr double kCallCost = 300;
constexpr double kBytesInAnInstruction = 16;
// Not this machine's, so that a case is fused alike everywhere.
constexpr double kAssumedThreads = 4;

int costOf(const Instr& instr) { return instr.op == Instr::Op::Compute ? costOf(instr.fn) : 1; }

double filledShare(const Expr& extent, int lanes) {
  const int64_t length = std::max<int64_t>(extent.hint(), 1);
  const int64_t vectors = (length + lanes - 1) / lanes;
  return static_cast<double>(length) / static_cast<double>(vectors * lanes);
}

// The instructions for one pass through a stage that lies within the vector loop.
double vectorCost(const Kernel& kernel, const Stage& stage, LaneChoice choice, int lanes) {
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
  bool found = false;
  kernel.visit([&](const Instr& instr) { found = found || kernel.runsAlong(instr, loop); });
  return found;
}

double threadsFor(const Kernel& kernel, LaneChoice choice, int lanes, double work) {
  double threads = 1;
  for (int loop = 0; loop < kernel.outerCount && work >= kParallelWork; ++loop) {
    const bool goesInVectors = loop == choice.vectorLoop || loop == choice.tileLoop;
    const int64_t tasks = kernel.loops[loop].hint() / (goesInVectors ? lanes : 1);
    threads = std::clamp(static_cast<double>(tasks), threads, kAssumedThreads);
  }
  return threads;
}

double bytesTouched(const Kernel& kernel, const std::vector<Buffer>& buffers) {
  std::map<BufferId, int64_t> elements;
  for (const Stage& stage : kernel.stages)
    for (const Instr& instr : stage.body)
      if (instr.accessesMemory()) elements[instr.buffer] += product(kernel.around(stage)).hint();
  double bytes = 0;
  for (const auto& [id, count] : elements)
    bytes += static_cast<double>(std::min(count, buffers[id].count.hint()) *
                                 byteWidth(buffers[id].dtype));
  return bytes;
}

}  // namespace

int lanesOf(const Kernel& kernel, int vectorBytes) {
  bool hasDoubles = false;
  kernel.visit([&](const Instr& instr) { hasDoubles |= instr.dtype == DType::F64; });
  return vectorBytes / (hasDoubles ? 8 : 4);
}

LaneChoice choiceOf(const Kernel& kernel) {
  return {kernel.vectorLoop, kernel.isTiled ? kernel.lastLoop() : -1};
}

std::optional<Expr> tileStride(const Kernel& kernel, const Instr& access, LaneChoice choice,
                               int lanes) {
  const bool isPlain = access.op == Instr::Op::Load || access.op == Instr::Op::Store;
  // Only AVX-512 masks narrow elements.
  if (choice.tileLoop < 0 || !isPlain || access.mask >= 0 || access.combine ||
      (byteWidth(access.dtype) < 4 && lanes < 16))
    return std::nullopt;
  const std::string across = loopName(choice.vectorLoop);
  const Expr rest = access.index - loopVariable(choice.tileLoop, kernel.loops[choice.tileLoop]);
  if (access.isIndirect() || rest.mentions(loopName(choice.tileLoop))) return std::nullopt;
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

double instructionsOf(const Kernel& kernel, LaneChoice choice, int lanes) {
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

LaneChoice chooseLanes(const Kernel& kernel, int lanes, bool mayTile) {
  const auto timeOf = [&](LaneChoice choice) {
    const double work = instructionsOf(kernel, choice, lanes);
    // Crossing the threshold for threads is no gain.
    const double unshared = std::min<double>(work, kParallelWork);
    return unshared + (work - unshared) / threadsFor(kernel, choice, lanes, work);
  };
  LaneChoice best{-1, -1};
  double lowest = timeOf(best);
  const auto consider = [&](LaneChoice choice) {
    const double cost = timeOf(choice);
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

double estimatedTime(const Kernel& kernel, const std::vector<Buffer>& buffers, int vectorBytes) {
  const int lanes = lanesOf(kernel, vectorBytes);
  const LaneChoice choice = chooseLanes(kernel, lanes, true);
  const double work = instructionsOf(kernel, choice, lanes);
  return kCallCost + (work + bytesTouched(kernel, buffers) / kBytesInAnInstruction) /
                         threadsFor(kernel, choice, lanes, work);
}

}  // namespace pith::compiler
