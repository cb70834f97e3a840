#pragma once

#include <llvm/IR/IRBuilder.h>

#include <string>

namespace pith::compiler::cuda {

constexpr unsigned kGlobalSpace = 1;
constexpr unsigned kSharedSpace = 3;
// All the shared memory that a launch asks for.
constexpr const char* kSharedSymbol = "shared_memory";

// Adds a kernel that takes so many pointers and then so many int64s, and puts the builder in it.
llvm::Function* beginKernel(llvm::Module& module, llvm::IRBuilder<>& ir, const std::string& name,
                            size_t pointers, size_t numbers, int mostThreads);

// Emits what a thread knows of its block, and does together with it. These few intrinsics are all
// that the simulator has to stand in for.
class Block {
 public:
  explicit Block(llvm::IRBuilder<>& ir) : ir_(ir) {}

  // Each is an int32.
  llvm::Value* thread();
  llvm::Value* number();
  llvm::Value* size();

  void barrier();
  // The value that the thread at `sourceLane`, modulo the warp's size, offers. All of a warp ask.
  llvm::Value* shuffle(llvm::Value* value, llvm::Value* sourceLane);
  // Item `at` of an array of `itemBytes` each, which starts at byte `start` of the shared memory.
  llvm::Value* shared(int start, llvm::Value* at, int itemBytes);

 private:
  llvm::IRBuilder<>& ir_;
};

}  // namespace pith::compiler::cuda
