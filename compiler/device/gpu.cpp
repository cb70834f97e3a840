#include "compiler/device/gpu.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "compiler/device/nvidia_api.h"
#include "core/support/error.h"

namespace pith::compiler::nvidia {
namespace {

constexpr int kOldestCapability = 8;

std::string errorText(int result) {
  const char* name = nullptr;
  const char* meaning = nullptr;
  if (driver().cuGetErrorName(result, &name) != 0 ||
      driver().cuGetErrorString(result, &meaning) != 0)
    return fmt::format("error {}", result);
  return fmt::format("{}: {}", name, meaning);
}

// It lasts as long as the process, whose end frees it.
struct Session {
  void* context = nullptr;
  void* stream = nullptr;
  void* start = nullptr;
  void* stop = nullptr;
  std::string name;

  Session() {
    const Driver& api = driver();
    const auto require = [](int result) {
      if (result != 0) rejectMissingGpu("the driver says " + errorText(result));
    };
    int device = 0;
    int capability = 0;
    std::array<char, 256> title{};
    require(api.cuInit(0));
    require(api.cuDeviceGet(&device, 0));
    require(api.cuDeviceGetName(title.data(), title.size() - 1, device));
    require(api.cuDeviceGetAttribute(&capability, kMajorCapability, device));
    name = title.data();
    if (capability < kOldestCapability) rejectMissingGpu(name + " is older than sm_80");
    require(api.cuDevicePrimaryCtxRetain(&context, device));
    require(api.cuCtxSetCurrent(context));
    require(api.cuStreamCreate(&stream, kNonBlockingStream));
    require(api.cuEventCreate(&start, 0));
    require(api.cuEventCreate(&stop, 0));
  }
};

const Session& session() {
  static const Session only;
  checkDriver(driver().cuCtxSetCurrent(only.context));
  return only;
}

Address addressOf(const std::byte* pointer) { return reinterpret_cast<Address>(pointer); }

std::shared_ptr<void> loadModule(const std::string& ptx) {
  std::array<char, 4096> log{};
  std::array options = {kJitErrorLog, kJitErrorLogSize};
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the driver takes a size in the place of a pointer.
  std::array<void*, 2> values = {log.data(), reinterpret_cast<void*>(log.size() - 1)};
  void* module = nullptr;
  const int result = driver().cuModuleLoadDataEx(&module, ptx.c_str(), options.size(),
                                                 options.data(), values.data());
  if (result == kUnsupportedPtx) rejectMissingGpu("the driver is older than CUDA 12.1");
  if (result != 0 && log[0] != 0)
    throw DeviceFault(
        fmt::format("the driver refuses the PTX: {}\n{}", errorText(result), log.data()));
  checkDriver(result);
  return {module, driver().cuModuleUnload};
}

class Gpu final : public Device {
 public:
  Gpu(const std::string& ptx, bool usesTf32)
      : stream_(stream()), module_(loadModule(ptx)), usesTf32_(usesTf32) {}

  DeviceMemory allocate(int64_t bytes) override { return nvidia::allocate(bytes); }

  void upload(const std::byte* host, DeviceSpan to) override {
    if (to.empty()) return;
    checkDriver(api_.cuMemcpyHtoDAsync_v2(addressOf(to.data()), host, to.size(), stream_));
  }

  void download(const std::byte* from, std::span<std::byte> host) override {
    if (host.empty()) return;
    checkDriver(api_.cuMemcpyDtoHAsync_v2(host.data(), addressOf(from), host.size(), stream_));
    checkDriver(api_.cuStreamSynchronize(stream_));
  }

  void copy(const std::byte* from, DeviceSpan to) override {
    if (to.empty()) return;
    checkDriver(
        api_.cuMemcpyDtoDAsync_v2(addressOf(to.data()), addressOf(from), to.size(), stream_));
  }

  void fill(DeviceSpan to, std::byte value) override {
    if (to.empty()) return;
    checkDriver(api_.cuMemsetD8Async(addressOf(to.data()), std::to_integer<unsigned char>(value),
                                     to.size(), stream_));
  }

  void launch(const Launch& launch) override {
    if (launch.blocks > INT32_MAX)
      throw Unsupported(fmt::format("'{}' needs more blocks than a GPU has", launch.purpose));
    void*& function = functions_[launch.kernel];
    if (!function)
      checkDriver(api_.cuModuleGetFunction(&function, module_.get(), launch.kernel.c_str()));
    checkDriver(api_.cuLaunchKernel(function, launch.blocks, 1, 1, launch.threads, 1, 1,
                                    launch.sharedBytes, stream_,
                                    parametersOf(launch, addresses_).data(), nullptr));
  }

  LibraryRoutine prepare(const LibraryProblem& problem) override {
    return problem.op == LibraryOp::Matmul ? cublasMatmul(problem, usesTf32_)
                                           : cudnnConvolution(problem, usesTf32_);
  }

  Work record(const Work& work) override {
    void* graph = nullptr;
    checkDriver(api_.cuStreamBeginCapture_v2(stream_, kCaptureThisThread));
    try {
      work();
    } catch (...) {
      if (api_.cuStreamEndCapture(stream_, &graph) == 0) api_.cuGraphDestroy(graph);
      throw;
    }
    checkDriver(api_.cuStreamEndCapture(stream_, &graph));
    const std::shared_ptr<void> recorded(graph, api_.cuGraphDestroy);
    void* ready = nullptr;
    checkDriver(api_.cuGraphInstantiateWithFlags(&ready, graph, 0));
    return [this, owned = std::shared_ptr<void>(ready, api_.cuGraphExecDestroy)] {
      checkDriver(api_.cuGraphLaunch(owned.get(), stream_));
    };
  }

  std::optional<double> secondsOf(const Work& work) override {
    const Session& events = session();
    checkDriver(api_.cuEventRecord(events.start, stream_));
    work();
    checkDriver(api_.cuEventRecord(events.stop, stream_));
    checkDriver(api_.cuEventSynchronize(events.stop));
    float milliseconds = 0;
    checkDriver(api_.cuEventElapsedTime(&milliseconds, events.start, events.stop));
    return milliseconds / 1e3;
  }

 private:
  const Driver& api_ = driver();
  void* stream_;
  std::shared_ptr<void> module_;
  bool usesTf32_;
  std::map<std::string, void*> functions_;
  std::vector<std::byte*> addresses_;
};

}  // namespace

void rejectMissingGpu(std::string_view reason) {
  throw MissingBackend(Unsupported(fmt::format("the cuda back end has no GPU: {}", reason))
                           .withHint("--backend cuda-sim simulates the same kernels on the CPU"));
}

void checkDriver(int result) {
  if (result == kOutOfMemory) throw Unsupported("the GPU ran out of memory");
  if (result != 0) throw DeviceFault(errorText(result));
}

void checkLibrary(int result, std::string_view library) {
  if (result == 0) return;
  // An earlier kernel's fault makes any later call fail, and is the cause to report.
  checkDriver(driver().cuStreamSynchronize(stream()));
  throw DeviceFault(fmt::format("{} refuses a call\nIts status is {}.", library, result));
}

void* stream() { return session().stream; }

DeviceMemory allocate(int64_t bytes) {
  session();
  Address address = 0;
  checkDriver(driver().cuMemAlloc_v2(&address, std::max<int64_t>(bytes, 1)));
  // NOLINTNEXTLINE(performance-no-int-to-ptr): host and device share one address space.
  return {reinterpret_cast<std::byte*>(address),
          [](std::byte* memory) { driver().cuMemFree_v2(addressOf(memory)); }};
}

}  // namespace pith::compiler::nvidia

namespace pith::compiler {

std::unique_ptr<Device> openGpu(const std::string& ptx, bool usesTf32) {
  return std::make_unique<nvidia::Gpu>(ptx, usesTf32);
}

std::string gpuName() { return nvidia::session().name; }

}  // namespace pith::compiler
