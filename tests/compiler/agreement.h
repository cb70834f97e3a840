#pragma once

#include <gtest/gtest.h>

#include <string>

#include "compiler/pipeline.h"
#include "core/compare/verdict.h"

namespace pith::compiler {

// Runs compiled code and the reference on the case's inputs, and applies the strict rule.
Verdict compareWithReference(const Case& subject, Executable& compiled);

// Holds with every rewrite allowed, with none, and with a few seeded random subsets.
testing::AssertionResult compilesRight(const Case& subject, int randomGates = 3);

testing::AssertionResult interpretsRight(const Case& subject,
                                         const std::string& stage = "scheduled");

Case withSetting(const Case& subject, std::string_view name, const Arg& value);

// How often the gate is asked about a rule, with every rewrite allowed.
int timesAsked(const Case& subject, std::string_view rule);
// What the compiled case needs besides its inputs and outputs.
int64_t arenaBytesOf(const Case& subject);

std::string stageText(const Case& subject, std::string_view stage);

}  // namespace pith::compiler
