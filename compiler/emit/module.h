#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "compiler/gate.h"

namespace llvm {
class Module;
class TargetMachine;
}  // namespace llvm

namespace pith::compiler {

// One of LLVM's function passes, under the name by which the gate knows it.
struct OptionalPass {
  std::string_view rule;
  std::string_view pipeline;
};

// The pipelines of those that the gate allows.
std::vector<std::string_view> allowedPasses(std::span<const OptionalPass> passes, Gate& gate);

// An LLVM module on its way to machine code. Any one thread may work on it.
class CodeModule {
 public:
  explicit CodeModule(std::unique_ptr<llvm::TargetMachine> machine);
  CodeModule(CodeModule&&) noexcept;
  CodeModule& operator=(CodeModule&&) noexcept;
  ~CodeModule();

  llvm::Module& module();
  // Verifies the module first.
  void optimise(const std::vector<std::string_view>& functionPasses);
  void runModulePasses(std::string_view pipeline);
  std::string irText() const;
  std::string assemblyText() const;
  std::string object() &&;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pith::compiler
