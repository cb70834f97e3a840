#include <algorithm>
#include <map>
#include <utility>

#include "compiler/device/device.h"
#include "compiler/device/sorting.h"
#include "compiler/runtime/prepared.h"

namespace pith::compiler {
namespace {

// Memory of the host's that has a copy on the device. Inputs that share a storage share one.
struct Mirror {
  std::byte* host;
  int64_t bytes;
  bool isInput;
  bool isWritten;
};

struct Mirrors {
  std::vector<Mirror> all;
  std::vector<int> ofInputs;  // Or -1 for one that no step reads.
  std::vector<int> ofOutputs;

  Mirrors() = default;
  Mirrors(const Plan& plan, std::span<const Region> inputs, std::span<const Region> outputs)
      : ofInputs(inputs.size(), -1) {
    std::map<std::byte*, int> numbers;
    for (const Buffer& buffer : plan.main().buffers) {
      const int64_t width = byteWidth(buffer.dtype);
      if (buffer.role == Buffer::Role::Output) {
        const Region& output = outputs[ofOutputs.size()];
        ofOutputs.push_back(static_cast<int>(all.size()));
        all.push_back({output.data, output.count * width, false, true});
      } else if (buffer.role == Buffer::Role::Input) {
        const Region& input = inputs[buffer.source];
        const auto [found, isNew] = numbers.emplace(input.data, all.size());
        if (isNew) all.push_back({input.data, 0, true, false});
        Mirror& mirror = all[ofInputs[buffer.source] = found->second];
        mirror.bytes = std::max(mirror.bytes, input.count * width);
        mirror.isWritten |= std::ranges::count(plan.gpu->writtenInputs, buffer.source) > 0;
      }
    }
  }

  bool fitsMemoryOf(const Mirrors& other) const {
    return ofInputs == other.ofInputs &&
           std::ranges::equal(all, other.all, {}, &Mirror::bytes, &Mirror::bytes);
  }
};

bool asksTheHost(const Procedure& procedure) {
  return std::ranges::any_of(procedure.steps, [](const PlanStep& step) {
    const auto* call = std::get_if<ControlCall>(&step);
    return call && call->op != ControlOp::Call;
  });
}

class DeviceMachine final : public Machine {
 public:
  explicit DeviceMachine(std::function<std::unique_ptr<Device>()> open) : open_(std::move(open)) {}

  PreparedStep prepare(const Procedure& procedure, size_t at, const Binding& sizes,
                       RoutineCache& routines) override {
    if (const auto* call = std::get_if<KernelCall>(&procedure.steps[at]))
      return prepareLaunch(*call, procedure, sizes);
    return prepareLibraryCall(std::get<LibraryCall>(procedure.steps[at]), sizes, routines,
                              [this](const LibraryProblem& problem) { return routineOf(problem); });
  }

  bool isSet(const std::byte* flag) override {
    // A loop that has met a bad index might never end.
    requireNoBadIndex();
    std::byte value{};
    device().download(flag, {&value, 1});
    return value != std::byte{0};
  }

  void copy(const std::byte* from, int64_t bytes, std::byte* to) override {
    device().copy(from, DeviceSpan(to, bytes));
  }

  void fill(std::byte* to, int64_t bytes, std::byte value) override {
    device().fill(DeviceSpan(to, bytes), value);
  }

  void run(PreparedPlan& plan, std::span<const Region> inputs,
           std::span<const Region> outputs) override {
    const Mirrors mirrors(plan.plan(), inputs, outputs);
    if (work_ && mirrors.fitsMemoryOf(mirrors_)) {
      recordOnce();
    } else {
      placeOnDevice(plan, mirrors, inputs, outputs);
    }
    for (size_t i = 0; i < memory_.size(); ++i)
      if (const Mirror& mirror = mirrors.all[i]; mirror.isInput)
        device().upload(mirror.host, DeviceSpan(memory_[i].get(), mirror.bytes));
    device().fill(status(), std::byte{0});
    work_();
    requireNoBadIndex();
    for (size_t i = 0; i < memory_.size(); ++i)
      if (const Mirror& mirror = mirrors.all[i]; mirror.isWritten)
        device().download(memory_[i].get(), std::span(mirror.host, mirror.bytes));
  }

  void releaseMemory() override {
    work_ = nullptr;
    memory_.clear();
    arena_ = nullptr;
  }

  std::optional<DeviceTiming> repeatLastRun() override {
    if (!work_) return std::nullopt;
    recordOnce();
    const std::optional<double> seconds = device().secondsOf(work_);
    if (!seconds) return std::nullopt;
    return DeviceTiming{*seconds, ownBytes_};
  }

 private:
  Device& device() {
    if (!device_) device_ = open_();
    return *device_;
  }

  // Where any kernel notes a bad index.
  DeviceSpan status() {
    if (!status_) status_ = device().allocate(sizeof(int32_t));
    return {status_.get(), sizeof(int32_t)};
  }

  void requireNoBadIndex() {
    int32_t result = 0;
    device().download(status().data(), std::as_writable_bytes(std::span(&result, 1)));
    if (result == kBadIndex) rejectBadIndex();
  }

  PreparedStep prepareLaunch(const KernelCall& call, const Procedure& procedure,
                             const Binding& sizes) {
    Launch launch{kernelName(call.kernel), call.name,
                  sizes(call.tasks),       call.threads,
                  call.sharedBytes,        std::vector(call.buffers.size() + 1, status()),
                  sizes.values()};
    if (launch.blocks == 0) return {};
    return {[this, &call, &procedure, launch](std::span<const Region> buffers, std::byte*) mutable {
      for (size_t i = 0; i < call.buffers.size(); ++i) {
        const Region& region = buffers[call.buffers[i]];
        launch.buffers[i] = DeviceSpan(
            region.data, region.count * byteWidth(procedure.buffers[call.buffers[i]].dtype));
      }
      device().launch(launch);
    }};
  }

  LibraryRoutine routineOf(const LibraryProblem& problem) {
    if (problem.hasEmptyOperand()) {
      return {[this, bytes = problem.resultBytes()](const LibraryArguments& data, std::byte*) {
        fill(static_cast<std::byte*>(data.result), bytes, std::byte{0});
      }};
    }
    if (problem.op == LibraryOp::SortingOrder) return prepareSort(device(), problem.left.sizes);
    return device().prepare(problem);
  }

  void placeOnDevice(PreparedPlan& plan, const Mirrors& mirrors, std::span<const Region> inputs,
                     std::span<const Region> outputs) {
    releaseMemory();
    mirrors_ = mirrors;
    ownBytes_ = plan.arenaBytes();
    arena_ = device().allocate(ownBytes_);
    for (const Mirror& mirror : mirrors.all) {
      memory_.push_back(device().allocate(mirror.bytes));
      if (!mirror.isInput) ownBytes_ += mirror.bytes;
    }
    const auto moved = [&](std::span<const Region> regions, const std::vector<int>& numbers) {
      std::vector<Region> onDevice;
      for (size_t i = 0; i < regions.size(); ++i)
        onDevice.push_back(
            {numbers[i] < 0 ? nullptr : memory_[numbers[i]].get(), regions[i].count});
      return onDevice;
    };
    work_ = [this, &plan, given = moved(inputs, mirrors.ofInputs),
             fresh = moved(outputs, mirrors.ofOutputs)] { plan.run(given, fresh, arena_.get()); };
    canRecord_ = std::ranges::none_of(plan.plan().procedures, asksTheHost);
  }

  // Not for a first run, which is often the only one, and in which the libraries set themselves up.
  void recordOnce() {
    if (std::exchange(canRecord_, false)) work_ = device().record(work_);
  }

  std::function<std::unique_ptr<Device>()> open_;
  std::unique_ptr<Device> device_;
  DeviceMemory status_;
  DeviceMemory arena_;
  Mirrors mirrors_;
  std::vector<DeviceMemory> memory_;  // By mirror.
  int64_t ownBytes_ = 0;
  Device::Work work_;
  bool canRecord_ = false;
};

}  // namespace

std::unique_ptr<Machine> deviceMachine(std::function<std::unique_ptr<Device>()> open) {
  return std::make_unique<DeviceMachine>(std::move(open));
}

std::vector<void*> parametersOf(const Launch& launch, std::vector<std::byte*>& addresses) {
  addresses.clear();
  for (const DeviceSpan buffer : launch.buffers) addresses.push_back(buffer.data());
  std::vector<void*> parameters;
  for (std::byte*& address : addresses) parameters.push_back(static_cast<void*>(&address));
  for (const int64_t& number : launch.numbers) parameters.push_back(const_cast<int64_t*>(&number));
  return parameters;
}

}  // namespace pith::compiler
