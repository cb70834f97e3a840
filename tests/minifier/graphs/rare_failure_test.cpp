#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/support/files.h"
#include "tests/support/shrinking.h"

namespace pith::minifier {
namespace {

TEST(Search, LearnsNoNeedsFromSingleRunsOfARareFailure) {
  const ScratchFolder scratch;
  JudgeOptions judge = builtinJudge();
  // Only the first case fails: once, and then not until its rate has been measured.
  judge.command = {fmt::format(R"sh(cd '{}'; test -e first || cp "$1" first
cmp -s "$1" first && echo >> runs && n=$(wc -l < runs) && test $n = 1 -o $n -gt 100)sh",
                               scratch.path()),
                   true};
  const Reduced reduced =
      shrunk(onCpu("x = input f32[5,7]\ny = aten.tanh.default(x)\nreturn y"), {}, 1, judge);
  ASSERT_EQ(reduced.firstRate.failures, 0);
  ASSERT_GT(reduced.rate.failures, 0);
  EXPECT_THAT(reduced.explanation.needs, testing::IsEmpty());
}

}  // namespace
}  // namespace pith::minifier
