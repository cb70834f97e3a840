#pragma once

#include <cstdint>
#include <functional>

namespace pith::inline core {

// The cores that this process may run on.
int coreCount();

// Calls body(begin, end) on disjoint parts of [0, count), none much smaller than `grain`, and
// rethrows the earliest part's exception. No thread outlives the call, so forking stays safe.
void parallelFor(int64_t count, int64_t grain, const std::function<void(int64_t, int64_t)>& body);

}  // namespace pith::inline core
