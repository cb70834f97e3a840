#pragma once

#include <array>
#include <functional>

#include "compiler/runtime/plan.h"
#include "core/tensor/tensor.h"

namespace pith::compiler {

struct Layout {
  DType dtype;
  Shape sizes;
  Shape strides;

  auto operator<=>(const Layout&) const = default;
};

// The stride of an axis of size 1 means nothing, but libraries check it.
Layout withPlainUnitStrides(Layout layout);
// A stack of matrices as BLAS wants it, with a stride of 1 along the rows or the columns.
Layout asMatrices(const Layout& given);
inline bool isByRows(const Layout& matrices) { return matrices.strides[2] == 1; }
int64_t leadingStride(const Layout& matrices);

// A library call at known sizes.
struct LibraryProblem {
  LibraryOp op;
  Layout left;
  Layout right;
  Layout result;
  ConvolutionGeometry geometry;
  bool hasBias = false;
  std::vector<EpilogueStep> epilogue;

  // The result is then all zeros.
  bool hasEmptyOperand() const {
    return elementCount(left.sizes) == 0 || elementCount(right.sizes) == 0;
  }
  int64_t resultBytes() const { return elementCount(result.sizes) * byteWidth(result.dtype); }
  auto operator<=>(const LibraryProblem&) const = default;
};

struct LibraryArguments {
  void* left;
  void* right;
  void* result;
  void* bias = nullptr;
  std::array<void*, kLongestEpilogue> epilogueOperands{};
};

struct LibraryRoutine {
  std::function<void(const LibraryArguments&, std::byte* workspace)> run;
  int64_t workspaceBytes = 0;
};

// Sorting is the standard library's. Float32 goes to oneDNN. Float64, which it lacks, goes to
// OpenBLAS and covers only Matmul.
LibraryRoutine prepareRoutine(const LibraryProblem& problem);

// Whether this machine multiplies bfloat16 operands into a float32 result faster than float32 ones.
bool libraryTakesBfloat16();

}  // namespace pith::compiler
