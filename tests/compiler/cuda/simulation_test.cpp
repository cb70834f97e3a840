// What the simulator catches, on kernels that are written here to be wrong.
#include "compiler/device/simulation.h"

#include <gmock/gmock.h>

#include <set>

namespace pith::compiler {
namespace {

using testing::HasSubstr;

SimulationState state;

std::string faultOf(SimulatedKernel* kernel) {
  alignas(16) std::array<std::byte, 40> buffer{};
  try {
    simulate({"wrong", "a test", 3, 64, 256, {buffer}, {}}, kernel, state);
    return "";
  } catch (const DeviceFault& fault) {
    return fault.what();
  }
}

std::byte* bufferOf(void* const* parameters) { return *static_cast<std::byte**>(parameters[0]); }
void touchSlot(int slot, bool writes) {
  state.touch(kSharedMemory, &state.shared.at(size_t{4} * slot), 4, 4, writes ? 1 : 0);
}

TEST(Simulation, ReportsAccessesOutsideABufferOrAskew) {
  EXPECT_EQ(faultOf([](void* const* given) { state.touch(0, bufferOf(given) + 32, 8, 8, 1); }), "");
  EXPECT_THAT(faultOf([](void* const* given) { state.touch(0, bufferOf(given) + 32, 16, 16, 1); }),
              HasSubstr("writes outside a buffer"));
  EXPECT_THAT(faultOf([](void* const* given) { state.touch(0, bufferOf(given) + 8, 16, 16, 0); }),
              HasSubstr("misaligned"));
  EXPECT_THAT(faultOf([](void* const*) { touchSlot(64, false); }),
              HasSubstr("reads outside its shared memory"));
}

TEST(Simulation, ReportsDivergentBarriersAndShuffles) {
  EXPECT_THAT(faultOf([](void* const*) {
                if (state.thread < 40) state.barrier(0);
              }),
              HasSubstr("only some threads of a block"));
  EXPECT_THAT(faultOf([](void* const*) { state.barrier(state.thread / 32); }),
              HasSubstr("only some threads of a block"));
  EXPECT_THAT(faultOf([](void* const*) {
                if (state.thread != 5) state.shuffle(0, 0, 0);
              }),
              HasSubstr("only some threads of a warp"));
}

TEST(Simulation, ReportsAWriteThatNoBarrierPartsFromARead) {
  static constexpr auto kExchange = [](bool waitsAfterwards) {
    for (int round = 0; round < 2; ++round) {
      touchSlot(state.thread, true);
      state.barrier(0);
      touchSlot(63 - state.thread, false);
      if (waitsAfterwards) state.barrier(1);
    }
  };
  EXPECT_EQ(faultOf([](void* const*) { kExchange(true); }), "");
  EXPECT_THAT(faultOf([](void* const*) { kExchange(false); }), HasSubstr("race"));
}

TEST(Simulation, PoisonsSharedMemoryAndVariesTheOrderOfWarps) {
  static std::set<int> firstWarps;
  static constexpr auto kKernel = [](void* const*) {
    if (state.shared[0] == kPoison) firstWarps.insert(state.thread / kWarpSize);
    state.shared[0] = {};
  };
  simulate({"first", "a test", 64, 128, 4, {}, {}}, kKernel, state);
  EXPECT_THAT(firstWarps, testing::ElementsAre(0, 1, 2, 3));
}

}  // namespace
}  // namespace pith::compiler
