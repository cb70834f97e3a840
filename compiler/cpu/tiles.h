#pragma once

#include <llvm/IR/IRBuilder.h>

namespace pith::compiler::cpu {

// Rows of elements in memory, `stride` elements apart.
struct Rows {
  llvm::Value* first;
  llvm::Value* stride;
};

// Copies `rows` by `columns` elements, at most `lanes` of each, so that the rows of `from` become
// the columns of `to`. The shuffles are in a function that the module's kernels share.
void emitTranspose(llvm::IRBuilder<>& ir, int elementBytes, int lanes, Rows from, Rows to,
                   llvm::Value* rows, llvm::Value* columns);

}  // namespace pith::compiler::cpu
