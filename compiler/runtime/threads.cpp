// Kernels use OpenMP's threads because oneDNN does: a second pool would spin against them.
#include "compiler/runtime/threads.h"

#include <algorithm>

#include "core/support/parallel.h"

namespace pith {

int32_t launch(KernelFunction kernel, void* const* buffers, const int64_t* symbols, int64_t tasks,
               int64_t work) {
  constexpr int64_t kWorkPerThread = 1 << 15;
  const int64_t parts = std::min({int64_t{coreCount()}, tasks, work / kWorkPerThread});
  if (parts <= 1) return kernel(buffers, symbols, 0, tasks);

  int32_t failed = 0;
#pragma omp parallel for schedule(static) reduction(| : failed)
  for (int64_t part = 0; part < parts; ++part)
    failed |= kernel(buffers, symbols, tasks * part / parts, tasks * (part + 1) / parts);
  return failed;
}

}  // namespace pith
