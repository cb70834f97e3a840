// By what a sweep judges its rows.
#include <gmock/gmock.h>

#include "minifier/sweep/expected.h"
#include "tests/support/sweeps.h"

namespace pith {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Judging, TheRuleOfAFlagReplacesThatOfTheSuite) {
  const Workspace here;
  writeSuite(here);
  here.write("loose.toml", "rule = 'torch'\ncases = ['suite/plain.pith']\n");
  const auto commandOf = [&](const std::string& run) -> std::string {
    return here.pith({"show", run, "suite/plain.pith", "--json"}).json()["command"];
  };
  here.pith({"sweep", "loose.toml"});
  EXPECT_THAT(commandOf("1"), HasSubstr("--rule torch"));
  here.pith({"sweep", "loose.toml", "--rule", "strict"});
  EXPECT_THAT(commandOf("2"), Not(HasSubstr("--rule")));
}

TEST(Judging, AWrongResultIsNewsWhereACrashOrALackOfMemoryWasExpected) {
  const SweepRow wrong{.status = RowStatus::Fail, .kind = "mismatch"};
  const SweepRow starved{.status = RowStatus::Fail, .kind = "memory"};
  EXPECT_FALSE(Expectation{"OOM"}.isMetBy(wrong));
  EXPECT_FALSE(Expectation{"fail_to_run"}.isMetBy(wrong));
  EXPECT_TRUE(Expectation{"fail_accuracy"}.isMetBy(wrong));
  EXPECT_TRUE(Expectation{"fail"}.isMetBy(wrong));
  EXPECT_TRUE(Expectation{"OOM"}.isMetBy(starved));
  EXPECT_FALSE(Expectation{"fail_accuracy"}.isMetBy(starved));
}

TEST(Judging, APassThatComparedNothingSaysSo) {
  const Workspace here;
  here.write("suite/noise.pith", "pith 1\ny = aten.rand.default([4])\nreturn y\n");
  const ProgramRun run = here.pith({"sweep", "suite", "--backend", "cpu", "--against",
                                    "torch:eager", "--python", currentPython()});
  EXPECT_EQ(run.code, 0) << run.errors;
  EXPECT_THAT(here.pith({"show", "1"}).output, HasSubstr("not compared"));
}

}  // namespace
}  // namespace pith
