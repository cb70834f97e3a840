#pragma once

#include "core/ir/case.h"

namespace pith::minifier {

// Public leaves out the `prims`, which are a compiler's own and which no program should call.
enum class Ops : uint8_t { All, Public };

// A graph of up to about `mostCalls` calls that obeys every shape rule, with odd sizes, strides,
// aliased inputs, writes and mixed dtypes. Its data may still be invalid, which the reference
// tells.
Case randomCase(uint64_t seed, int64_t mostCalls, Ops ops);

}  // namespace pith::minifier
