#pragma once

#include <string>

#include "core/ir/case.h"

namespace pith::minifier {

// The case with every random number drawn by one of eager's kernels, also under Inductor. The
// kernels of graphpith/worker/same_draws.py can then take their place.
Case withEagerDraws(const Case& subject);

// Whether the call gives seeds for Inductor's own generator.
bool holdsSeeds(const Node& node);

// Python that defines `share_draws`, for a script.
std::string sharedDrawsSource();

}  // namespace pith::minifier
