#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "compiler/target.h"

namespace pith::compiler {

// Bugs that --inject plants in the compiler, to show and to test the minifier.
enum class Fault : uint8_t {
  None,
  MergeViewsCrash,
  GatherSegfault,
  SimplifyHang,
  SumDropsTail,
  FusedReluSum,
  IgnoredStrides,
  ScatterOverwrites,
  FusedShiftLost,
  TailOverruns,
  SlowRun,
  MissingBarrier,
  WrongTailGuard,
};

struct FaultInfo {
  enum class Home : uint8_t { AnyTarget, Cpu, Gpu };

  Fault fault;
  std::string_view name;
  std::string_view effect;
  Home home = Home::AnyTarget;
};

// Whether compiling for the hardware goes through the code that the fault is in.
bool canPlant(std::string_view fault, Hardware hardware);
std::span<const FaultInfo> allFaults();
// Fault::None for "". Throws InputError, listing the names.
Fault faultNamed(std::string_view name);

}  // namespace pith::compiler
