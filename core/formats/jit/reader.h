#pragma once

#include <vector>

#include "core/formats/read.h"
#include "core/formats/source.h"

namespace pith::jit {

// Every TorchScript graph in the text, as ATen calls. Constants and lists become arguments.
std::vector<FoundGraph> readGraphs(const Source& source);

}  // namespace pith::jit
