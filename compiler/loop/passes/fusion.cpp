#include "compiler/loop/passes/fusion.h"

#include <algorithm>

#include "compiler/loop/passes/cost.h"
#include "compiler/loop/passes/map_threads.h"
#include "compiler/loop/reshape_loops.h"
#include "compiler/loop/stage_writer.h"

namespace pith::compiler {
namespace {

// These keep the pass linear in the graph, and kernels within what LLVM compiles quickly.
constexpr int kLookBack = 8;
constexpr int64_t kLargestKernel = 800;
// The estimate leaves out the stores that fusion makes needless, and the fusions that it opens.
constexpr double kWorstSlowdown = 1.25;

struct Alignment {
  Sizes loops;
  int outerCount;
};

std::optional<int> loopsCovering(const Sizes& loops, const Expr& points) {
  for (size_t count = 0; count <= loops.size(); ++count)
    if (product(std::span(loops).first(count)) == points) return static_cast<int>(count);
  return std::nullopt;
}

// Loops that serve both kernels. One without inner loops may cover the other's outer loops, or
// its outer and inner loops together.
std::optional<Alignment> align(const Kernel& a, const Kernel& b) {
  const Kernel& deep = a.inner().empty() ? b : a;
  const Kernel& other = a.inner().empty() ? a : b;
  const Expr outerPoints = product(deep.outer());
  if (!other.inner().empty() && product(other.outer()) != outerPoints) return std::nullopt;

  std::optional<Sizes> loops = commonLoops(deep.loops, other.loops);
  if (!loops && other.inner().empty() && (loops = commonLoops(deep.outer(), other.loops)))
    loops->insert(loops->end(), deep.inner().begin(), deep.inner().end());
  if (!loops) return std::nullopt;
  const std::optional<int> outerCount = loopsCovering(*loops, outerPoints);
  if (!outerCount) return std::nullopt;
  return Alignment{*loops, *outerCount};
}

Kernel aligned(Kernel kernel, const Alignment& alignment) {
  if (kernel.loops == alignment.loops && kernel.outerCount == alignment.outerCount) return kernel;
  const auto outer = std::span(alignment.loops).first(alignment.outerCount);
  if (kernel.inner().empty() && product(kernel.loops) != product(outer))
    for (Stage& stage : kernel.stages) stage.looped = true;
  splitLoopsInto(kernel, alignment.loops, alignment.outerCount);
  return kernel;
}

struct Relation {
  bool isLegal = true;
  bool sharesData = false;
  bool needsNewStage = false;
};

// The later kernel may read only those elements that the same iteration of the earlier one wrote.
Relation relate(const Kernel& earlier, const Stage& later) {
  Relation relation{.needsNewStage = earlier.stages.back().looped != later.looped};
  for (const Instr& load : later.body) {
    if (load.op != Instr::Op::Load) continue;
    bool isWritten = false;
    bool isMatched = false;
    for (const Stage& stage : earlier.stages) {
      for (const Instr& access : stage.body) {
        if (access.buffer != load.buffer) continue;
        isWritten |= access.writes();
        if (access.index != load.index) continue;
        relation.sharesData = true;
        isMatched |= access.writes();
        relation.needsNewStage |=
            access.op == Instr::Op::Reduce && &stage == &earlier.stages.back();
      }
    }
    relation.isLegal &= isMatched || !isWritten;
  }
  return relation;
}

class Fuser {
 public:
  Fuser(const std::vector<Buffer>& buffers, const Target& target, Gate& gate)
      : buffers_(buffers), target_(target), lastWriter_(buffers.size(), -1), gate_(gate) {}

  void add(LoopStep step) {
    const std::vector<BufferId> written = buffersWrittenBy(step);
    const auto* kernel = std::get_if<Kernel>(&step);
    const int position = kernel ? place(*kernel) : static_cast<int>(steps_.size());
    if (position == std::ssize(steps_)) steps_.push_back(std::move(step));
    times_.resize(steps_.size());
    for (const BufferId id : written) lastWriter_[id] = std::max(lastWriter_[id], position);
  }

  std::vector<LoopStep> finish() && { return std::move(steps_); }

 private:
  static bool canFuse(const Kernel& kernel) {
    return !kernel.overwrites && product(kernel.loops).hint() > 0;
  }

  // Fuses the kernel into an earlier step and returns that one's position, or else the end.
  int place(const Kernel& kernel) {
    const int end = static_cast<int>(steps_.size());
    if (!canFuse(kernel)) return end;
    int earliest = std::max(0, end - kLookBack);
    for (const BufferId id : kernel.buffers()) earliest = std::max(earliest, lastWriter_[id]);
    for (int position = earliest; position < end; ++position) {
      auto* host = std::get_if<Kernel>(&steps_[position]);
      if (host && canFuse(*host) && tryFuse(*host, times_[position], kernel, position == end - 1))
        return position;
    }
    return end;
  }

  bool tryFuse(Kernel& host, std::optional<double>& hostTime, const Kernel& guest,
               bool isAdjacent) {
    if (host.instructionCount() + guest.instructionCount() > kLargestKernel) return false;
    const std::optional<Alignment> alignment = align(host, guest);
    if (!alignment) return false;
    Kernel fused = aligned(host, *alignment);
    const Stage stage = aligned(guest, *alignment).stages[0];
    const Relation relation = relate(fused, stage);
    // Unrelated neighbours of one shape often feed the same user, which can then join both.
    const bool areAlike = isAdjacent && host.loops == guest.loops && fused.inner().empty();
    if (!relation.isLegal || !(relation.sharesData || areAlike)) return false;

    if (relation.needsNewStage) fused.stages.push_back({stage.looped, {}});
    StageWriter(fused.stages.back()).append(stage);
    // Together they may have fewer lanes or threads than one of them has alone.
    if (!hostTime) hostTime = timeOf(host);
    const double together = timeOf(fused);
    if (together > kWorstSlowdown * (*hostTime + timeOf(guest))) return false;
    if (!gate_.allow("fuse-kernels", guest.origins[0])) return false;
    hostTime = together;
    if (fused.origins.back() != guest.origins[0]) fused.origins.push_back(guest.origins[0]);
    host = std::move(fused);
    return true;
  }

  double timeOf(const Kernel& kernel) const {
    return target_.isGpu ? estimatedGpuTime(kernel, buffers_)
                         : estimatedTime(kernel, buffers_, target_.vectorBytes);
  }

  const std::vector<Buffer>& buffers_;
  Target target_;
  std::vector<LoopStep> steps_;
  std::vector<std::optional<double>> times_;  // By step, once estimated.
  std::vector<int> lastWriter_;
  Gate& gate_;
};

void dropUnreadStores(LoopProgram& program) {
  std::vector<bool> isRead;
  for (const Buffer& buffer : program.buffers)
    isRead.push_back(buffer.role != Buffer::Role::Temporary);
  for (const LoopStep& step : program.steps) {
    if (const auto* kernel = std::get_if<Kernel>(&step)) {
      kernel->visit([&](const Instr& instr) {
        if (instr.op == Instr::Op::Load) isRead[instr.buffer] = true;
      });
    } else {
      for (const BufferId id : buffersOf(step)) isRead[id] = true;
    }
  }
  for (LoopStep& step : program.steps)
    if (auto* kernel = std::get_if<Kernel>(&step))
      removeDeadCode(
          *kernel, [&](const Stage&, const Instr& write) -> bool { return isRead[write.buffer]; });
  dropEmptyKernels(program);
}

}  // namespace

void fuseKernels(LoopProgram& program, const Target& target, Gate& gate) {
  Fuser fuser(program.buffers, target, gate);
  for (LoopStep& step : program.steps) fuser.add(std::move(step));
  program.steps = std::move(fuser).finish();
  dropUnreadStores(program);
}

}  // namespace pith::compiler
