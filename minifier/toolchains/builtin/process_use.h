#pragma once

// What this process uses of the machine, as Linux counts it.

#include <cstdint>

namespace pith::minifier {

// Makes the high-water mark of resident memory start again from now, and returns its new value.
int64_t resetPeakMemory();
int64_t peakMemory();
// Since they started, by all threads together.
double secondsWaitedForCores();

}  // namespace pith::minifier
