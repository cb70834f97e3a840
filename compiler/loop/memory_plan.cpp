#include "compiler/loop/memory_plan.h"

#include <algorithm>

#include "compiler/loop/passes/in_place.h"

namespace pith::compiler {

void planMemory(LoopProgram& program, Gate& gate) {
  updateInPlace(program, gate);

  const int count = static_cast<int>(program.steps.size());
  const auto kernelAt = [&](int step) {
    return step >= 0 && step < count ? std::get_if<Kernel>(&program.steps[step]) : nullptr;
  };
  std::vector<bool> isKept(program.buffers.size());
  for (int step = 0; step < count; ++step) {
    // A kernel that runs in blocks and its two neighbours all run at once.
    int first = step;
    int last = step;
    for (const int near : {step - 1, step, step + 1}) {
      if (!kernelAt(near) || kernelAt(near)->blockRows == 0) continue;
      first = near - 1;
      last = near + 1;
    }
    for (const BufferId id : buffersOf(program.steps[step])) {
      Buffer& buffer = program.buffers[id];
      if (buffer.role != Buffer::Role::Temporary) continue;
      if (buffer.firstStep < 0) {
        buffer.firstStep = first;
        isKept[id] =
            !gate.allow("reuse-buffer", kernelAt(step) ? kernelAt(step)->origins[0] : nullptr);
      }
      buffer.lastStep = isKept[id] ? count - 1 : last;
    }
  }
}

}  // namespace pith::compiler
