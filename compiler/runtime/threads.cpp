// Kernels use OpenMP's threads because oneDNN does: a second pool would spin against them. They
// spin for a while between steps, so waking them takes under a microsecond.
#include "compiler/runtime/threads.h"

#include <algorithm>

#include "core/support/parallel.h"

namespace pith::compiler {

int32_t inParallel(int64_t tasks, int64_t work,
                   const std::function<int32_t(int64_t, int64_t, int64_t)>& body) {
  constexpr int64_t kWorkPerThread = 1 << 14;
  const int64_t parts = std::min({int64_t{coreCount()}, tasks, work / kWorkPerThread});
  if (parts <= 1) return body(0, 0, tasks);

  int32_t highest = 0;
#pragma omp parallel for schedule(static) reduction(max : highest)
  for (int64_t part = 0; part < parts; ++part)
    highest = std::max(highest, body(part, tasks * part / parts, tasks * (part + 1) / parts));
  return highest;
}

}  // namespace pith::compiler
