#include "compiler/runtime/executable.h"

#include "compiler/runtime/allocation.h"
#include "compiler/runtime/prepared.h"
#include "core/support/error.h"

namespace pith::compiler {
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
  std::unique_ptr<Machine> machine;
  Host host;
  std::unique_ptr<PreparedPlan> prepared;
  std::vector<Recycled> outputs;  // By buffer.
};

Executable::Executable(Plan plan, std::unique_ptr<Machine> machine)
    : state_(std::make_unique<State>()) {
  state_->plan = std::move(plan);
  state_->machine = std::move(machine);
}

Executable::Executable(Host host) : state_(std::make_unique<State>()) {
  state_->host = std::move(host);
}

Executable::Executable(Executable&&) noexcept = default;
Executable& Executable::operator=(Executable&&) noexcept = default;
Executable::~Executable() = default;

const Plan& Executable::plan() const { return state_->plan; }
int64_t Executable::arenaBytes() const {
  return state_->prepared ? state_->prepared->arenaBytes() : 0;
}

std::optional<DeviceTiming> Executable::repeatLastRun() {
  return state_->machine ? state_->machine->repeatLastRun() : std::nullopt;
}

void Executable::releaseMemory() {
  if (state_->machine) state_->machine->releaseMemory();
  state_->outputs.clear();
}

bool Executable::accepts(const std::vector<Value>& inputs) const try {
  if (!state_->host) Binding(state_->plan, inputs);
  return true;
} catch (const InvalidCase&) {
  return false;
}

std::vector<Value> Executable::run(const std::vector<Value>& inputs) {
  auto& [plan, machine, host, prepared, recycled] = *state_;
  if (host) return host(inputs);
  const Binding sizes(plan, inputs);
  if (!prepared || prepared->symbolValues() != sizes.values()) {
    machine->releaseMemory();
    prepared = std::make_unique<PreparedPlan>(plan, *machine, sizes);
  }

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
  machine->run(*prepared, given, fresh);

  std::vector<Value> outputs;
  for (const PlanOutput& output : plan.main().outputs)
    outputs.push_back(makeOutput(output, storages, sizes));
  return outputs;
}

}  // namespace pith::compiler
