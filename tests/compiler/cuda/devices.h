#pragma once

#include "tests/compiler/agreement.h"

namespace pith::compiler {

Case onBackend(const Case& subject, const std::string& backend);
// Empty if there is one.
std::string whyNoGpu();

// Runs on the simulator, and on a GPU where there is one.
class OnEachDevice : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override;
  static Case onDevice(const Case& subject) { return onBackend(subject, GetParam()); }
  static Case onDevice(const std::string& text);
  // It takes the rewrite, and is right with it, without it, and among random others.
  static testing::AssertionResult isRightWith(std::string_view rule, const std::string& text);
};

}  // namespace pith::compiler
