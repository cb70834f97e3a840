#pragma once

#include "compiler/cuda/memory.h"
#include "compiler/cuda/team.h"

namespace pith::compiler::cuda {

// Emits the instructions of a kernel's stages, for whichever elements the thread is dealt.
class Stages {
 public:
  // A bad index is noted at `status`.
  Stages(llvm::IRBuilder<>& ir, Elements& elements, Memory& memory, Team& team,
         const Kernel& kernel, llvm::Value* status)
      : ir_(ir),
        elements_(elements),
        memory_(memory),
        team_(team),
        flow_(ir),
        kernel_(kernel),
        status_(status) {}

  void startTotals(const Stage& stage);
  // One pass. The lanes go in groups of `width`, which are neighbours along the last loop, start at
  // a multiple of it, and are live together.
  void emitBody(const Stage& stage, std::vector<Lane> lanes, size_t width = 1);
  // Joins the totals of the team, and stores them.
  void finishTotals(const Stage& stage, const Lane& point);
  // A team's stores for the whole point wait until here, where one of its threads makes them.
  void finishPoint();

 private:
  using Values = std::vector<llvm::Value*>;  // By lane.

  // The lanes and the values so far of one pass.
  struct Pass {
    std::vector<Lane> lanes;
    size_t width;
    std::vector<Values> values;
  };
  struct WaitingStore {
    const Instr* write;
    Lane point;
    llvm::Value* value;
  };

  Values emitInstr(const Stage& stage, const Instr& instr, Pass& pass);
  bool repeats(const Instr& instr, const Pass& pass, size_t lane) const;
  llvm::Value* conditionOf(const Instr& instr, const Pass& pass, size_t lane);
  size_t accessWidth(const Instr& access, const Pass& pass, size_t first) const;
  Values emitLoad(const Instr& load, const Pass& pass);
  void emitStore(const Instr& store, const Pass& pass);
  void storeForPoint(const Instr& write, const Lane& point, llvm::Value* value);
  llvm::Value* emitBind(const Instr& bind, Pass& pass, size_t lane);
  DType totalDtype(const Instr& instr) const;
  llvm::Value* accumulate(const Instr& instr, const Lane& lane, llvm::Value* value);

  llvm::IRBuilder<>& ir_;
  Elements& elements_;
  Memory& memory_;
  Team& team_;
  Flow flow_;
  const Kernel& kernel_;
  llvm::Value* status_;
  std::map<const Instr*, llvm::AllocaInst*> totals_;
  std::vector<WaitingStore> waiting_;
};

}  // namespace pith::compiler::cuda
