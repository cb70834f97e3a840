#pragma once

#include <vector>

#include "core/ops/op_def.h"

namespace pith {

// One function a file. core/ops/table.cpp lists them.
std::vector<OpDef> arithmeticOps();
std::vector<OpDef> comparisonOps();
std::vector<OpDef> convolutionOps();
std::vector<OpDef> copyOps();
std::vector<OpDef> creationOps();
std::vector<OpDef> indexingOps();
std::vector<OpDef> joiningOps();
std::vector<OpDef> mathOps();
std::vector<OpDef> matmulOps();
std::vector<OpDef> paddingOps();
std::vector<OpDef> pythonOps();
std::vector<OpDef> reductionOps();
std::vector<OpDef> viewOps();

}  // namespace pith
