#include "compiler/runtime/arena.h"

#include <gtest/gtest.h>

#include "core/support/hash.h"

namespace pith::compiler {
namespace {

TEST(Arena, LeasesThatMeetInTimeNeverMeetInMemory) {
  std::vector<Lease> leases;
  for (uint64_t i = 0; i < 2500; ++i) {
    const auto first = static_cast<int>(randomWord(1, i) % 2000);
    leases.push_back({static_cast<int64_t>(randomWord(2, i) % 5000), first,
                      first + static_cast<int>(randomWord(3, i) % 30)});
  }
  const ArenaLayout arena = layOutArena(leases);
  int clashes = 0;
  for (size_t a = 0; a < leases.size(); ++a) {
    ASSERT_LE(arena.offsets[a] + leases[a].bytes, arena.bytes);
    for (size_t b = 0; b < a; ++b) {
      const bool meetInTime =
          leases[a].firstStep <= leases[b].lastStep && leases[b].firstStep <= leases[a].lastStep;
      const bool meetInMemory = arena.offsets[a] < arena.offsets[b] + leases[b].bytes &&
                                arena.offsets[b] < arena.offsets[a] + leases[a].bytes;
      clashes += meetInTime && meetInMemory ? 1 : 0;
    }
  }
  EXPECT_EQ(clashes, 0);
}

TEST(Arena, TwoSmallBuffersShareWhatALargeOneLeft) {
  EXPECT_LT(layOutArena({{100'000, 0, 1}, {45'000, 2, 3}, {45'000, 2, 3}}).bytes, 101'000);
}

}  // namespace
}  // namespace pith::compiler
