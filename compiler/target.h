#pragma once

#include <cstdint>

namespace pith::compiler {

// What the compiled code is to run on.
enum class Hardware : uint8_t { Cpu, Gpu, SimulatedGpu };

// What the stages before LLVM know of the machine.
struct Target {
  int vectorBytes;
  bool multipliesBfloat16;
  bool isGpu = false;
};

}  // namespace pith::compiler
