#pragma once

// People paste strangers' scripts. These rules say what may reach PyTorch without --trust: nothing
// that could load code or touch files.

#include <string>
#include <string_view>
#include <vector>

#include "core/ir/case.h"

namespace pith::inline core {

// Throws Unsupported, naming the first call, constant, layer, setting or variable that is not safe.
void requireSafeToRun(const Case& subject);

bool isSafeFunction(std::string_view target);
// A variable with a harmless name may still hold a path.
bool isSafeVariable(std::string_view name, std::string_view value);

// The context without its unsafe settings and variables. Adds a note that names them.
Context withoutUnsafeParts(Context context, std::vector<std::string>& notes);

}  // namespace pith::inline core
