#include "compiler/loop/passes/in_place.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "compiler/loop/stage_writer.h"

namespace pith::compiler {
namespace {

using Role = Buffer::Role;

// How one kernel uses one buffer. Places count its instructions across the stages.
struct Use {
  Expr index;
  bool isElementwise = true;  // Each element is touched by exactly one iteration.
  int firstPlace;
  int lastPlace;
  bool beginsWithStore;
};

std::map<BufferId, Use> usesOf(const Kernel& kernel, const std::vector<Buffer>& buffers) {
  std::map<BufferId, Use> uses;
  int place = 0;
  for (const Stage& stage : kernel.stages) {
    const Expr points = product(kernel.around(stage));
    for (const Instr& instr : stage.body) {
      ++place;
      if (!instr.accessesMemory()) continue;
      const bool isStore = instr.op == Instr::Op::Store && !instr.combine && instr.mask < 0;
      Use& use = uses.try_emplace(instr.buffer, Use{instr.index, true, place, place, isStore})
                     .first->second;
      const Buffer& buffer = buffers[instr.buffer];
      use.isElementwise &= instr.index == use.index && (isStore || instr.op == Instr::Op::Load) &&
                           (buffer.isPerThread || points == buffer.count);
      use.lastPlace = place;
    }
  }
  return uses;
}

class Merger {
 public:
  Merger(LoopProgram& program, Gate& gate)
      : program_(program),
        gate_(gate),
        steps_(stepsUsingEachBuffer(program)),
        homes_(steps_.size()) {
    std::iota(homes_.begin(), homes_.end(), 0);
    born_.resize(steps_.size());
    for (size_t id = 0; id < steps_.size(); ++id)
      born_[id] = steps_[id].empty() ? 0 : steps_[id][0];
  }

  void run() && {
    for (size_t at = 0; at < program_.steps.size(); ++at) {
      const auto* kernel = std::get_if<Kernel>(&program_.steps[at]);
      if (kernel) kernel->overwrites ? mergeWriteBack(*kernel, at) : mergeWithin(*kernel, at);
    }
    for (LoopStep& step : program_.steps) {
      visitBuffers(step, [&](BufferId& id) { id = homeOf(id); });
      if (auto* kernel = std::get_if<Kernel>(&step)) dropSelfCopies(*kernel);
    }
    dropEmptyKernels(program_);
  }

 private:
  BufferId homeOf(BufferId id) {
    while (homes_[id] != id) id = homes_[id] = homes_[homes_[id]];
    return id;
  }

  bool runsInBlocks(size_t at) const {
    const auto* kernel = std::get_if<Kernel>(&program_.steps[at]);
    return kernel && kernel->blockRows > 0;
  }

  bool areTwins(BufferId a, const Use& first, BufferId b, const Use& second) const {
    const Buffer& one = program_.buffers[a];
    const Buffer& other = program_.buffers[b];
    return first.isElementwise && second.isElementwise && first.lastPlace < second.firstPlace &&
           second.beginsWithStore && one.dtype == other.dtype && one.count == other.count &&
           one.isPerThread == other.isPerThread && first.index == second.index;
  }

  void merge(BufferId earlier, BufferId later) {
    const BufferId a = homeOf(earlier);
    const BufferId b = homeOf(later);
    const bool keepsLater = program_.buffers[b].role != Role::Temporary;
    homes_[keepsLater ? a : b] = keepsLater ? b : a;
  }

  void mergeWithin(const Kernel& kernel, size_t at) {
    const std::map<BufferId, Use> uses = usesOf(kernel, program_.buffers);
    std::vector<BufferId> dying;
    for (const auto& [id, use] : uses) {
      const Buffer& buffer = program_.buffers[id];
      // The products around a kernel in blocks may still be reading other buffers.
      if (buffer.role == Role::Temporary && steps_[id].back() == at &&
          (kernel.blockRows == 0 || buffer.isPerThread))
        dying.push_back(id);
    }
    for (const auto& [id, use] : uses) {
      if (born_[id] != at || !use.beginsWithStore) continue;

      const auto donor = std::ranges::find_if(dying, [&, id = id, &use = use](BufferId old) {
        return areTwins(old, uses.at(old), id, use);
      });
      if (donor == dying.end() || !gate_.allow("update-in-place", kernel.origins[0])) continue;
      merge(*donor, id);
      donors_[id] = *donor;
      dying.erase(donor);
    }
  }

  // A graph that writes to an input computes the new value apart and copies it back at the end. The
  // value can live in the input all along if the old one is read only to begin the new one.
  void mergeWriteBack(const Kernel& kernel, size_t at) {
    const std::map<BufferId, Use> uses = usesOf(kernel, program_.buffers);
    const std::vector<Instr>& body = kernel.stages[0].body;
    if (kernel.stages.size() != 1 || body.size() != 2 || uses.size() != 2) return;
    const BufferId value = body[0].buffer;
    const BufferId input = body[1].buffer;
    if (program_.buffers[input].role != Role::Input ||
        program_.buffers[value].role != Role::Temporary ||
        !areTwins(value, uses.at(value), input, uses.at(input)))
      return;

    // Earlier values may have come to share its buffer; the first of them has the lowest step.
    BufferId first = value;
    while (donors_.contains(first)) first = donors_.at(first);
    if (program_.buffers[homeOf(value)].role != Role::Temporary || steps_[value].back() != at)
      return;
    const std::vector<size_t>& readers = steps_[input];
    if (readers.back() != at) return;
    if (readers.size() > 1) {
      const size_t lastReader = readers[readers.size() - 2];
      if (lastReader > born_[first] || runsInBlocks(born_[first]) ||
          (born_[first] > 0 && runsInBlocks(born_[first] - 1)))
        return;
      if (lastReader == born_[first]) {
        const auto* maker = std::get_if<Kernel>(&program_.steps[lastReader]);
        if (!maker) return;
        const std::map<BufferId, Use> made = usesOf(*maker, program_.buffers);
        if (!areTwins(input, made.at(input), first, made.at(first))) return;
      }
    }
    if (gate_.allow("update-in-place", kernel.origins[0])) merge(value, input);
  }

  static void dropSelfCopies(Kernel& kernel) {
    removeDeadCode(kernel, [](const Stage& stage, const Instr& write) {
      const Instr& source = stage.body[write.args[0]];
      return write.op != Instr::Op::Store || write.combine || source.op != Instr::Op::Load ||
             source.buffer != write.buffer || source.mask >= 0 || source.index != write.index;
    });
  }

  LoopProgram& program_;
  Gate& gate_;
  std::vector<std::vector<size_t>> steps_;  // By buffer, those that use it.
  std::vector<size_t> born_;
  std::vector<BufferId> homes_;
  std::map<BufferId, BufferId> donors_;
};

}  // namespace

void updateInPlace(LoopProgram& program, Gate& gate) { Merger(program, gate).run(); }

}  // namespace pith::compiler
