#pragma once

#include <functional>

#include "compiler/runtime/plan.h"
#include "core/tensor/tensor.h"

namespace pith {

struct Layout {
  Shape sizes;
  Shape strides;
};

// A library call at known sizes.
struct LibraryProblem {
  LibraryOp op;
  DType dtype;
  Layout left;
  Layout right;
  Layout result;
  ConvolutionGeometry geometry;
};

using LibraryRoutine = std::function<void(void* left, void* right, void* result)>;

// Float32 goes to oneDNN. Float64, which it lacks, goes to OpenBLAS and covers only Matmul.
LibraryRoutine prepareRoutine(const LibraryProblem& problem);

}  // namespace pith
