#pragma once

#include <vector>

#include "core/ops/op_def.h"

namespace pith::inline core {

// One function a file. core/ops/table.cpp lists them.
std::vector<OpDef> activationOps();
std::vector<OpDef> arithmeticOps();
std::vector<OpDef> attentionOps();
std::vector<OpDef> bitwiseOps();
std::vector<OpDef> collectiveOps();
std::vector<OpDef> columnOps();
std::vector<OpDef> comparisonOps();
std::vector<OpDef> complexOps();
std::vector<OpDef> controlOps();
std::vector<OpDef> convolutionOps();
std::vector<OpDef> copyOps();
std::vector<OpDef> creationOps();
std::vector<OpDef> embeddingOps();
std::vector<OpDef> gridSamplingOps();
std::vector<OpDef> indexingOps();
std::vector<OpDef> joiningOps();
std::vector<OpDef> lossOps();
std::vector<OpDef> mathOps();
std::vector<OpDef> matmulOps();
std::vector<OpDef> normalisationOps();
std::vector<OpDef> paddingOps();
std::vector<OpDef> poolingOps();
std::vector<OpDef> pythonOps();
std::vector<OpDef> randomOps();
std::vector<OpDef> rearrangingOps();
std::vector<OpDef> reductionOps();
std::vector<OpDef> rescalingOps();
std::vector<OpDef> scatterOps();
std::vector<OpDef> selectionOps();
std::vector<OpDef> softmaxOps();
std::vector<OpDef> sortingOps();
std::vector<OpDef> upsamplingOps();
std::vector<OpDef> viewOps();

}  // namespace pith::inline core
