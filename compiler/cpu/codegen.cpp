#include "compiler/cpu/codegen.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "compiler/cpu/emit_kernel.h"
#include "compiler/loop/schedule.h"

namespace pith {
namespace {

// Equal for kernels that can share their machine code.
std::string codeKey(Kernel kernel) {
  const std::vector<BufferId> buffers = kernel.buffers();
  for (Stage& stage : kernel.stages)
    for (Instr& instr : stage.body)
      if (instr.accessesMemory())
        instr.buffer =
            static_cast<BufferId>(std::ranges::find(buffers, instr.buffer) - buffers.begin());
  return fmt::format("{} outer\n{}", kernel.outerCount, kernel.text());
}

Expr tasksOf(const Kernel& kernel, int lanes) {
  if (kernel.parallelLoop < 0) return 1;
  return ceilDiv(kernel.loops[kernel.parallelLoop],
                 kernel.parallelLoop == kernel.vectorLoop ? lanes : 1);
}

}  // namespace

int generateCode(const LoopProgram& program, HostModule& module, Plan& plan, Gate& gate) {
  std::unordered_map<std::string, int> emitted;
  int count = 0;
  for (const auto& step : program.steps) {
    const auto* kernel = std::get_if<Kernel>(&step);
    if (!kernel) {
      plan.steps.emplace_back(std::get<LibraryCall>(step));
      continue;
    }
    const int lanes = lanesOf(*kernel, hostVectorBytes());
    auto [found, isNew] = emitted.emplace(codeKey(*kernel), count);
    if (isNew || !gate.allow("share-kernels", kernel->origins[0])) {
      found->second = count++;
      cpu::emitKernel(module.module(), kernelName(found->second), *kernel, lanes, plan.symbols,
                      gate);
    }
    plan.steps.emplace_back(KernelCall{found->second, kernel->buffers(), tasksOf(*kernel, lanes),
                                       workOf(*kernel, lanes)});
  }
  return count;
}

}  // namespace pith
