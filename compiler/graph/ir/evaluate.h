#pragma once

#include <span>

#include "compiler/graph/ir/element_fn.h"
#include "core/tensor/scalar.h"

namespace pith::compiler {

// What the element functions mean, one number at a time, for folding constants and for the
// interpreter. A uint64 is held as the int64 with the same bits.

// A literal as an element of `dtype`.
Scalar asElement(const Scalar& literal, DType dtype);
// `from` is the dtype of the last argument.
Scalar evaluate(Fn fn, DType from, DType to, std::span<const Scalar> args);

Scalar elementFromBits(uint64_t bits, DType dtype);
uint64_t bitsOfElement(const Scalar& element, DType dtype);

}  // namespace pith::compiler
