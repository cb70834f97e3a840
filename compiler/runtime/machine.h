#pragma once

#include <memory>
#include <optional>

#include "compiler/runtime/steps.h"

namespace pith::compiler {

class PreparedPlan;

// One more run on a GPU, with the inputs already there.
struct DeviceTiming {
  double seconds;
  int64_t bytes;  // Besides the inputs.
};

// Where a plan runs: on this processor, or on a device with memory of its own. Pointers are into
// the machine's memory unless a comment says otherwise.
class Machine {
 public:
  virtual ~Machine() = default;

  // A step that is no ControlCall. It has nothing to run if a neighbour does its work.
  virtual PreparedStep prepare(const Procedure& procedure, size_t at, const Binding& sizes,
                               RoutineCache& routines) = 0;
  virtual bool isSet(const std::byte* flag) = 0;
  virtual void copy(const std::byte* from, int64_t bytes, std::byte* to) = 0;
  virtual void fill(std::byte* to, int64_t bytes, std::byte value) = 0;

  // As PreparedPlan::run, on regions of the host's memory. Call releaseMemory() before giving it
  // another plan.
  virtual void run(PreparedPlan& plan, std::span<const Region> inputs,
                   std::span<const Region> outputs) = 0;
  virtual void releaseMemory() = 0;
  // Nothing except on a real GPU.
  virtual std::optional<DeviceTiming> repeatLastRun() { return std::nullopt; }
};

// Machine code for this processor, and whatever keeps it mapped.
struct LoadedKernels {
  std::vector<KernelFunction> functions;
  std::shared_ptr<void> owner;
};

// Finds a function or a variable in such code, and keeps that mapped.
using SymbolLookup = std::function<void*(const std::string& name)>;
// Finds kernelName(0) to kernelName(count - 1).
LoadedKernels findKernels(const SymbolLookup& lookup, int count);

std::unique_ptr<Machine> hostMachine(LoadedKernels kernels);

}  // namespace pith::compiler
