#pragma once

#include <memory>
#include <vector>

#include "core/formats/fx/reading.h"

namespace pith::inline core::fx {

// Turns a function's statements into nodes. `inputs` has an entry for each parameter, null where
// nothing is known of it. The layers that the graph calls go into the reading's context.
Graph buildGraph(Reading& reading, size_t function,
                 const std::vector<std::shared_ptr<const Input>>& inputs);

}  // namespace pith::inline core::fx
