#include <algorithm>

#include "compiler/device/simulation.h"

namespace pith::compiler {
namespace {

// The host's libraries may not take the 16-bit operands that cuBLAS does.
LibraryRoutine withWidenedOperands(const LibraryProblem& problem) {
  LibraryProblem wide = problem;
  wide.left.dtype = wide.right.dtype = DType::F32;
  const LibraryRoutine routine = prepareRoutine(wide);
  const auto widened = [](const void* data, const Layout& layout) {
    const Tensor narrow = Tensor::zeros(layout.dtype, {storageSpan(layout.sizes, layout.strides)});
    std::copy_n(static_cast<const std::byte*>(data), narrow.count() * byteWidth(layout.dtype),
                narrow.data());
    return narrow.copyAs(DType::F32);
  };
  return {[=](const LibraryArguments& data, std::byte* workspace) {
            const Tensor left = widened(data.left, problem.left);
            const Tensor right = widened(data.right, problem.right);
            routine.run({left.data(), right.data(), data.result}, workspace);
          },
          routine.workspaceBytes};
}

class Simulator final : public Device {
 public:
  explicit Simulator(SymbolLookup lookup) : lookup_(std::move(lookup)) {}

  DeviceMemory allocate(int64_t bytes) override {
    const std::shared_ptr<Storage> storage = Storage::uninitialised(bytes);
    fill(storage->bytes(), kPoison);
    return {storage, storage->data()};
  }

  void upload(const std::byte* host, DeviceSpan to) override { copy(host, to); }
  void download(const std::byte* from, std::span<std::byte> host) override { copy(from, host); }

  void copy(const std::byte* from, DeviceSpan to) override {
    std::copy_n(from, to.size(), to.data());
  }

  void fill(DeviceSpan to, std::byte value) override { std::ranges::fill(to, value); }

  void launch(const Launch& launch) override {
    simulate(launch, reinterpret_cast<SimulatedKernel*>(lookup_(launch.kernel)),
             *static_cast<SimulationState*>(lookup_(kSimulationSymbol)));
  }

  LibraryRoutine prepare(const LibraryProblem& problem) override {
    return byteWidth(problem.left.dtype) < 4 ? withWidenedOperands(problem)
                                             : prepareRoutine(problem);
  }

  Work record(const Work& work) override { return work; }
  std::optional<double> secondsOf(const Work&) override { return std::nullopt; }

 private:
  SymbolLookup lookup_;
};

}  // namespace

std::unique_ptr<Device> openSimulator(SymbolLookup lookup) {
  return std::make_unique<Simulator>(std::move(lookup));
}

}  // namespace pith::compiler
