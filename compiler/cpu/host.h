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

// An LLVM module for this machine, on its way to machine code. Keeps ORC's headers in one file.
class HostModule {
 public:
  HostModule();
  ~HostModule();
  HostModule(const HostModule&) = delete;
  HostModule& operator=(const HostModule&) = delete;

  llvm::Module& module();
  // Verifies the module and runs those of LLVM's passes that the gate allows.
  void optimise(Gate& gate);
  std::string irText() const;
  std::string assemblyText() const;
  // Compiles the functions kernelName(0) to kernelName(count - 1).
  LoadedKernels load(int count) &&;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

inline std::string kernelName(int index) { return "kernel" + std::to_string(index); }

}  // namespace pith
