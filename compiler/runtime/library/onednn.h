#pragma once

#include "compiler/runtime/library/library.h"

namespace pith::compiler {

LibraryRoutine oneDnnMatmul(const LibraryProblem& problem);
// The geometry's padding comes before each axis, and `after` behind it.
LibraryRoutine oneDnnConvolution(const LibraryProblem& problem, const Shape& after);

// Some rows of one product of two stacks of matrices, densely. Any thread may call it.
void multiplyBlock(int64_t rows, const float* left, const Layout& leftLayout, const float* right,
                   const Layout& rightLayout, float* result);

}  // namespace pith::compiler
