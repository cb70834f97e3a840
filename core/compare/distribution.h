#pragma once

#include "core/compare/elementwise.h"

namespace pith::inline core {

// How far a float tensor is off as a whole: by its bias or by its scatter, whichever is the larger
// for what it is allowed. This finds errors that are too small to tell in any one element.
Deviation measureDistribution(const Compared& tensors);

}  // namespace pith::inline core
