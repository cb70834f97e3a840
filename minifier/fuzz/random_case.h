#pragma once

#include "core/ir/case.h"

namespace pith {

// A graph of up to about `mostCalls` calls that obeys every shape rule, with odd sizes, strides,
// aliased inputs, writes and mixed dtypes. Its data may still be invalid, which the reference
// tells.
Case randomCase(uint64_t seed, int64_t mostCalls);

}  // namespace pith
