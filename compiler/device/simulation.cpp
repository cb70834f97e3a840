#include "compiler/device/simulation.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <boost/context/fiber.hpp>
#include <memory>

#include "core/support/error.h"
#include "core/support/hash.h"

namespace pith::compiler {
namespace {

namespace context = boost::context;

constexpr size_t kStackBytes = 256 << 10;

// Lends a fiber memory that outlives it.
struct LentStack {
  std::span<std::byte> memory;

  context::stack_context allocate() const {
    return {.size = memory.size(), .sp = memory.data() + memory.size()};
  }
  void deallocate(context::stack_context& /*stack*/) const {}
};

struct Thread {
  enum class State : uint8_t { AtShuffle, AtBarrier, Done };

  // Forgets the fiber, since destroying it would unwind through the frames of a kernel.
  ~Thread() { std::construct_at(&fiber); }

  std::unique_ptr<std::byte[]> stack;
  context::fiber fiber;
  State state = State::Done;
  int32_t site = 0;
  uint32_t offered = 0;
  uint32_t sourceLane = 0;
  uint32_t received = 0;
};

// Who has used an element of shared memory. An epoch lasts from one barrier to the next.
struct SharedUse {
  static constexpr int kSeveral = -1;

  int64_t writeEpoch = -1;
  int64_t readEpoch = -1;
  int writer = 0;
  int reader = 0;
};

// A warp runs as far as it can before the next one starts, so a read that no barrier holds back
// comes before the write that it needs.
class Scheduler {
 public:
  void run(const Launch& launch, SimulatedKernel* kernel, SimulationState& state);

  void barrier(int32_t site) { wait(Thread::State::AtBarrier, site); }

  uint32_t shuffle(int32_t site, uint32_t value, uint32_t sourceLane) {
    Thread& thread = threads_[state_->thread];
    thread.offered = value;
    thread.sourceLane = sourceLane % kWarpSize;
    wait(Thread::State::AtShuffle, site);
    return thread.received;
  }

  void touch(int32_t buffer, const std::byte* address, int32_t bytes, int32_t alignment,
             bool writes) {
    const bool isShared = buffer == kSharedMemory;
    const DeviceSpan memory = isShared ? DeviceSpan(state_->shared).first(launch_->sharedBytes)
                                       : launch_->buffers[buffer];
    const int64_t offset = address - memory.data();
    if (offset < 0 || offset + bytes > std::ssize(memory)) {
      stop(fmt::format("a kernel {} outside {}", writes ? "writes" : "reads",
                       isShared ? "its shared memory" : "a buffer"),
           fmt::format("It takes {} bytes at {} of {}.", bytes, offset, memory.size()));
    }
    if ((reinterpret_cast<uintptr_t>(address) & (alignment - 1)) != 0)
      stop("a kernel makes a misaligned access", fmt::format("It needs {} bytes.", alignment));
    if (isShared) noteSharedUse(uses_[offset], writes);
  }

 private:
  void wait(Thread::State state, int32_t site) {
    threads_[state_->thread].state = state;
    threads_[state_->thread].site = site;
    caller_ = std::move(caller_).resume();
  }

  // No exception can pass through a kernel's frames, so the scheduler throws it.
  void stop(std::string_view problem, std::string_view detail) {
    fault_ = fmt::format("{}\nThat is thread {} of block {}. {}", problem, state_->thread,
                         state_->block, detail);
    wait(Thread::State::Done, 0);
  }

  void noteSharedUse(SharedUse& use, bool writes) {
    const int thread = state_->thread;
    const bool isRead = use.readEpoch == epoch_;
    if ((use.writeEpoch == epoch_ && use.writer != thread) ||
        (writes && isRead && use.reader != thread))
      stop("threads race on shared memory", "No barrier parts a write from another thread's use.");
    if (writes) {
      use.writeEpoch = epoch_;
      use.writer = thread;
    } else {
      use.reader = isRead && use.reader != thread ? SharedUse::kSeveral : thread;
      use.readEpoch = epoch_;
    }
  }

  [[noreturn]] void fail(std::string_view message) const {
    throw DeviceFault(fmt::format("in the simulation, {}\nThe kernel is {}, for '{}'.", message,
                                  launch_->kernel, launch_->purpose));
  }

  void resume(int number) {
    Thread& thread = threads_[number];
    if (!thread.fiber) {
      // Stacks that end at the same offset in a page would share their cache sets.
      const size_t bytes = kStackBytes + size_t{256} * (number % 64);
      thread.stack = std::make_unique_for_overwrite<std::byte[]>(bytes);
      thread.fiber = {std::allocator_arg, LentStack{{thread.stack.get(), bytes}},
                      [this](context::fiber&& caller) -> context::fiber {
                        caller_ = std::move(caller);
                        while (true) {
                          kernel_(parameters_.data());
                          threads_[state_->thread].state = Thread::State::Done;
                          caller_ = std::move(caller_).resume();
                        }
                      }};
    }
    state_->thread = number;
    thread.fiber = std::move(thread.fiber).resume();
    if (!fault_.empty()) fail(fault_);
  }

  static bool waitTogether(std::span<const Thread> threads) {
    return std::ranges::all_of(threads, [&](const Thread& thread) {
      return thread.state == threads[0].state &&
             (thread.state == Thread::State::Done || thread.site == threads[0].site);
    });
  }

  void runWarp(int first, int laneOrder) {
    const std::span<Thread> lanes = std::span(threads_).subspan(first, kWarpSize);
    while (true) {
      for (int lane = 0; lane < kWarpSize; ++lane) resume(first + (lane ^ laneOrder));
      if (std::ranges::count(lanes, Thread::State::AtShuffle, &Thread::state) == 0) return;
      if (!waitTogether(lanes)) fail("only some threads of a warp reach a shuffle");
      for (Thread& lane : lanes) lane.received = lanes[lane.sourceLane].offered;
    }
  }

  void runBlock() {
    std::fill_n(state_->shared.begin(), launch_->sharedBytes, kPoison);
    const int warps = launch_->threads / kWarpSize;
    const std::span<const Thread> threads = std::span(threads_).first(launch_->threads);
    for (uint64_t phase = 0; phase == 0 || threads[0].state != Thread::State::Done; ++phase) {
      ++epoch_;
      // Flipping bits permutes a power of two of numbers.
      const uint64_t order = randomWord(state_->block, phase);
      for (int warp = 0; warp < warps; ++warp)
        runWarp(static_cast<int>(warp ^ order % warps) * kWarpSize,
                static_cast<int>((order >> 32) % kWarpSize));
      if (!waitTogether(threads)) fail("only some threads of a block reach a barrier");
    }
  }

  std::vector<Thread> threads_ = std::vector<Thread>(kLargestBlock);
  std::vector<SharedUse> uses_ = std::vector<SharedUse>(kMostSharedBytes);
  context::fiber caller_;  // While a thread runs.
  int64_t epoch_ = 0;
  std::string fault_;

  const Launch* launch_ = nullptr;
  SimulatedKernel* kernel_ = nullptr;
  SimulationState* state_ = nullptr;
  std::vector<void*> parameters_;
};

thread_local std::unique_ptr<Scheduler> current;

void Scheduler::run(const Launch& launch, SimulatedKernel* kernel, SimulationState& state) {
  std::vector<std::byte*> addresses;
  launch_ = &launch;
  kernel_ = kernel;
  state_ = &state;
  parameters_ = parametersOf(launch, addresses);
  state.blockSize = launch.threads;
  state.barrier = [](int32_t site) { current->barrier(site); };
  state.shuffle = [](int32_t site, uint32_t value, uint32_t lane) {
    return current->shuffle(site, value, lane);
  };
  state.touch = [](int32_t buffer, const std::byte* address, int32_t bytes, int32_t alignment,
                   int32_t writes) { current->touch(buffer, address, bytes, alignment, writes); };
  // From the middle, so that nothing can rely on the order of the blocks either.
  for (int64_t turn = 0; turn < launch.blocks; ++turn) {
    state.block = static_cast<int32_t>((turn + launch.blocks / 2) % launch.blocks);
    runBlock();
  }
}

}  // namespace

void simulate(const Launch& launch, SimulatedKernel* kernel, SimulationState& state) {
  CHECK(launch.threads >= kWarpSize && launch.threads <= kLargestBlock &&
            std::has_single_bit<unsigned>(launch.threads) && launch.sharedBytes <= kMostSharedBytes,
        "a launch is beyond the limits of a block");
  if (!current) current = std::make_unique<Scheduler>();
  try {
    current->run(launch, kernel, state);
  } catch (const DeviceFault&) {
    // Its fibers are left in the midst of the kernel.
    current = nullptr;
    throw;
  }
}

}  // namespace pith::compiler
