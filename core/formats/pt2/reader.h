#pragma once

#include "core/formats/common/archive.h"
#include "core/formats/common/findings.h"

namespace pith::inline core::pt2 {

// The program in an archive of `torch.export.save`. Weights and constants become attributes, and
// the example inputs, where the archive has them, are the inputs' data. Throws InputError.
Graph readGraph(const Archive& archive, Findings& findings);

}  // namespace pith::inline core::pt2
