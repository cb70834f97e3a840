#pragma once

#include <cstdint>
#include <functional>

namespace pith::compiler {

// Cuts the tasks into as many parts as their work is worth, at most one for each core, and runs
// them at once. Returns the highest result.
int32_t inParallel(int64_t tasks, int64_t work,
                   const std::function<int32_t(int64_t part, int64_t begin, int64_t end)>& body);

}  // namespace pith::compiler
