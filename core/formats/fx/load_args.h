#pragma once

#include <memory>
#include <vector>

#include "core/formats/fx/reading.h"

namespace pith::inline core::fx {

// For a script that has a `load_args`. One for each parameter, null where it describes none.
std::vector<std::shared_ptr<const Input>> inputsFromLoadArgs(
    Reading& reading, const Script& script, const std::vector<Parameter>& parameters);

}  // namespace pith::inline core::fx
