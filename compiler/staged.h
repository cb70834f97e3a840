#pragma once

// Graphs whose sizes depend on data. The host walks such a graph, compiles each
// stretch of it once the sizes there are known, and takes the branches itself.

#include <functional>
#include <vector>

#include "compiler/runtime/executable.h"
#include "core/ir/case.h"
#include "core/ops/infer/infer.h"

namespace pith::compiler {

// `compileStretch` is given graphs that need no staging.
Executable stage(const Case& subject, std::function<Executable(const Case&)> compileStretch);

}  // namespace pith::compiler
