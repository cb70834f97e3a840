#pragma once

#include <vector>

#include "compiler/graph/lowering.h"

namespace pith {

// One function a file. compiler/graph/lowering.cpp lists them.
std::vector<LoweringDef> pointwiseLowerings();
std::vector<LoweringDef> viewLowerings();
std::vector<LoweringDef> creationLowerings();
std::vector<LoweringDef> reductionLowerings();
std::vector<LoweringDef> indexingLowerings();
std::vector<LoweringDef> matmulLowerings();
std::vector<LoweringDef> convolutionLowerings();

}  // namespace pith
