#pragma once

#include <memory>
#include <vector>

#include "core/formats/fx/reading.h"

namespace pith::inline core::fx {

// The arguments of a graph: from `load_args`, from an `args` list, or from annotations. One for
// each parameter, null where nothing describes it.
std::vector<std::shared_ptr<const Input>> readInputs(Reading& reading, const Script& script);

}  // namespace pith::inline core::fx
