#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "compiler/runtime/library.h"
#include "compiler/runtime/plan.h"
#include "core/tensor/value.h"

namespace pith {

class Binding;

// Machine code, and whatever keeps it mapped.
struct LoadedKernels {
  std::vector<KernelFunction> functions;
  std::shared_ptr<void> owner;
};

// Runs a plan. The arena and the library's routines are kept until the sizes change.
class Executable {
 public:
  Executable(Plan plan, LoadedKernels kernels)
      : plan_(std::move(plan)), kernels_(std::move(kernels)) {}

  // For a graph that has no single plan, since the host has to decide between its stretches.
  using Host = std::function<std::vector<Value>(const std::vector<Value>& inputs)>;
  explicit Executable(Host host) : host_(std::move(host)) {}

  const Plan& plan() const { return plan_; }
  // Takes values for the graph's sources, aliased as they were when it was compiled, and may write
  // to them. Outputs are always fresh tensors.
  std::vector<Value> run(const std::vector<Value>& inputs);

 private:
  void prepare(const Binding& sizes);

  Plan plan_;
  LoadedKernels kernels_;
  Host host_;
  std::optional<std::vector<int64_t>> preparedFor_;
  std::shared_ptr<Storage> arena_;
  std::vector<int64_t> slotOffsets_;
  std::vector<LibraryRoutine> routines_;  // By step.
};

}  // namespace pith
