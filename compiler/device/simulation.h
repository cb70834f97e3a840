#pragma once

// How kernels that were built for this processor talk to the simulator. It is part of the package
// format.

#include <array>

#include "compiler/device/device.h"

namespace pith::compiler {

// The one variable of such a module.
constexpr const char* kSimulationSymbol = "pith_simulation";
// In the place of a buffer's number.
constexpr int32_t kSharedMemory = -1;

// A `site` numbers the instruction, so that threads which wait at different ones can be told apart.
struct SimulationState {
  std::array<std::byte, kMostSharedBytes> shared;
  int32_t thread;
  int32_t block;
  int32_t blockSize;
  void (*barrier)(int32_t site);
  uint32_t (*shuffle)(int32_t site, uint32_t value, uint32_t sourceLane);
  // Before each access. It does not return from a bad one.
  void (*touch)(int32_t buffer, const std::byte* address, int32_t bytes, int32_t alignment,
                int32_t writes);
};

// Takes the table of parameters that the driver would.
using SimulatedKernel = void(void* const* parameters);

// Runs every block, a fiber for each thread. Throws DeviceFault.
void simulate(const Launch& launch, SimulatedKernel* kernel, SimulationState& state);

}  // namespace pith::compiler
