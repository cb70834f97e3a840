#pragma once

#include "core/ir/case.h"

namespace pith::minifier {

// The case with every random number drawn by one of eager's kernels, also under Inductor. The
// kernels of graphpith/launch/same_draws.py can then take their place.
Case withEagerDraws(const Case& subject);

// Whether the call gives seeds for Inductor's own generator.
bool holdsSeeds(const Node& node);

}  // namespace pith::minifier
