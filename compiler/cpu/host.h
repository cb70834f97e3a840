#pragma once

#include <memory>
#include <string>

#include "compiler/graph/gate.h"
#include "compiler/runtime/executable.h"

namespace llvm {
class LLVMContext;
class Module;
}  // namespace llvm

namespace pith {

// The width of this machine's vector registers.
int hostVectorBytes();
// The oldest processor with those registers, as LLVM names it.
std::string hostProcessorKind();

enum class Processors : uint8_t { ThisOne, ThisKind };

// Those of LLVM's passes that the gate allows.
std::vector<std::string_view> allowedPasses(Gate& gate);

// An LLVM module on its way to machine code. Any one thread may work on it.
class HostModule {
 public:
  explicit HostModule(Processors processors);
  ~HostModule();
  HostModule(const HostModule&) = delete;
  HostModule& operator=(const HostModule&) = delete;

  llvm::Module& module();
  // Verifies the module first.
  void optimise(const std::vector<std::string_view>& passes);
  std::string irText() const;
  std::string assemblyText() const;
  std::string object() &&;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Finds kernelName(0) to kernelName(count - 1) in the objects.
LoadedKernels loadObjects(const std::vector<std::string>& objects, int count);

}  // namespace pith
