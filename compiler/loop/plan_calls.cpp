#include "compiler/loop/plan_calls.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "compiler/loop/passes/schedule.h"
#include "compiler/loop/threads.h"

namespace pith::compiler {
namespace {

// Equal for kernels that can share their machine code.
std::string codeKey(Kernel kernel) {
  const std::vector<BufferId> buffers = kernel.buffers();
  kernel.change([&](Instr& instr) {
    if (instr.accessesMemory())
      instr.buffer =
          static_cast<BufferId>(std::ranges::find(buffers, instr.buffer) - buffers.begin());
  });
  return fmt::format("{} outer\n{}", kernel.outerCount, kernel.text());
}

Expr tasksOf(const Kernel& kernel, int lanes) {
  if (kernel.parallelLoop < 0) return 1;
  return ceilDiv(kernel.loops[kernel.parallelLoop], stepOf(kernel, kernel.parallelLoop, lanes));
}

std::vector<int> writtenInputsOf(const LoopProgram& program) {
  std::set<int> sources;
  for (const LoopStep& step : program.steps)
    for (const BufferId id : buffersWrittenBy(step))
      if (program.buffers[id].role == Buffer::Role::Input)
        sources.insert(program.buffers[id].source);
  return {sources.begin(), sources.end()};
}

}  // namespace

std::vector<const Kernel*> planCalls(const std::vector<LoopProgram>& programs, int vectorBytes,
                                     Plan& plan, Gate& gate) {
  std::vector<const Kernel*> distinct;
  std::unordered_map<std::string, int> numbers;
  const auto callOf = [&](const Kernel& kernel) {
    auto [found, isNew] = numbers.emplace(codeKey(kernel), 0);
    if (isNew || !gate.allow("share-kernels", kernel.origins[0])) {
      found->second = plan.kernelCount++;
      distinct.push_back(&kernel);
    }
    if (plan.gpu) {
      return KernelCall{.kernel = found->second,
                        .buffers = kernel.buffers(),
                        .tasks = blocksOf(kernel),
                        .name = kernel.origins[0]->name,
                        .threads = kernel.threads.blockSize,
                        .sharedBytes = sharedBytesOf(kernel)};
    }
    const int lanes = std::max(lanesOf(kernel, vectorBytes), 1);
    return KernelCall{found->second,         kernel.buffers(),        tasksOf(kernel, lanes),
                      workOf(kernel, lanes), kernel.origins[0]->name, kernel.blockRows};
  };
  for (const LoopProgram& program : programs) {
    Procedure procedure{program.buffers, {}, program.outputs};
    for (const LoopStep& step : program.steps) {
      if (const auto* kernel = std::get_if<Kernel>(&step)) {
        procedure.steps.emplace_back(callOf(*kernel));
      } else if (const auto* call = std::get_if<LibraryCall>(&step)) {
        procedure.steps.emplace_back(*call);
      } else {
        procedure.steps.emplace_back(std::get<ControlCall>(step));
      }
    }
    plan.procedures.push_back(std::move(procedure));
  }
  if (plan.gpu) plan.gpu->writtenInputs = writtenInputsOf(programs.back());
  return distinct;
}

}  // namespace pith::compiler
