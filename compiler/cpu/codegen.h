#pragma once

#include <vector>

#include "compiler/cpu/host.h"
#include "compiler/loop/ir.h"

namespace pith::compiler {

// The kernels of a plan as optimised LLVM IR, in one module for each core that has enough to do.
class HostCode {
 public:
  HostCode(const std::vector<const Kernel*>& kernels, const Plan& plan, Processors processors,
           Gate& gate);

  std::string irText() const;
  std::string assemblyText() const;
  // Object files that define kernelName(0) and so on.
  std::vector<std::string> objects() &&;

 private:
  std::vector<CodeModule> modules_;
};

}  // namespace pith::compiler
