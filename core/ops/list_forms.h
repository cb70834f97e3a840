#pragma once

#include <vector>

#include "core/ops/op_def.h"

namespace pith::inline core {

// The `_foreach_` ops, which compiled optimisers are made of.
std::vector<Op> listForms();

}  // namespace pith::inline core
