#pragma once

#include <functional>

#include "core/compare/verdict.h"
#include "core/ir/case.h"
#include "core/tensor/value.h"

namespace pith::inline core {

// Gives the case's inputs to `run` and to the reference, all in this process, and applies the
// strict rule to the outputs and to what became of the inputs.
Verdict compareWithReference(
    const Case& subject, const std::function<std::vector<Value>(const std::vector<Value>&)>& run);

}  // namespace pith::inline core
