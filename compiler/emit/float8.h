#pragma once

// The 8-bit floats, for which LLVM has no types. Values are scalars or vectors.

#include <llvm/IR/IRBuilder.h>

#include "core/tensor/dtype.h"

namespace pith::compiler {

inline bool isFloat8(DType dtype) { return isFloat(dtype) && byteWidth(dtype) == 1; }

// From a byte to float32.
llvm::Value* decodeFloat8(llvm::IRBuilder<>& ir, llvm::Value* byte, DType dtype);
// From float32 to a byte, rounding to nearest with ties to even.
llvm::Value* encodeFloat8(llvm::IRBuilder<>& ir, llvm::Value* value, DType dtype);

}  // namespace pith::compiler
