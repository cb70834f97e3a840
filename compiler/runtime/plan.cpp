#include "compiler/runtime/plan.h"

#include <fmt/core.h>

#include "core/support/text.h"

namespace pith::compiler {
namespace {

std::string describe(const BufferView& view) {
  return fmt::format("b{} as {}", view.buffer, view.type.text());
}

std::string describe(const PlanOutput& output) {
  if (output.view) return describe(*output.view);
  if (!output.type.isList()) return output.type.text();
  return "(" + join(output.items, ", ", [](const PlanOutput& item) { return describe(item); }) +
         ")";
}

std::string describe(const std::vector<BufferView>& views) {
  return join(views, ", ", [](const BufferView& view) { return describe(view); });
}

std::string describe(const KernelCall& call) {
  const std::string head =
      fmt::format("{}({})", kernelName(call.kernel),
                  join(call.buffers, ", ", [](int id) { return fmt::format("b{}", id); }));
  if (call.threads > 0) {
    return fmt::format("{}, blocks: {}, threads: {}, shared bytes: {}", head, call.tasks.text(),
                       call.threads, call.sharedBytes);
  }
  return fmt::format("{}, tasks: {}{}", head, call.tasks.text(),
                     call.blockRows == 0
                         ? ""
                         : fmt::format(", with its neighbours in blocks of {}", call.blockRows));
}

std::string roleText(const Buffer& buffer) {
  if (buffer.role == Buffer::Role::Output) return "output";
  if (buffer.role == Buffer::Role::Input) return fmt::format("input {}", buffer.source);
  return fmt::format("steps {} to {}{}", buffer.firstStep, buffer.lastStep,
                     buffer.isPerThread ? ", for each thread" : "");
}

}  // namespace

std::string_view nameOf(LibraryOp op) {
  constexpr std::string_view kNames[] = {"matmul", "convolution", "convolution-input-grad",
                                         "convolution-weight-grad", "sorting-order"};
  return kNames[static_cast<int>(op)];
}

std::string_view nameOf(ControlOp op) {
  constexpr std::string_view kNames[] = {"call", "branch", "loop"};
  return kNames[static_cast<int>(op)];
}

std::vector<BufferView> LibraryCall::views() const {
  std::vector<BufferView> all = {left, right, result};
  if (bias) all.push_back(*bias);
  all.insert(all.end(), epilogueOperands.begin(), epilogueOperands.end());
  return all;
}

std::string describe(const LibraryCall& call) {
  std::string text =
      fmt::format("{} = {}({}, {}){}", describe(call.result), nameOf(call.op), describe(call.left),
                  describe(call.right), call.bias ? " + " + describe(*call.bias) : "");
  auto operand = call.epilogueOperands.begin();
  for (const EpilogueStep& step : call.epilogue)
    text += ", " + step.text() + (step.readsTensor() ? fmt::format(" b{}", operand++->buffer) : "");
  return text;
}

std::string describe(const ControlCall& call) {
  return fmt::format("{} = {} procedures {}({})", describe(call.results), nameOf(call.op),
                     join(call.procedures, ", ", [](int index) { return std::to_string(index); }),
                     describe(call.operands));
}

std::string Procedure::text() const {
  std::string text;
  for (size_t id = 0; id < buffers.size(); ++id) {
    const Buffer& buffer = buffers[id];
    if (buffer.role != Buffer::Role::Temporary || buffer.firstStep >= 0)
      text += fmt::format("b{}: {}[{}], {}\n", id, shortName(buffer.dtype), buffer.count.text(),
                          roleText(buffer));
  }
  for (size_t at = 0; at < steps.size(); ++at)
    text += fmt::format("{}: {}\n", at,
                        std::visit([](const auto& call) { return describe(call); }, steps[at]));
  return text + "return " +
         join(outputs, ", ", [](const PlanOutput& output) { return describe(output); }) + "\n";
}

std::string Plan::text() const {
  std::string text;
  for (const Constraint& guard : guards) text += fmt::format("guard {}\n", guard.text());
  return text + proceduresText(procedures);
}

}  // namespace pith::compiler
