#pragma once

#include <deque>

#include "compiler/runtime/arena.h"
#include "compiler/runtime/machine.h"

namespace pith::compiler {

// A plan at known sizes: its library routines, and a place in one arena for each temporary. It
// refers to the plan and the machine.
class PreparedPlan {
 public:
  PreparedPlan(const Plan& plan, Machine& machine, const Binding& sizes);
  PreparedPlan(const PreparedPlan&) = delete;
  PreparedPlan& operator=(const PreparedPlan&) = delete;

  const Plan& plan() const { return plan_; }
  const std::vector<int64_t>& symbolValues() const { return symbolValues_; }
  int64_t arenaBytes() const { return frames_.back().arena.bytes; }
  // `inputs` goes by source, and `outputs` has one for each output buffer.
  void run(std::span<const Region> inputs, std::span<const Region> outputs, std::byte* arena);

 private:
  struct Frame {
    const Procedure* procedure;
    std::vector<PreparedStep> steps;
    std::vector<Lease> leases;  // For each buffer, and then for each step's workspace.
    ArenaLayout arena;
    std::vector<Region> buffers;
  };

  Frame prepare(const Procedure& procedure, const Binding& sizes);
  PreparedStep prepareControl(const ControlCall& call, const Binding& sizes);
  void runLoop(const ControlCall& call, std::vector<Region> operands,
               const std::vector<Region>& results, std::span<const Window> shapes,
               std::byte* workspace);
  void run(Frame& frame, std::span<const Region> inputs, std::span<const Region> outputs,
           std::byte* arena) const;

  const Plan& plan_;
  Machine& machine_;
  std::vector<int64_t> symbolValues_;
  RoutineCache routines_;
  std::deque<Frame> frames_;
};

}  // namespace pith::compiler
