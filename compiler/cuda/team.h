#pragma once

#include "compiler/cuda/block.h"
#include "compiler/emit/elements.h"
#include "compiler/loop/ir.h"

namespace pith::compiler::cuda {

// Emits what the threads that share an outer point do together: by shuffles within a warp, and
// through shared memory between warps. Every thread of the block has to run it.
class Team {
 public:
  // The builder has to be at the start of the kernel.
  Team(llvm::IRBuilder<>& ir, Elements& elements, const ThreadMapping& threads, const Gate& gate);

  // Both are int32: which of the block's teams this is, and which of its threads.
  llvm::Value* number() const { return number_; }
  llvm::Value* rank() const { return rank_; }

  // The values of all its threads, joined.
  llvm::Value* total(Fn combine, DType dtype, llvm::Value* value);

  struct Scanned {
    llvm::Value* upToHere;
    llvm::Value* total;
  };
  // Only for a team of neighbouring threads.
  Scanned scan(Fn combine, DType dtype, llvm::Value* value);

 private:
  // Each thread offers a value, and reads those of the threads in `sources`.
  std::vector<llvm::Value*> exchange(DType dtype, llvm::Value* value,
                                     const std::vector<llvm::Value*>& sources);

  llvm::IRBuilder<>& ir_;
  Elements& elements_;
  Block block_;
  const ThreadMapping& threads_;
  bool omitsBarrier_;
  llvm::Value* thread_;
  llvm::Value* number_;
  llvm::Value* rank_;
};

}  // namespace pith::compiler::cuda
