#pragma once

#include <string_view>

#include "core/ir/case.h"

namespace pith::inline core {

// A word that means something else where the name of a value should stand: `not`, `None`.
bool isReservedWord(std::string_view word);

// Throws InvalidCase unless the .pith form can spell all of the case, which is how a case reaches
// the process that runs it.
void verifySpelling(const Case& subject);

}  // namespace pith::inline core
