#pragma once

#include <vector>

#include "compiler/graph/lower/lowering.h"

namespace pith::compiler {

// One function a file. compiler/graph/lower/lowering.cpp lists them.
std::vector<LoweringDef> activationLowerings();
std::vector<LoweringDef> attentionLowerings();
std::vector<LoweringDef> complexLowerings();
std::vector<LoweringDef> convolutionLowerings();
std::vector<LoweringDef> creationLowerings();
std::vector<LoweringDef> embeddingLowerings();
std::vector<LoweringDef> indexingLowerings();
std::vector<LoweringDef> interpolationLowerings();
std::vector<LoweringDef> logicLowerings();
std::vector<LoweringDef> matmulLowerings();
std::vector<LoweringDef> normalisationLowerings();
std::vector<LoweringDef> pointwiseLowerings();
std::vector<LoweringDef> poolingLowerings();
std::vector<LoweringDef> randomLowerings();
std::vector<LoweringDef> rearrangingLowerings();
std::vector<LoweringDef> reductionLowerings();
std::vector<LoweringDef> scatterLowerings();
std::vector<LoweringDef> sortingLowerings();
std::vector<LoweringDef> viewLowerings();

}  // namespace pith::compiler
