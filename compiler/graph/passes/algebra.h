#pragma once

#include "compiler/graph/ir/builder.h"

namespace pith::compiler {

// Rules that keep every bit of a result. Each returns its argument where it does not apply.

Val foldConstants(Val value);
Val simplifyArithmetic(Val value);

}  // namespace pith::compiler
