#pragma once

#include "compiler/graph/passes/rewrite.h"
#include "compiler/target.h"

namespace pith::compiler {

// Rules for whole formulas, however the graph spelt them. They expect merged views and no
// duplicates. Attention is matched later, on loops.

// A softmax divides once for each row, and multiplies for each element.
Val matchSoftmax(Val value);
// A normalisation over more than a cache holds reads its input once for both mean and variance.
Val matchVariance(Val value);
// A normalisation divides once for each deviation, and multiplies for each element.
Val matchNormalisation(Val value);
// GELU's erf as polynomials, within two units in the last place and thrice as fast as the
// library's.
Val expandErf(Val value);
// The library adds the bias of a linear layer or a convolution.
Val fuseBias(Val value, const IsUsedOnce& isUsedOnce);
// The library takes 16-bit operands as they are.
Val narrowLibraryOperands(Val value, const Target& target);

}  // namespace pith::compiler
