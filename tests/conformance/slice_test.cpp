#include <gtest/gtest.h>

#include "bench/conformance/survey.h"
#include "core/support/files.h"

namespace pith {
namespace {

TEST(Conformance, ASliceOfOpInfoDisagreesWithEagerOnlyForKnownReasons) {
  const std::string python = environmentVariable("PITH_TEST_PYTHON");
  ASSERT_NE(python, "") << "set PITH_TEST_PYTHON to an interpreter with torch and expecttest";
  const ScratchFolder folder;

  recordOpInfo(python, folder.file("records"), {.seed = 1, .share = 0.03, .limit = 3});

  for (const char* backend : {"ref", "cpu"}) {
    const Survey found = survey(folder.file("records"), backend);
    EXPECT_GT(found.overloads, 100);
    for (const auto& [call, difference, reason] : found.disagreements)
      EXPECT_NE(reason, "") << backend << ": " << call << ": " << difference;
  }
}

}  // namespace
}  // namespace pith
