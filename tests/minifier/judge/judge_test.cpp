#include <gmock/gmock.h>

#include "tests/support/shrinking.h"

namespace pith::minifier {
namespace {

using testing::HasSubstr;

TEST(Judge, AFailureOnAnInvalidCaseIsNoFailure) {
  const Case outOfRange = parseCase(R"(
    x = input f32[4]
    i = input i64[1] = [9]
    y = aten.index.Tensor(x, [i])
    return y
  )");
  const Verdict verdict =
      Judge(builtinJudge())
          .test(outOfRange.with(Context{.backend = "cpu", .fault = "gather-segfault"}));
  EXPECT_EQ(verdict.status, Status::Invalid);
  EXPECT_THAT(verdict.summary, HasSubstr("'y'"));
}

TEST(Judge, ABrokenHarnessIsNoFailure) {
  const Verdict verdict =
      Judge({{.pith = "false"}}).test(onCpu("x = input f32[2]\ny = aten.neg.default(x)\nreturn y"));
  EXPECT_EQ(verdict.status, Status::HarnessFault);
}

}  // namespace
}  // namespace pith::minifier
