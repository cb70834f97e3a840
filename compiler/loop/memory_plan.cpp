#include "compiler/loop/memory_plan.h"

#include <map>

namespace pith {

int planMemory(LoopProgram& program, Gate& gate) {
  std::vector<size_t> lastUse(program.buffers.size());
  for (size_t step = 0; step < program.steps.size(); ++step)
    for (const BufferId id : buffersOf(program.steps[step])) lastUse[id] = step;

  std::vector<int64_t> slotBytes;
  std::multimap<int64_t, int> freeSlots;
  for (size_t step = 0; step < program.steps.size(); ++step) {
    const auto* kernel = std::get_if<Kernel>(&program.steps[step]);
    std::map<BufferId, Buffer*> temporaries;
    for (const BufferId id : buffersOf(program.steps[step]))
      if (program.buffers[id].role == Buffer::Role::Temporary)
        temporaries[id] = &program.buffers[id];

    for (const auto& [id, buffer] : temporaries) {
      if (buffer->place >= 0) continue;
      const int64_t bytes = buffer->count.hint() * byteWidth(buffer->dtype);
      if (freeSlots.empty() || !gate.allow("reuse-buffer", kernel ? kernel->origins[0] : nullptr)) {
        buffer->place = static_cast<int>(slotBytes.size());
        slotBytes.push_back(bytes);
        continue;
      }
      // The tightest slot that fits, else the one that has to grow least.
      auto slot = freeSlots.lower_bound(bytes);
      if (slot == freeSlots.end()) --slot;
      buffer->place = slot->second;
      slotBytes[slot->second] = std::max(slot->first, bytes);
      freeSlots.erase(slot);
    }
    for (const auto& [id, buffer] : temporaries)
      if (lastUse[id] == step) freeSlots.emplace(slotBytes[buffer->place], buffer->place);
  }
  return static_cast<int>(slotBytes.size());
}

}  // namespace pith
