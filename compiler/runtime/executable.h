#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "compiler/runtime/machine.h"
#include "core/tensor/value.h"

namespace pith::compiler {

// Runs a plan. The arena and the library's routines are kept until the sizes change.
class Executable {
 public:
  Executable(Plan plan, std::unique_ptr<Machine> machine);

  // For a graph that has no single plan, since the host has to decide between its stretches.
  using Host = std::function<std::vector<Value>(const std::vector<Value>& inputs)>;
  explicit Executable(Host host);
  Executable(Executable&&) noexcept;
  Executable& operator=(Executable&&) noexcept;
  ~Executable();

  const Plan& plan() const;
  // Whether the inputs have the compiled types, and meet the guards.
  bool accepts(const std::vector<Value>& inputs) const;
  // Takes values for the graph's sources, aliased as they were when it was compiled, and may write
  // to them. An output shares memory with another tensor only if it does so in the graph.
  std::vector<Value> run(const std::vector<Value>& inputs);
  // The arena, and the memory of outputs that the next run would use again.
  void releaseMemory();
  int64_t arenaBytes() const;
  // Nothing unless a real GPU runs the whole plan.
  std::optional<DeviceTiming> repeatLastRun();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pith::compiler
