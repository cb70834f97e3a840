#include "compiler/loop/build/attention.h"

#include <algorithm>
#include <set>

#include "compiler/graph/ir/prim.h"
#include "compiler/loop/reshape_loops.h"

namespace pith::compiler {
namespace {

constexpr size_t kFurthestApart = 16;
constexpr int64_t kElementsInBlock = 1 << 16;
// With fewer, the library shares a whole product between threads better.
constexpr int64_t kFewestBlocks = 4;

Expr flatIndex(std::span<const Expr> loops, int first) {
  Expr flat = 0;
  for (const Expr& extent : loops) flat = flat * extent + loopVariable(first++, extent);
  return flat;
}

bool isSoftmax(const Kernel& kernel) {
  bool hasPowers = false;
  bool hasSum = false;
  kernel.visit([&](const Instr& instr) {
    hasPowers |= instr.op == Instr::Op::Compute && instr.fn == Fn::Exp;
    hasSum |= instr.op == Instr::Op::Reduce && instr.combine == Fn::Add;
  });
  return hasPowers && hasSum && !kernel.overwrites;
}

bool isPlainProduct(const LibraryCall& call) {
  const auto hasElements = [](const BufferView& view) {
    return view.type.dtype == DType::F32 && std::ranges::all_of(view.type.sizes, isNeverZero);
  };
  return call.op == LibraryOp::Matmul && !call.bias &&
         std::ranges::all_of(call.views(), hasElements);
}

bool isWhole(const BufferView& view) {
  return view.type.offset == 0 && hasStridesOf(view.type, {view.type.dtype, view.type.sizes});
}

class AttentionFuser {
 public:
  AttentionFuser(LoopProgram& program, Gate& gate)
      : program_(program), gate_(gate), users_(stepsUsingEachBuffer(program)) {}

  void run() && {
    std::vector<LoopStep>& steps = program_.steps;
    // Steps move only between two products, and those stretches do not overlap.
    for (size_t at = 0, earliest = 0; at < steps.size(); ++at) {
      const std::optional<Match> match = matchAt(at, earliest);
      if (!match || !gate_.allow("fuse-attention", std::get<Kernel>(steps[at]).origins[0]))
        continue;
      cutIntoBlocks(std::get<Kernel>(steps[at]), *match);
      const auto step = [&](size_t i) { return steps.begin() + static_cast<std::ptrdiff_t>(i); };
      std::rotate(step(at), step(at + 1), step(match->after));
      std::rotate(step(match->before), step(match->before + 1), step(match->after - 1));
      at = match->after;
      earliest = at + 1;
    }
  }

 private:
  struct Match {
    size_t before;
    size_t after;
    std::set<BufferId> rowBuffers;  // Those that shrink to a block.
    Expr rows;
    int64_t blockRows;
  };

  const LibraryCall* productAt(size_t at) const {
    const auto* call = std::get_if<LibraryCall>(&program_.steps[at]);
    return call && isPlainProduct(*call) ? call : nullptr;
  }

  // The temporaries of which each iteration touches only its own element.
  std::set<BufferId> elementwiseBuffers(const Kernel& kernel) const {
    const std::vector<BufferId> all = kernel.buffers();
    std::set<BufferId> found(all.begin(), all.end());
    const Expr own = flatIndex(kernel.loops, 0);
    kernel.visit([&](const Instr& instr) {
      if (!instr.accessesMemory()) return;
      const Buffer& buffer = program_.buffers[instr.buffer];
      if (instr.index != own || buffer.role != Buffer::Role::Temporary ||
          buffer.count != product(kernel.loops))
        found.erase(instr.buffer);
    });
    return found;
  }

  std::optional<Match> matchAt(size_t at, size_t earliest) const {
    const auto* kernel = std::get_if<Kernel>(&program_.steps[at]);
    if (!kernel || kernel->outerCount == 0 || !isSoftmax(*kernel)) return std::nullopt;
    Match match{at, at};
    for (const BufferId id : elementwiseBuffers(*kernel)) {
      const std::vector<size_t>& users = users_[id];
      const size_t other = users.front() == at ? users.back() : users.front();
      if (users.size() > 2 || other < earliest) continue;
      if (other != at) {
        const LibraryCall* call = productAt(other);
        size_t& end = other < at ? match.before : match.after;
        if (!call || end != at || call->right.buffer == id) continue;
        const BufferView& shared = other < at ? call->result : call->left;
        if (shared.buffer != id || !isWhole(shared) ||
            shared.type.dim(2) != product(kernel->inner()))
          continue;
        end = other;
      }
      match.rowBuffers.insert(id);
    }
    if (match.before == at || match.after == at || match.after - match.before > kFurthestApart)
      return std::nullopt;
    const Sizes& sizes = productAt(match.before)->result.type.sizes;
    if (productAt(match.after)->left.type.sizes != sizes ||
        product(sizes) != product(kernel->loops))
      return std::nullopt;
    // The kernel is put off until the second product, so nothing up to there may need its results.
    for (const BufferId id : buffersWrittenBy(program_.steps[at])) {
      const auto next = std::ranges::upper_bound(users_[id], at);
      if (!match.rowBuffers.contains(id) && next != users_[id].end() && *next <= match.after)
        return std::nullopt;
    }
    match.rows = sizes[1];
    match.blockRows = std::clamp<int64_t>(kElementsInBlock / sizes[2].hint(), 32, 256);
    if (match.rows.isConstant()) match.blockRows = std::min(match.blockRows, match.rows.hint());
    if (sizes[0].hint() * ceilDiv(match.rows, match.blockRows).hint() < kFewestBlocks)
      return std::nullopt;
    return match;
  }

  void cutIntoBlocks(Kernel& kernel, const Match& match) {
    collapseLoops(kernel, kernel.outerCount);
    const Expr columns = product(kernel.inner());
    const Expr row = mod(mod(loopVariable(0, kernel.loops[0]), match.rows), match.blockRows);
    kernel.change([&](Instr& instr) {
      if (instr.accessesMemory() && match.rowBuffers.contains(instr.buffer))
        instr.index = row * columns + flatIndex(kernel.inner(), 1);
    });
    kernel.parallelLoop = 0;
    kernel.blockRows = match.blockRows;
    for (const BufferId id : match.rowBuffers) {
      program_.buffers[id].count = columns * match.blockRows;
      program_.buffers[id].isPerThread = true;
    }
  }

  LoopProgram& program_;
  Gate& gate_;
  std::vector<std::vector<size_t>> users_;  // By buffer, the steps as they were at the start.
};

}  // namespace

void fuseAttention(LoopProgram& program, Gate& gate) { AttentionFuser(program, gate).run(); }

}  // namespace pith::compiler
