#pragma once

#include "core/formats/common/findings.h"

namespace pith::inline core::fx {

// For a dump that gives no strides, whose inputs are taken to be row-major. A `view` that only the
// real strides allowed becomes a `reshape`, with a note.
Graph withPossibleViews(const Graph& graph, Findings& findings);

}  // namespace pith::inline core::fx
