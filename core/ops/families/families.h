#pragma once

#include <vector>

#include "core/ops/op_def.h"

namespace pith {

// One function a file. core/ops/table.cpp lists them.
std::vector<OpDef> pythonOps();

}  // namespace pith
