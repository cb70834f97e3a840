#include "compiler/loop/passes/map_threads.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

#include "compiler/loop/reshape_loops.h"
#include "compiler/loop/threads.h"

namespace pith::compiler {
namespace {

using Op = Instr::Op;

constexpr int kUsualBlock = 256;
// About what keeps a hundred multiprocessors busy.
constexpr int64_t kEnoughThreads = 1 << 17;
// One thread does as well alone as a team does.
constexpr int64_t kShortLoop = 8;

int powerOfTwoAtLeast(int64_t wanted, int most) {
  return static_cast<int>(std::bit_ceil<uint64_t>(std::clamp<int64_t>(wanted, 1, most)));
}

int64_t countOf(const Kernel& kernel, const std::function<int64_t(const Instr&)>& weight) {
  int64_t total = 0;
  kernel.visit([&](const Instr& instr) { total += weight(instr); });
  return total;
}

// The bytes in each iteration that would be coalesced if neighbouring threads went along the loop.
int64_t bytesAlong(const Kernel& kernel, int loop) {
  int64_t bytes = 0;
  for (const Stage& stage : kernel.stages) {
    if (loop < 0 || kernel.around(stage).size() != kernel.loops.size()) continue;
    for (const Instr& instr : stage.body)
      if (instr.op != Op::Reduce && kernel.runsAlong(instr, loop)) bytes += byteWidth(instr.dtype);
  }
  return bytes;
}

// No number that the expression or a part of it takes is greater in magnitude.
double boundOf(const Expr& expr) {
  double bound = std::abs(static_cast<double>(expr.constantPart()));
  for (const Term& term : expr.terms()) {
    double part = std::abs(static_cast<double>(term.coefficient));
    for (const auto& atom : term.factors) {
      if (atom->kind == Atom::Kind::Symbol) return HUGE_VAL;
      const double left = boundOf(atom->left);
      const double right = boundOf(atom->right);
      if (std::max(left, right) > INT32_MAX) return HUGE_VAL;
      const bool dividesByNumber = atom->kind == Atom::Kind::FloorDiv && atom->right.isConstant();
      part *= 1 + (atom->kind == Atom::Kind::Mod ? right
                   : dividesByNumber             ? left / std::max(right, 1.0)
                                                 : std::max(left, right));
    }
    bound += part;
  }
  return bound;
}

class Mapper {
 public:
  Mapper(Kernel& kernel, bool isAligned, Gate& gate)
      : kernel_(kernel), threads_(kernel.threads), isAligned_(isAligned), gate_(gate) {}

  void run() && {
    threads_ = {.blockSize = kUsualBlock};
    if (canBeAtomic() && allow("atomic-scatter")) {
      threads_.isAtomic = true;
      kernel_.outerCount = static_cast<int>(kernel_.loops.size());
      kernel_.stages[0].looped = false;
    }
    if (!kernel_.inner().empty()) {
      shareInnerLoops();
    } else if (!kernel_.loops.empty() && !threads_.isAtomic && !has(&Instr::accumulates)) {
      mapPointwise();
    }
    threads_.hasNarrowIndices = fitsNarrowIndices() && allow("narrow-indices");
  }

 private:
  bool allow(std::string_view rule) { return gate_.allow(rule, kernel_.origins[0]); }

  template <typename Test>
  bool has(Test test) const {
    return countOf(kernel_, [&](const Instr& instr) { return std::invoke(test, instr); }) > 0;
  }

  // In another order, a part of a product can overflow where the whole, after a zero, does not.
  static bool multipliesFloats(const Instr& instr) {
    return instr.combine == Fn::Mul && isFloat(instr.dtype);
  }

  bool canBeAtomic() const {
    const auto isAtomic = [](const Instr& instr) {
      return instr.op == Op::Store && instr.combine && byteWidth(instr.dtype) >= 4 &&
             !multipliesFloats(instr);
    };
    return !kernel_.inner().empty() && has(isAtomic) &&
           !has([&](const Instr& instr) { return instr.writes() && !isAtomic(instr); });
  }

  bool fitsNarrowIndices() const {
    // Threads past the end still count.
    constexpr double kLimit = INT32_MAX - (1 << 20);
    double most = std::max(boundOf(product(kernel_.outer())), boundOf(product(kernel_.inner())));
    for (const Expr& extent : kernel_.loops) most = std::max(most, boundOf(extent));
    kernel_.visit([&](const Instr& instr) { most = std::max(most, boundOf(instr.index)); });
    return most < kLimit;
  }

  // The widest for which most bytes go in vectors, and the loads of a thread still fit its
  // registers.
  int vectorWidth(const std::function<bool(int)>& suitsLoop) const {
    constexpr int64_t kVectorBytes = 16;
    constexpr int64_t kMostBytesLoaded = 256;
    constexpr int64_t kMostInstructions = 1000;
    const auto varies = [&](const Instr& instr) {
      return instr.accessesMemory() && instr.index.mentions(loopName(kernel_.lastLoop()));
    };
    int64_t narrowest = 8;
    const int64_t bytes = countOf(kernel_, [&](const Instr& instr) {
      if (varies(instr) && instr.dtype != DType::Bool)
        narrowest = std::min(narrowest, byteWidth(instr.dtype));
      return varies(instr) ? byteWidth(instr.dtype) : 0;
    });
    const int64_t size = kernel_.instructionCount();
    for (int width = powerOfTwoAtLeast(kVectorBytes / narrowest, 8); width > 1; width /= 2) {
      const int64_t inVectors = countOf(kernel_, [&](const Instr& instr) {
        return isVectorAccess(kernel_, instr, width) ? byteWidth(instr.dtype) : 0;
      });
      if (isAligned_ && 3 * inVectors > 2 * bytes && width * bytes <= kMostBytesLoaded &&
          width * size <= kMostInstructions && suitsLoop(width))
        return width;
    }
    return 1;
  }

  void mapPointwise() {
    // Stores decide, since a load that runs across can go through a tile.
    const auto storedAlong = [&](int loop) {
      const auto isStored = [&](const Instr& instr) {
        return instr.writes() && kernel_.runsAlong(instr, loop);
      };
      return std::pair(countOf(kernel_, isStored), bytesAlong(kernel_, loop));
    };
    int best = kernel_.lastLoop();
    for (int loop = kernel_.lastLoop() - 1; loop >= 0; --loop)
      if (storedAlong(loop) > storedAlong(best)) best = loop;
    if (best != kernel_.lastLoop() && allow("coalesce")) moveLoopLast(kernel_, best);

    const auto fillsTiles = [&](int loop) { return kernel_.loops[loop].hint() >= kTileSide / 2; };
    for (int loop = kernel_.lastLoop() - 1; loop >= 0 && kernel_.stages.size() == 1; --loop) {
      const auto runsAcross = [&](const Instr* load) {
        return !kernel_.runsAlong(*load, kernel_.lastLoop());
      };
      if (fillsTiles(loop) && fillsTiles(kernel_.lastLoop()) &&
          std::ranges::any_of(tiledLoads(kernel_, loop), runsAcross) && allow("tile-loops")) {
        threads_.tileLoop = loop;
        threads_.turns = kTileSide * kTileSide / kUsualBlock;
        return;
      }
    }
    const int width =
        vectorWidth([&](int wanted) { return kernel_.loops.back().hint() >= wanted; });
    if (width > 1 && allow("vector-accesses")) threads_.width = width;
  }

  void shareInnerLoops() {
    const int64_t length = product(kernel_.inner()).hint();
    const bool scans = has([](const Instr& instr) { return instr.op == Op::Running; });
    if (length <= kShortLoop || (kernel_.overwrites && (!scans || has(multipliesFloats)))) return;
    const int64_t alongRows = bytesAlong(kernel_, kernel_.lastLoop());
    const int64_t alongColumns = bytesAlong(kernel_, kernel_.outerCount - 1);
    const int64_t points = product(kernel_.outer()).hint();
    const bool suitsColumns = kernel_.outerCount > 0 &&
                              (alongColumns > alongRows || (alongColumns == alongRows &&
                                                            length < kWarpSize && points > length));
    if (!suitsColumns) {
      shareRows(length, points, scans);
    } else if (!scans) {
      shareColumns(length, points);
    }
  }

  // Neighbouring threads take neighbouring outer points, and a team is one thread of each warp.
  void shareColumns(int64_t length, int64_t points) {
    const int across = powerOfTwoAtLeast(points, kWarpSize);
    const int team = powerOfTwoAtLeast(
        std::min(kEnoughThreads / std::max<int64_t>(points, 1), length / kShortLoop),
        kLargestBlock / across);
    if (team == 1 || !allow("reduce-in-block")) return;
    threads_.isByColumns = true;
    threads_.team = team;
    threads_.blockSize = std::max(team * across, points >= kUsualBlock ? kUsualBlock : kWarpSize);
    unroll(length);
  }

  void shareRows(int64_t length, int64_t points, bool scans) {
    const auto dividesRows = [&](int width) {
      return !scans && length >= 4 * width && mod(kernel_.loops.back(), width) == 0;
    };
    const int width = vectorWidth(dividesRows);
    // With enough rows, a smaller team has less to join.
    const int64_t wanted = length / width / (points * length >= 8 * kEnoughThreads ? 4 : 1);
    int team = powerOfTwoAtLeast(std::max<int64_t>(wanted, 4), kLargestBlock);
    if (team <= kWarpSize || !allow("reduce-in-block")) {
      team = std::min(team, kWarpSize);
      if (!allow("reduce-in-warp")) return;
    }
    threads_.team = team;
    threads_.blockSize = std::max(team, kUsualBlock / 2);
    if (width > 1 && allow("vector-accesses")) threads_.width = width;
    unroll(length);
  }

  // Several turns at once have several loads under way, and all of them keep a row in registers.
  void unroll(int64_t length) {
    constexpr int64_t kMostElements = 32;
    constexpr int64_t kMostInstructions = 2000;
    const int64_t size = kernel_.instructionCount();
    const int64_t most = std::min(kMostElements, kMostInstructions / size) / threads_.width;
    const int64_t needed = (length + threads_.pass() - 1) / threads_.pass();
    const bool holdsRow = needed <= most && product(kernel_.inner()).isConstant();
    const int64_t turns = holdsRow ? needed : std::min<int64_t>({needed, most, 4});
    if (turns > 1 && allow("unroll-turns")) threads_.turns = static_cast<int>(turns);
  }

  Kernel& kernel_;
  ThreadMapping& threads_;
  bool isAligned_;
  Gate& gate_;
};

}  // namespace

void mapThreads(LoopProgram& program, bool isAligned, Gate& gate) {
  for (LoopStep& step : program.steps)
    if (auto* kernel = std::get_if<Kernel>(&step)) Mapper(*kernel, isAligned, gate).run();
}

double estimatedGpuTime(Kernel kernel, const std::vector<Buffer>& buffers) {
  constexpr double kLaunch = 2;
  constexpr double kBytesInAMicrosecond = 2e6;
  constexpr double kWaitForMemory = 0.4;
  constexpr int64_t kScatteredCost = 4;
  Gate allowsAll;
  Mapper(kernel, true, allowsAll).run();
  const ThreadMapping& threads = kernel.threads;
  const int fastest =
      threads.team > 1 && !threads.isByColumns ? kernel.lastLoop() : kernel.outerCount - 1;
  const std::vector<const Instr*> tiled = tiledLoads(kernel, threads.tileLoop);
  std::map<BufferId, int64_t> traffic;
  int64_t passes = 0;
  for (const Stage& stage : kernel.stages) {
    if (stage.looped) passes += product(kernel.inner()).hint() / threads.pass();
    for (const Instr& instr : stage.body) {
      if (!instr.accessesMemory()) continue;
      const bool isScattered = fastest >= 0 && instr.index.mentions(loopName(fastest)) &&
                               !kernel.runsAlong(instr, fastest) &&
                               std::ranges::count(tiled, &instr) == 0;
      const int64_t count =
          std::min(product(kernel.around(stage)).hint(), buffers[instr.buffer].count.hint());
      int64_t& bytes = traffic[instr.buffer];
      bytes = std::max(bytes, count * byteWidth(instr.dtype) * (isScattered ? kScatteredCost : 1));
    }
  }
  double time = kLaunch + kWaitForMemory * static_cast<double>(passes);
  for (const auto& [id, bytes] : traffic) time += static_cast<double>(bytes) / kBytesInAMicrosecond;
  return time;
}

}  // namespace pith::compiler
