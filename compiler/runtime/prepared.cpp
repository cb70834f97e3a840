#include "compiler/runtime/prepared.h"

#include <algorithm>

#include "core/support/parallel.h"

namespace pith::compiler {
namespace {

std::vector<Window> windowsOf(const std::vector<BufferView>& views, const Binding& sizes) {
  std::vector<Window> windows;
  for (const BufferView& view : views) windows.emplace_back(view, sizes);
  return windows;
}

std::vector<Region> regionsOf(std::span<const Window> windows, std::span<const Region> buffers) {
  std::vector<Region> regions;
  for (const Window& window : windows) regions.push_back(window.in(buffers));
  return regions;
}

}  // namespace

PreparedPlan::PreparedPlan(const Plan& plan, Machine& machine, const Binding& sizes)
    : plan_(plan), machine_(machine), symbolValues_(sizes.values()) {
  for (const Procedure& procedure : plan.procedures) frames_.push_back(prepare(procedure, sizes));
}

PreparedPlan::Frame PreparedPlan::prepare(const Procedure& procedure, const Binding& sizes) {
  Frame frame{&procedure};
  for (const Buffer& buffer : procedure.buffers) {
    const int64_t count = sizes(buffer.count);
    const int64_t bytes = count * byteWidth(buffer.dtype);
    frame.buffers.push_back({nullptr, count});
    frame.leases.push_back({buffer.isPerThread ? inWholeLines(bytes) * coreCount() : bytes,
                            buffer.firstStep, buffer.lastStep});
  }
  for (int at = 0; at < std::ssize(procedure.steps); ++at) {
    const auto* control = std::get_if<ControlCall>(&procedure.steps[at]);
    frame.steps.push_back(control ? prepareControl(*control, sizes)
                                  : machine_.prepare(procedure, at, sizes, routines_));
    const int64_t bytes = frame.steps.back().workspaceBytes;
    frame.leases.push_back({bytes, bytes > 0 ? at : -1, at});
  }
  frame.arena = layOutArena(frame.leases);
  return frame;
}

// The workspace is the arena of the procedures that it calls.
PreparedStep PreparedPlan::prepareControl(const ControlCall& call, const Binding& sizes) {
  const std::vector<Window> inputs = windowsOf(call.operands, sizes);
  const std::vector<Window> outputs = windowsOf(call.results, sizes);
  int64_t bytes = 0;
  for (const int index : call.procedures) bytes = std::max(bytes, frames_[index].arena.bytes);
  if (call.op == ControlOp::Loop)
    for (const Window& carried : outputs) bytes += inWholeLines(carried.bytes());

  return {[this, &call, inputs, outputs](std::span<const Region> buffers, std::byte* workspace) {
            const std::vector<Region> operands = regionsOf(inputs, buffers);
            const std::vector<Region> results = regionsOf(outputs, buffers);
            if (call.op == ControlOp::Loop)
              return runLoop(call, operands, results, outputs, workspace);
            const bool branches = call.op == ControlOp::Branch;
            const bool takesSecond = branches && !machine_.isSet(operands[0].data);
            run(frames_[call.procedures[takesSecond ? 1 : 0]],
                std::span(operands).subspan(branches ? 1 : 0), results, workspace);
          },
          bytes + kCacheLine};
}

// Turns write to the results and to spares in turn, so nothing is copied between them.
void PreparedPlan::runLoop(const ControlCall& call, std::vector<Region> operands,
                           const std::vector<Region>& results, std::span<const Window> shapes,
                           std::byte* workspace) {
  std::vector<Region> spares;
  for (const Window& carried : shapes) {
    spares.push_back({workspace, carried.span});
    workspace += inWholeLines(carried.bytes());
  }
  const Region answer{workspace, 1};
  workspace += kCacheLine;
  for (bool isOdd = true;; isOdd = !isOdd) {
    run(frames_[call.procedures[0]], operands, {&answer, 1}, workspace);
    if (!machine_.isSet(answer.data)) break;
    const std::vector<Region>& next = isOdd ? results : spares;
    run(frames_[call.procedures[1]], operands, next, workspace);
    std::ranges::copy(next, operands.begin());
  }
  for (size_t i = 0; i < results.size(); ++i)
    if (operands[i].data != results[i].data)
      machine_.copy(operands[i].data, shapes[i].bytes(), results[i].data);
}

void PreparedPlan::run(std::span<const Region> inputs, std::span<const Region> outputs,
                       std::byte* arena) {
  run(frames_.back(), inputs, outputs, arena);
}

void PreparedPlan::run(Frame& frame, std::span<const Region> inputs,
                       std::span<const Region> outputs, std::byte* arena) const {
  const std::vector<Buffer>& buffers = frame.procedure->buffers;
  std::multimap<int, size_t> poisonedAt;
  auto output = outputs.begin();
  for (size_t id = 0; id < buffers.size(); ++id) {
    Region& region = frame.buffers[id];
    switch (buffers[id].role) {
      case Buffer::Role::Input: region = inputs[buffers[id].source]; continue;
      case Buffer::Role::Output: region = *output++; break;
      case Buffer::Role::Temporary: region.data = arena + frame.arena.offsets[id]; break;
    }
    if (plan_.sanitizes)
      poisonedAt.emplace(buffers[id].role == Buffer::Role::Output ? 0 : buffers[id].firstStep, id);
  }
  for (int at = 0; at < std::ssize(frame.steps); ++at) {
    for (auto [fresh, end] = poisonedAt.equal_range(at); fresh != end; ++fresh)
      machine_.fill(frame.buffers[fresh->second].data, frame.leases[fresh->second].bytes, kPoison);
    if (frame.steps[at].run)
      frame.steps[at].run(frame.buffers, arena + frame.arena.offsets[buffers.size() + at]);
  }
}

}  // namespace pith::compiler
