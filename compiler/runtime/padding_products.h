#pragma once

#include "compiler/runtime/library.h"

namespace pith {

// Adds to a convolution, or to its weight gradient, the products with padding that `routine` skips.
LibraryRoutine withPaddingProducts(LibraryRoutine routine, const LibraryProblem& problem);

}  // namespace pith
