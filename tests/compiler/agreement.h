#pragma once

#include <gtest/gtest.h>

#include <string>

#include "compiler/pipeline.h"
#include "core/compare/verdict.h"

namespace pith {

// Runs compiled code and the reference on the case's inputs, and applies the strict rule.
Verdict compareWithReference(const Case& subject, Executable& compiled);

// Holds with every rewrite allowed, with none, and with a few seeded random subsets.
testing::AssertionResult compilesRight(const Case& subject, int randomGates = 3);

std::string stageText(const Case& subject, std::string_view stage);

}  // namespace pith
