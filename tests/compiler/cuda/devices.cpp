#include "tests/compiler/cuda/devices.h"

#include "compiler/device/device.h"
#include "core/formats/pith/text.h"
#include "core/support/error.h"

namespace pith::compiler {

Case onBackend(const Case& subject, const std::string& backend) {
  return forHardware(subject, backend == "cuda" ? Hardware::Gpu : Hardware::SimulatedGpu);
}

std::string whyNoGpu() try {
  gpuName();
  return "";
} catch (const MissingBackend& error) {
  return error.what();
}

void OnEachDevice::SetUp() {
  if (GetParam() == "cuda" && !whyNoGpu().empty()) GTEST_SKIP() << whyNoGpu();
}

Case OnEachDevice::onDevice(const std::string& text) { return onDevice(parseCase(text)); }

testing::AssertionResult OnEachDevice::isRightWith(std::string_view rule, const std::string& text) {
  if (timesAsked(onDevice(text), rule) == 0)
    return testing::AssertionFailure() << rule << " is not taken on\n" << text;
  try {
    return compilesRight(onDevice(text), 2);
  } catch (const DeviceFault& fault) {
    return testing::AssertionFailure() << fault.what() << "\non\n" << text;
  }
}

INSTANTIATE_TEST_SUITE_P(Cuda, OnEachDevice, testing::Values("cuda-sim", "cuda"),
                         [](const auto& info) {
                           return info.param == "cuda" ? "Gpu" : "Simulated";
                         });

}  // namespace pith::compiler
