#pragma once

#include <cstdint>
#include <vector>

namespace pith::compiler {

constexpr int64_t kCacheLine = 64;
inline int64_t inWholeLines(int64_t bytes) {
  return (bytes + kCacheLine - 1) / kCacheLine * kCacheLine;
}

// Memory that is needed from one step to another, both included.
struct Lease {
  int64_t bytes;
  int firstStep;
  int lastStep;
};

struct ArenaLayout {
  std::vector<int64_t> offsets;  // By lease.
  int64_t bytes = 0;
};

// Leases that meet in time get separate memory.
ArenaLayout layOutArena(const std::vector<Lease>& leases);

}  // namespace pith::compiler
