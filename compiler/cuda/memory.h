#pragma once

#include <map>
#include <set>
#include <tuple>

#include "compiler/cuda/indices.h"
#include "compiler/emit/elements.h"
#include "compiler/emit/flow.h"
#include "compiler/loop/ir.h"

namespace pith::compiler::cuda {

// One of the elements that a thread works on at once.
struct Lane {
  // In the place of `slot`, for what holds for a whole outer point.
  static constexpr int kWholePoint = -1;

  Indices indices;
  llvm::Value* live;  // False past the end of a loop, or null if it never is.
  int slot;           // The same for the same element in every stage.
};

// Emits a kernel's accesses to global memory, and remembers which elements are in registers.
class Memory {
 public:
  Memory(llvm::IRBuilder<>& ir, Elements& elements, const Kernel& kernel, llvm::Function& function);

  // These take neighbouring lanes, and make one vector access of several. A null `when` holds.
  std::vector<llvm::Value*> load(const Instr& load, std::span<const Lane> lanes, llvm::Value* when);
  void store(const Instr& write, std::span<const Lane> lanes, llvm::Value* when,
             std::span<llvm::Value* const> values);
  // Joins the value to the element, at once if other threads may be doing the same.
  void update(const Instr& store, const Lane& lane, llvm::Value* when, llvm::Value* value);

  // Null if it would have to be loaded.
  llvm::Value* recall(const Instr& load, const Lane& lane) const;
  void remember(const Instr& access, const Lane& lane, llvm::Value* value);
  // All but what holds for the whole outer point.
  void forgetLanes();
  bool hasLoadedFrom(BufferId buffer) const { return loaded_.contains(buffer); }

 private:
  llvm::Value* addressOf(const Instr& access, const Lane& lane);
  llvm::Type* typeOf(const Instr& access, size_t count) const;
  void updateAtomically(const Instr& store, llvm::Value* address, llvm::Value* value);

  llvm::IRBuilder<>& ir_;
  Elements& elements_;
  Flow flow_;
  bool isAtomic_;
  std::map<BufferId, llvm::Value*> bases_;
  std::set<BufferId> written_;
  std::set<BufferId> loaded_;
  std::map<std::tuple<int, BufferId, std::string>, llvm::Value*> registers_;
};

}  // namespace pith::compiler::cuda
