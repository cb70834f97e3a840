#pragma once

#include <llvm/IR/IRBuilder.h>

#include <functional>

namespace pith::compiler {

// Emits branches, loops and variables into the function that the builder is in.
class Flow {
 public:
  using Body = std::function<void()>;

  explicit Flow(llvm::IRBuilder<>& ir) : ir_(ir) {}

  llvm::BasicBlock* newBlock();
  llvm::AllocaInst* onStack(llvm::Type* type);
  llvm::AllocaInst* newVariable(llvm::Value* initial);
  llvm::Value* read(llvm::AllocaInst* variable);

  // A null condition holds.
  void emitIf(llvm::Value* condition, const Body& body);
  // Zero where the condition does not hold.
  llvm::Value* valueIf(llvm::Value* condition, const std::function<llvm::Value*()>& value);
  // Counts from `begin` for as long as it is below `end`.
  void emitFor(llvm::Value* begin, llvm::Value* end, int64_t step,
               const std::function<void(llvm::Value* counter)>& body);
  // Runs the body until it gives false, and once at least.
  void emitRepeat(const std::function<llvm::Value*()>& body);

 private:
  llvm::IRBuilder<>& ir_;
};

}  // namespace pith::compiler
