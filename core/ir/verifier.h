#pragma once

#include "core/ir/case.h"

namespace pith {

// Checks what holds for any graph, known ops or not: names are distinct identifiers, values are
// defined before use, and inputs fit their storages. Throws InvalidCase, naming the node.
void verify(const Case& subject);

}  // namespace pith
