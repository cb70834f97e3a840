#pragma once

#include <gtest/gtest.h>

#include "core/ir/case.h"

namespace pith::compiler {

// The names of corpus/models, sorted.
std::vector<std::string> corpusModels();
Case corpusModel(const std::string& name);

inline std::string plainName(const testing::TestParamInfo<std::string>& info) { return info.param; }

}  // namespace pith::compiler
