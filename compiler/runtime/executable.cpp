#include "compiler/runtime/executable.h"

#include <algorithm>
#include <stdexcept>

#include "compiler/runtime/binding.h"
#include "compiler/runtime/threads.h"

namespace pith {
namespace {

using Storages = std::vector<std::shared_ptr<Storage>>;

Value makeOutput(const PlanOutput& output, const Storages& storages, const Binding& sizes) {
  if (output.view) {
    // A complex output is computed as pairs of real numbers.
    const bool isPairs = output.type.isTensor() && isComplex(output.type.tensor().dtype);
    const TensorType& type = isPairs ? output.type.tensor() : output.view->type;
    const Tensor tensor(storages[output.view->buffer], type.dtype, sizes(type.sizes),
                        sizes(type.strides), sizes(output.view->type.offset));
    return output.type.isTensor() ? Value(tensor) : Value(tensor.get({}));
  }
  if (output.type.isInteger()) return Scalar(sizes(output.type.integer()));
  if (output.type.isNumber()) return output.type.constant().number();
  if (!output.type.isList()) return {};
  std::vector<Value> items;
  for (const PlanOutput& item : output.items) items.push_back(makeOutput(item, storages, sizes));
  return items;
}

}  // namespace

void Executable::prepare(const Binding& sizes) {
  std::vector<int64_t> slotBytes(plan_.slotCount);
  for (const Buffer& buffer : plan_.buffers) {
    if (buffer.role != Buffer::Role::Temporary || buffer.place < 0) continue;
    slotBytes[buffer.place] =
        std::max(slotBytes[buffer.place], sizes(buffer.count) * byteWidth(buffer.dtype));
  }
  slotOffsets_.clear();
  int64_t total = 0;
  for (const int64_t bytes : slotBytes) {
    slotOffsets_.push_back(total);
    // An odd number of spare lines keeps equal-sized buffers out of the same cache sets.
    total += (bytes + 63) / 64 * 64 + 3 * 64;
  }
  arena_.reset();
  arena_ = Storage::uninitialised(total);

  const auto layoutOf = [&](const BufferView& view) {
    return Layout{sizes(view.type.sizes), sizes(view.type.strides)};
  };
  routines_.assign(plan_.steps.size(), nullptr);
  for (size_t step = 0; step < plan_.steps.size(); ++step) {
    if (const auto* call = std::get_if<LibraryCall>(&plan_.steps[step])) {
      routines_[step] =
          prepareRoutine({call->op, call->result.type.dtype, layoutOf(call->left),
                          layoutOf(call->right), layoutOf(call->result), call->geometry});
    }
  }
  preparedFor_ = sizes.values();
}

std::vector<Value> Executable::run(const std::vector<Value>& inputs) {
  if (host_) return host_(inputs);
  const Binding sizes(plan_, inputs);
  if (preparedFor_ != sizes.values()) prepare(sizes);

  Storages storages(plan_.buffers.size());
  std::vector<std::byte*> addresses(plan_.buffers.size());
  for (size_t id = 0; id < addresses.size(); ++id) {
    const Buffer& buffer = plan_.buffers[id];
    if (buffer.role == Buffer::Role::Temporary) {
      if (buffer.place >= 0) addresses[id] = arena_->data() + slotOffsets_[buffer.place];
      continue;
    }
    storages[id] = buffer.role == Buffer::Role::Input
                       ? inputs[buffer.place].tensor().storage()
                       : Storage::uninitialised(sizes(buffer.count) * byteWidth(buffer.dtype));
    addresses[id] = storages[id]->data();
  }

  const auto addressOf = [&](const BufferView& view) {
    return addresses[view.buffer] + sizes(view.type.offset) * byteWidth(view.type.dtype);
  };
  std::vector<void*> arguments;
  for (size_t step = 0; step < plan_.steps.size(); ++step) {
    if (const auto* call = std::get_if<LibraryCall>(&plan_.steps[step])) {
      routines_[step](addressOf(call->left), addressOf(call->right), addressOf(call->result));
      continue;
    }
    const auto& call = std::get<KernelCall>(plan_.steps[step]);
    arguments.clear();
    for (const BufferId id : call.buffers) arguments.push_back(addresses[id]);
    if (launch(kernels_.functions[call.kernel], arguments.data(), sizes.values().data(),
               sizes(call.tasks), sizes(call.work)) != 0)
      throw std::out_of_range("a compiled kernel met an index that is out of range");
  }

  std::vector<Value> outputs;
  for (const PlanOutput& output : plan_.outputs)
    outputs.push_back(makeOutput(output, storages, sizes));
  return outputs;
}

}  // namespace pith
