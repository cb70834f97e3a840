#include "compiler/runtime/arena.h"

#include <algorithm>
#include <numeric>

namespace pith::compiler {
namespace {

// Packing is quadratic in a group, so each further one, of smaller leases, lies above the last.
constexpr size_t kLeasesInGroup = 1024;
// An odd number of spare lines keeps equal-sized buffers out of the same cache sets.
constexpr int64_t kStagger = 3 * kCacheLine;

struct Placed {
  int64_t begin;
  int64_t end;
  const Lease* lease;
};

}  // namespace

// The largest first, each in the lowest gap that it fits.
ArenaLayout layOutArena(const std::vector<Lease>& leases) {
  std::vector<size_t> order(leases.size());
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](size_t i) { return leases[i].firstStep < 0; });
  std::ranges::stable_sort(order, std::greater(), [&](size_t i) { return leases[i].bytes; });

  ArenaLayout layout{std::vector<int64_t>(leases.size())};
  std::vector<Placed> group;
  int64_t floor = 0;
  for (const size_t i : order) {
    if (group.size() == kLeasesInGroup) {
      group.clear();
      floor = layout.bytes;
    }
    const Lease& lease = leases[i];
    const int64_t bytes = inWholeLines(lease.bytes) + kStagger;
    int64_t begin = floor;
    for (const Placed& other : group) {
      if (other.begin >= begin + bytes) break;
      if (other.lease->firstStep <= lease.lastStep && lease.firstStep <= other.lease->lastStep)
        begin = std::max(begin, other.end);
    }
    group.insert(std::ranges::upper_bound(group, begin, {}, &Placed::begin),
                 {begin, begin + bytes, &lease});
    layout.offsets[i] = begin;
    layout.bytes = std::max(layout.bytes, begin + bytes);
  }
  return layout;
}

}  // namespace pith::compiler
