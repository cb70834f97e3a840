#include "compiler/runtime/plan.h"

#include <fmt/core.h>

#include "core/support/text.h"

namespace pith {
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

}  // namespace

std::string_view nameOf(LibraryOp op) {
  constexpr std::string_view kNames[] = {"matmul", "convolution", "convolution-input-grad",
                                         "convolution-weight-grad"};
  return kNames[static_cast<int>(op)];
}

std::string describe(const LibraryCall& call) {
  return fmt::format("{} = {}({}, {})", describe(call.result), nameOf(call.op), describe(call.left),
                     describe(call.right));
}

std::string describe(const std::vector<Buffer>& buffers) {
  std::string text;
  for (size_t id = 0; id < buffers.size(); ++id) {
    const Buffer& buffer = buffers[id];
    std::string role = "output";
    if (buffer.role == Buffer::Role::Input) role = fmt::format("input {}", buffer.place);
    if (buffer.role == Buffer::Role::Temporary) {
      if (buffer.place < 0) continue;
      role = fmt::format("slot {}", buffer.place);
    }
    text +=
        fmt::format("b{}: {}[{}], {}\n", id, shortName(buffer.dtype), buffer.count.text(), role);
  }
  return text;
}

std::string Plan::text() const {
  std::string text;
  for (const Constraint& guard : guards) text += fmt::format("guard {}\n", guard.text());
  text += describe(buffers);
  for (const auto& step : steps) {
    if (const auto* call = std::get_if<KernelCall>(&step)) {
      text += fmt::format("kernel{}({}), tasks: {}\n", call->kernel,
                          join(call->buffers, ", ", [](int id) { return fmt::format("b{}", id); }),
                          call->tasks.text());
    } else {
      text += describe(std::get<LibraryCall>(step)) + "\n";
    }
  }
  return text + "return " +
         join(outputs, ", ", [](const PlanOutput& output) { return describe(output); }) + "\n";
}

}  // namespace pith
