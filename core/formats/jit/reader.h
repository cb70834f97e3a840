#pragma once

#include <vector>

#include "core/formats/common/source.h"
#include "core/formats/read.h"

namespace pith::inline core::jit {

// Every TorchScript graph in the text, as ATen calls. Constants and lists become arguments.
std::vector<FoundGraph> readGraphs(const Source& source);

}  // namespace pith::inline core::jit
