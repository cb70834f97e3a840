#include "compiler/cuda/emit_kernel.h"

#include <llvm/IR/Module.h>

#include <algorithm>

#include "compiler/cuda/sort.h"
#include "compiler/cuda/stages.h"
#include "compiler/loop/threads.h"

namespace pith::compiler::cuda {
namespace {

using llvm::Value;

// Deals a kernel's iterations out to threads, as its ThreadMapping says.
class KernelEmitter {
 public:
  KernelEmitter(llvm::IRBuilder<>& ir, llvm::Function& function, const Kernel& kernel,
                const Sizes& symbols, const Gate& gate)
      : ir_(ir),
        kernel_(kernel),
        threads_(kernel.threads),
        gate_(gate),
        memory_(ir, elements_, kernel, function),
        team_(ir, elements_, threads_, gate),
        stages_(ir, elements_, memory_, team_, kernel,
                function.getArg(function.arg_size() - symbols.size() - 1)),
        indices_(ir, threads_.hasNarrowIndices ? ir.getInt32Ty() : ir.getInt64Ty()) {
    size_t argument = function.arg_size() - symbols.size();
    for (const Expr& symbol : symbols)
      indices_.bind(symbol.asAtom()->text, function.getArg(argument++));
  }

  void emit() && {
    const Sizes grid = gridLoops(kernel_);
    Value* position = indices_.fitted(block_.number());
    if (threads_.tileLoop >= 0) {
      indices_.bindLoops(0, grid, position);
      return emitTile();
    }
    const int teams = threads_.teamsInBlock();
    position = plus(times(position, teams), indices_.fitted(team_.number()));
    indices_.bindLoops(0, grid, position);
    Value* live = isBelow(position, product(grid), teams);
    // The threads of a team past the end still have to come to every barrier and shuffle.
    if (threads_.team > 1) return emitPoint(live);
    flow_.emitIf(live, [&] { threads_.width > 1 ? emitVector() : emitPoint(nullptr); });
  }

 private:
  Value* times(Value* a, int64_t b) { return b == 1 ? a : ir_.CreateMul(a, indices_.number(b)); }
  Value* plus(Value* a, Value* b) { return ir_.CreateAdd(a, b); }
  Value* plus(Value* a, int64_t b) { return b == 0 ? a : plus(a, indices_.number(b)); }
  Value* both(Value* a, Value* b) { return a && b ? ir_.CreateAnd(a, b) : a ? a : b; }

  // Null where the extent is a whole number of the steps in which it is covered.
  Value* isBelow(Value* position, const Expr& extent, int step) {
    return mod(extent, step) == 0 ? nullptr : ir_.CreateICmpSLT(position, indices_(extent));
  }

  void emitPoint(Value* live) {
    const Lane point{indices_, live, kernel_.inner().empty() ? 0 : Lane::kWholePoint};
    for (const Stage& stage : kernel_.stages) {
      stages_.startTotals(stage);
      if (!stage.looped || kernel_.inner().empty()) {
        stages_.emitBody(stage, {point});
      } else if (threads_.team == 1) {
        emitSerialLoops(stage, kernel_.outerCount, indices_);
      } else {
        emitSharedLoops(stage, live);
      }
      stages_.finishTotals(stage, point);
    }
    stages_.finishPoint();
  }

  void emitSerialLoops(const Stage& stage, int loop, Indices indices) {
    if (loop > kernel_.lastLoop()) {
      stages_.emitBody(stage, {{indices, nullptr, 0}});
      return memory_.forgetLanes();
    }
    flow_.emitFor(indices.number(0), indices(kernel_.loops[loop]), 1, [&](Value* counter) {
      indices.bindLoop(loop, counter);
      emitSerialLoops(stage, loop + 1, indices);
    });
  }

  // Adds the lanes of a vector that starts where `indices` is.
  void addVector(std::vector<Lane>& lanes, Indices indices, Value* live) {
    Value* first = indices.loop(kernel_.lastLoop());
    for (int i = 0; i < threads_.width; ++i) {
      indices.bindLoop(kernel_.lastLoop(), plus(first, i));
      lanes.push_back({indices, live, static_cast<int>(lanes.size())});
    }
  }

  void emitSharedLoops(const Stage& stage, Value* live) {
    const Expr length = product(kernel_.inner());
    const int64_t turnLength = threads_.pass() / threads_.turns;
    const auto emitPass = [&](Value* start) {
      std::vector<Lane> lanes;
      Value* own = plus(times(indices_.fitted(team_.rank()), threads_.width), start);
      for (int turn = 0; turn < threads_.turns; ++turn) {
        Value* position = plus(own, turn * turnLength);
        const bool isWhole = isUnrolled(kernel_) && (turn + 1) * turnLength <= length.hint();
        Indices indices = indices_;
        indices.bindLoops(kernel_.outerCount, kernel_.inner(), position);
        addVector(lanes, indices,
                  both(live, isWhole ? nullptr : isBelow(position, length, threads_.pass())));
      }
      stages_.emitBody(stage, std::move(lanes), threads_.width);
    };
    if (isUnrolled(kernel_)) return emitPass(indices_.number(0));
    flow_.emitFor(indices_.number(0), indices_(length), threads_.pass(), emitPass);
    memory_.forgetLanes();
  }

  void emitLanes(const std::vector<Lane>& lanes, size_t width) {
    for (const Stage& stage : kernel_.stages) stages_.emitBody(stage, lanes, width);
    memory_.forgetLanes();
  }

  void emitVector() {
    Value* first = times(indices_.loop(kernel_.lastLoop()), threads_.width);
    indices_.bindLoop(kernel_.lastLoop(), first);
    std::vector<Lane> lanes;
    addVector(lanes, indices_, nullptr);
    const int64_t reach = gate_.planted(Fault::WrongTailGuard) ? 0 : threads_.width - 1;
    Value* isWhole = isBelow(plus(first, reach), kernel_.loops.back(), threads_.width);
    flow_.emitIf(isWhole, [&] { emitLanes(lanes, threads_.width); });
    if (!isWhole) return;
    flow_.emitIf(ir_.CreateNot(isWhole), [&] {
      flow_.emitFor(first, indices_(kernel_.loops.back()), 1, [&](Value* counter) {
        indices_.bindLoop(kernel_.lastLoop(), counter);
        emitLanes({{indices_, nullptr, 0}}, 1);
      });
    });
  }

  // Neighbouring threads go along the tile loop to fill shared memory, and then along the last loop
  // to compute.
  void emitTile() {
    Value* thread = indices_.fitted(block_.thread());
    Value* column = ir_.CreateURem(thread, indices_.number(kTileSide));
    std::vector<Value*> rows;
    for (int turn = 0; turn < threads_.turns; ++turn)
      rows.push_back(plus(ir_.CreateUDiv(thread, indices_.number(kTileSide)),
                          turn * kTileSide / threads_.turns));
    const auto lanesWith = [&](int alongColumns, int alongRows) {
      std::vector<Lane> lanes;
      for (Value* row : rows) {
        Lane lane{indices_, nullptr, static_cast<int>(lanes.size())};
        for (const auto& [loop, within] : {std::pair(alongColumns, column), {alongRows, row}}) {
          Value* position = plus(times(indices_.loop(loop), kTileSide), within);
          lane.indices.bindLoop(loop, position);
          lane.live = both(lane.live, isBelow(position, kernel_.loops[loop], kTileSide));
        }
        lanes.push_back(lane);
      }
      return lanes;
    };
    const auto forEachElement = [&](bool isTransposed, const auto& visit) {
      int start = 0;
      for (const Instr* load : tiledLoads(kernel_, threads_.tileLoop)) {
        for (size_t turn = 0; turn < rows.size(); ++turn) {
          Value* at = isTransposed ? plus(times(column, kTilePitch), rows[turn])
                                   : plus(times(rows[turn], kTilePitch), column);
          visit(*load, turn, block_.shared(start, at, static_cast<int>(byteWidth(load->dtype))));
        }
        start += tileBytes(*load);
      }
    };

    const std::vector<Lane> loading = lanesWith(threads_.tileLoop, kernel_.lastLoop());
    forEachElement(false, [&](const Instr& load, size_t turn, Value* address) {
      Value* value = memory_.load(load, {&loading[turn], 1}, loading[turn].live)[0];
      ir_.CreateStore(elements_.toMemory(value, load.dtype), address);
    });
    block_.barrier();
    const std::vector<Lane> computing = lanesWith(kernel_.lastLoop(), threads_.tileLoop);
    forEachElement(true, [&](const Instr& load, size_t turn, Value* address) {
      Value* stored = ir_.CreateLoad(elements_.memoryType(load.dtype), address);
      memory_.remember(load, computing[turn], elements_.fromMemory(stored, load.dtype));
    });
    emitLanes(computing, 1);
  }

  llvm::IRBuilder<>& ir_;
  const Kernel& kernel_;
  const ThreadMapping& threads_;
  const Gate& gate_;
  Elements elements_{ir_, 1, Maths::Libdevice};
  Flow flow_{ir_};
  Block block_{ir_};
  Memory memory_;
  Team team_;
  Stages stages_;
  Indices indices_;
};

bool sorts(const Procedure& procedure) {
  return std::ranges::any_of(procedure.steps, [](const PlanStep& step) {
    const auto* call = std::get_if<LibraryCall>(&step);
    return call && call->op == LibraryOp::SortingOrder;
  });
}

}  // namespace

void emitKernels(llvm::Module& module, const std::vector<const Kernel*>& kernels, const Plan& plan,
                 const Gate& gate) {
  llvm::IRBuilder<> ir(module.getContext());
  for (int number = 0; number < std::ssize(kernels); ++number) {
    const Kernel& kernel = *kernels[number];
    llvm::Function* function =
        beginKernel(module, ir, kernelName(number), kernel.buffers().size() + 1,
                    plan.symbols.size(), kernel.threads.blockSize);
    KernelEmitter(ir, *function, kernel, plan.symbols, gate).emit();
    ir.CreateRetVoid();
  }
  if (std::ranges::any_of(plan.procedures, sorts)) emitSortingKernels(module);
}

}  // namespace pith::compiler::cuda
