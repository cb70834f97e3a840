#pragma once

#include <string>

#include "core/ir/case.h"

namespace pith::inline core {

// TorchScript IR whose inputs are the Input nodes and then the Attribute nodes. Throws Unsupported
// for what is no ATen op.
std::string torchScriptSource(const Case& subject);

}  // namespace pith::inline core
