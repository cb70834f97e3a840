#pragma once

#include <cstdint>
#include <string>

namespace pith::gui {

// Timed sweeps of one name. A tenth of the results fail, in 500 buckets, each with a traceback.
void writeStore(const std::string& path, int64_t runs, int64_t resultsEach);

// As `.pith` text, with the planted fault fused-relu-sum at its end. `strands` chains run side by
// side. Their calls also take weights, recent values and, one in ten, any earlier value.
std::string largeGraph(int nodes, int strands);

}  // namespace pith::gui
