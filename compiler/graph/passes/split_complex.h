#pragma once

#include "compiler/graph/ir/prim.h"

namespace pith::compiler {

// Replaces each complex value by its real and imaginary parts, so that no later stage meets one.
// A complex output becomes a real tensor with a last axis of 2. Throws Unsupported for a function
// that it has no formula for.
PrimGraph splitComplex(PrimGraph graph, Gate& gate);

// The same memory as real numbers, with a last axis of 2.
TensorType asPairs(TensorType type);

}  // namespace pith::compiler
