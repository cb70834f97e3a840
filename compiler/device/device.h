#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "compiler/runtime/machine.h"

namespace pith::compiler {

// What a kernel may have without asking the driver for more.
constexpr int kMostSharedBytes = 48 << 10;

// The device, or the simulation of one, stopped a kernel. That is a bug of the compiler's.
class DeviceFault : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

// The host must not read or write through these.
using DeviceMemory = std::shared_ptr<std::byte>;
using DeviceSpan = std::span<std::byte>;

// A kernel takes the address of each buffer, and then the numbers.
struct Launch {
  std::string kernel;
  std::string purpose;  // For messages: the node that it computes.
  int64_t blocks;
  int threads;
  int sharedBytes;
  std::vector<DeviceSpan> buffers;
  std::vector<int64_t> numbers;
};

// A GPU with one module of kernels loaded, or a simulation of that. Work is done in the order in
// which it is asked for, and a fault may surface only at the next download.
class Device {
 public:
  using Work = std::function<void()>;

  virtual ~Device() = default;

  virtual DeviceMemory allocate(int64_t bytes) = 0;
  virtual void upload(const std::byte* host, DeviceSpan to) = 0;
  virtual void download(const std::byte* from, std::span<std::byte> host) = 0;
  virtual void copy(const std::byte* from, DeviceSpan to) = 0;
  virtual void fill(DeviceSpan to, std::byte value) = 0;
  virtual void launch(const Launch& launch) = 0;
  // A matrix product or a convolution, with no operand empty.
  virtual LibraryRoutine prepare(const LibraryProblem& problem) = 0;

  // What repeats `work`, which must not download, at a lower cost.
  virtual Work record(const Work& work) = 0;
  // A simulation has no time to tell.
  virtual std::optional<double> secondsOf(const Work& work) = 0;
};

// Runs a plan for a GPU. The device is opened when it is first needed.
std::unique_ptr<Machine> deviceMachine(std::function<std::unique_ptr<Device>()> open);

// The first visible GPU. Throws MissingBackend if there is none.
std::unique_ptr<Device> openGpu(const std::string& ptx, bool usesTf32);
// "NVIDIA H100 80GB HBM3". Throws MissingBackend.
std::string gpuName();

// For kernels that were built as compiler/device/simulation.h says.
std::unique_ptr<Device> openSimulator(SymbolLookup lookup);

// The table that the driver and the simulator both take. It points into the launch and `addresses`.
std::vector<void*> parametersOf(const Launch& launch, std::vector<std::byte*>& addresses);

}  // namespace pith::compiler
