#pragma once

#include <cstdint>

#include "compiler/runtime/plan.h"

namespace pith {

// Runs all of a kernel's tasks, on every core if there is enough work to pay for waking them.
int32_t launch(KernelFunction kernel, void* const* buffers, const int64_t* symbols, int64_t tasks,
               int64_t work);

}  // namespace pith
