#include "compiler/runtime/executable.h"

#include "compiler/runtime/allocation.h"
#include "compiler/runtime/prepared.h"
#include "core/support/error.h"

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

struct Executable::State {
  Plan plan;
  LoadedKernels kernels;
  Host host;
  std::unique_ptr<PreparedPlan> prepared;
  Recycled arena;
  std::vector<Recycled> outputs;  // By buffer.
};

Executable::Executable(Plan plan, LoadedKernels kernels) : state_(std::make_unique<State>()) {
  state_->plan = std::move(plan);
  state_->kernels = std::move(kernels);
}

Executable::Executable(Host host) : state_(std::make_unique<State>()) {
  state_->host = std::move(host);
}

Executable::Executable(Executable&&) noexcept = default;
Executable& Executable::operator=(Executable&&) noexcept = default;
Executable::~Executable() = default;

const Plan& Executable::plan() const { return state_->plan; }
int64_t Executable::arenaBytes() const { return state_->arena.bytes(); }

void Executable::releaseMemory() {
  state_->arena = {};
  state_->outputs.clear();
}

bool Executable::accepts(const std::vector<Value>& inputs) const try {
  if (!state_->host) Binding(state_->plan, inputs);
  return true;
} catch (const InvalidCase&) {
  return false;
}

std::vector<Value> Executable::run(const std::vector<Value>& inputs) {
  auto& [plan, kernels, host, prepared, arena, recycled] = *state_;
  if (host) return host(inputs);
  const Binding sizes(plan, inputs);
  if (!prepared || prepared->symbolValues() != sizes.values())
    prepared = std::make_unique<PreparedPlan>(plan, kernels.functions, sizes);

  const std::vector<Buffer>& buffers = plan.main().buffers;
  recycled.resize(buffers.size());
  Storages storages(buffers.size());
  std::vector<Region> given(inputs.size());
  std::vector<Region> fresh;
  for (size_t id = 0; id < buffers.size(); ++id) {
    const Buffer& buffer = buffers[id];
    if (buffer.role == Buffer::Role::Temporary) continue;
    const bool isInput = buffer.role == Buffer::Role::Input;
    const int64_t width = byteWidth(buffer.dtype);
    storages[id] = isInput ? inputs[buffer.source].tensor().storage()
                           : recycled[id].take(sizes(buffer.count) * width);
    (isInput ? given[buffer.source] : fresh.emplace_back()) = {storages[id]->data(),
                                                               storages[id]->size() / width};
  }
  prepared->run(given, fresh, arena.take(prepared->arenaBytes())->data());

  std::vector<Value> outputs;
  for (const PlanOutput& output : plan.main().outputs)
    outputs.push_back(makeOutput(output, storages, sizes));
  return outputs;
}

}  // namespace pith
