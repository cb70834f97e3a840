#pragma once

#include "core/formats/archive.h"
#include "core/formats/findings.h"

namespace pith::pt2 {

// The program in an archive of `torch.export.save`. Weights and constants become attributes, and
// the example inputs, where the archive has them, are the inputs' data. Throws InputError.
Graph readGraph(const Archive& archive, Findings& findings);

}  // namespace pith::pt2
