#include "compiler/loop/passes/registers.h"

#include <map>
#include <set>

#include "compiler/loop/threads.h"

namespace pith::compiler {

void keepInRegisters(LoopProgram& program, Gate& gate) {
  std::set<BufferId> usedLater;
  for (auto step = program.steps.rbegin(); step != program.steps.rend(); ++step) {
    auto* kernel = std::get_if<Kernel>(&*step);
    if (kernel && !kernel->overwrites) {
      std::multimap<BufferId, Expr> overwritten;
      for (auto stage = kernel->stages.rbegin(); stage != kernel->stages.rend(); ++stage) {
        for (auto write = stage->body.rbegin(); write != stage->body.rend(); ++write) {
          if (!write->writes() || write->mask >= 0) continue;
          bool isNeeded = program.buffers[write->buffer].role != Buffer::Role::Temporary ||
                          usedLater.contains(write->buffer);
          for (auto [later, end] = overwritten.equal_range(write->buffer); later != end; ++later)
            isNeeded &= later->second != write->index;
          const bool staysAtHand =
              !stage->looped || write->op == Instr::Op::Reduce || isUnrolled(*kernel);
          write->isLocal =
              !isNeeded && staysAtHand && gate.allow("keep-in-registers", kernel->origins[0]);
          overwritten.emplace(write->buffer, write->index);
        }
      }
    }
    for (const BufferId id : buffersOf(*step)) usedLater.insert(id);
  }
}

}  // namespace pith::compiler
