#pragma once

#include "compiler/runtime/library/library.h"

namespace pith::compiler {

// Adds to a convolution, or to its weight gradient, the products with padding that `routine` skips.
LibraryRoutine withPaddingProducts(LibraryRoutine routine, const LibraryProblem& problem);

}  // namespace pith::compiler
