#pragma once

// The layouts of views that cut a part out of a tensor. They serve the views themselves and the
// ops that write to such a part.

#include "core/ops/schema/operands.h"

namespace pith::inline core {

TensorType narrowed(TensorType type, int64_t axis, const Expr& start, const Expr& length);
TensorType withoutAxis(TensorType type, int64_t axis);

// By the call's `dim`, `start`, `end` and `step`.
TensorType sliceOf(const TensorType& type, const Operands& call);
// By the call's `dim` and `index`.
TensorType selectionOf(const TensorType& type, const Operands& call);
// By the call's `offset`, `dim1` and `dim2`.
TensorType diagonalOf(const TensorType& type, const Operands& call);
// By the call's `size`, `stride` and `storage_offset`.
TensorType stridedViewOf(const TensorType& type, const Operands& call);

}  // namespace pith::inline core
