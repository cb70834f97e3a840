#include <algorithm>

#include "compiler/runtime/allocation.h"
#include "compiler/runtime/machine.h"
#include "compiler/runtime/prepared.h"

namespace pith::compiler {
namespace {

class HostMachine final : public Machine {
 public:
  explicit HostMachine(LoadedKernels kernels) : kernels_(std::move(kernels)) {}

  PreparedStep prepare(const Procedure& procedure, size_t at, const Binding& sizes,
                       RoutineCache& routines) override {
    const std::vector<PlanStep>& steps = procedure.steps;
    const auto inBlocksAt = [&](size_t step) {
      const auto* call = step < steps.size() ? std::get_if<KernelCall>(&steps[step]) : nullptr;
      return call && call->blockRows > 0 ? call : nullptr;
    };
    if (const KernelCall* next = inBlocksAt(at + 1)) {
      return prepareBlocks(std::get<LibraryCall>(steps[at]), *next,
                           kernels_.functions.at(next->kernel),
                           std::get<LibraryCall>(steps.at(at + 2)), procedure, sizes);
    }
    if (inBlocksAt(at) || (at > 0 && inBlocksAt(at - 1))) return {};
    if (const auto* call = std::get_if<KernelCall>(&steps[at]))
      return prepareKernel(*call, kernels_.functions.at(call->kernel), sizes);
    return prepareLibraryCall(std::get<LibraryCall>(steps[at]), sizes, routines, prepareRoutine);
  }

  bool isSet(const std::byte* flag) override { return *flag != std::byte{0}; }

  void copy(const std::byte* from, int64_t bytes, std::byte* to) override {
    std::copy_n(from, bytes, to);
  }

  void fill(std::byte* to, int64_t bytes, std::byte value) override {
    std::fill_n(to, bytes, value);
  }

  void run(PreparedPlan& plan, std::span<const Region> inputs,
           std::span<const Region> outputs) override {
    plan.run(inputs, outputs, arena_.take(plan.arenaBytes())->data());
  }

  void releaseMemory() override { arena_ = {}; }

 private:
  LoadedKernels kernels_;
  Recycled arena_;
};

}  // namespace

LoadedKernels findKernels(const SymbolLookup& lookup, int count) {
  LoadedKernels kernels{.owner = std::make_shared<SymbolLookup>(lookup)};
  for (int index = 0; index < count; ++index)
    kernels.functions.emplace_back(reinterpret_cast<KernelSignature*>(lookup(kernelName(index))));
  return kernels;
}

std::unique_ptr<Machine> hostMachine(LoadedKernels kernels) {
  return std::make_unique<HostMachine>(std::move(kernels));
}

}  // namespace pith::compiler
