// By what a sweep judges its rows.
#include <gmock/gmock.h>

#include "minifier/sweep/judging.h"
#include "minifier/sweep/tables/expected.h"
#include "tests/support/sweeps.h"

namespace pith::minifier {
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

TEST(Judging, ACaseThatWasOnlyRunIsNoPass) {
  for (const Status status : {Status::Pass, Status::Unsupported})
    EXPECT_EQ(rowOf({.status = status, .coverage = {.gap = "it draws"}}).status,
              RowStatus::Unsupported);
}

TEST(Judging, AWorseWrongResultDoesNotHideBehindAKnownOne) {
  const Workspace here;
  here.write("m/model.pith",
             "pith 1\nlevel dynamo\nx = input f32[4, 6]\na = aten.tanh.default(x)\n"
             "b = aten.exp.default(x)\nreturn a, b\n");
  here.write("e.csv", "name,accuracy,signature\nmodel.pith,fail_accuracy,[run] wrong values\n");
  here.write("worsens.py", R"(
import os, torch

@torch._dynamo.register_backend
def worsens(graph, examples):
    def run(x):
        first, second = graph(x)
        first[0, 0] *= 1.05
        return first, second * float("nan") if os.path.exists(__file__ + ".worse") else second
    return run
)");
  const auto sweep = [&] {
    return here.pith({"sweep", "m", "--backend", "torch:worsens", "--import", "worsens.py",
                      "--python", currentPython(), "--expected", "e.csv", "--json"});
  };
  const ProgramRun known = sweep();
  ASSERT_EQ(known.code, 0) << known.errors;
  const std::string bucket = columnOf(known, "bucket")["model.pith"];
  here.pith({"buckets", bucket, "--state", "known"});
  here.write("worsens.py.worse", "");
  const ProgramRun worse = sweep();
  EXPECT_EQ(worse.code, 1);
  EXPECT_THAT(columnOf(worse, "signature")["model.pith"], HasSubstr("output 1 (NaN"));
  EXPECT_EQ(worse.json()["buckets"][0]["bucket"], bucket);
  EXPECT_EQ(worse.json()["buckets"][0]["state"], "new");
  const ProgramRun diff = here.pith({"diff", "m~1", "m", "--json"});
  EXPECT_EQ(diff.json()["changed"], nlohmann::json({"model.pith"}));
  EXPECT_EQ(diff.code, 1);
}

TEST(Judging, WithNoSignatureGivenTheFailureOnRecordIsTheKnownOne) {
  const Workspace here;
  here.write("s.toml", "[[case]]\nname = 'a'\ncommand = ['sh', 'a']\nexpect = 'fail'\n");
  const auto codeAfter = [&](const std::string& script) {
    here.write("a", script);
    return here.pith({"sweep", "s.toml"}).code;
  };
  const std::string wrong = "echo cpu eval a fail_accuracy";
  const std::string crash = "kill -SEGV $$";
  EXPECT_EQ(codeAfter(wrong), 0);
  EXPECT_EQ(codeAfter(crash), 1);
  EXPECT_EQ(codeAfter(crash), 1) << "a second night does not make it known";
  EXPECT_EQ(codeAfter(wrong), 0);
  EXPECT_EQ(codeAfter(crash), 1);
  here.pith({"expect", "s", "e.csv"});
  EXPECT_EQ(codeAfter(crash), 0);
}

TEST(Judging, AFurtherFailingModelOfACommandIsNews) {
  const Workspace here;
  here.write("s.toml", "expected = 'e.csv'\n[[case]]\nname = 'all'\ncommand = ['cat', 'log']\n");
  here.write("log", "cpu eval a fail_accuracy\ncpu eval b pass\n");
  here.pith({"sweep", "s.toml"});
  here.pith({"expect", "s", "e.csv"});
  EXPECT_EQ(here.pith({"sweep", "s.toml"}).code, 0);
  here.write("log", "cpu eval a fail_accuracy\ncpu eval b fail_accuracy\n");
  EXPECT_EQ(here.pith({"sweep", "s.toml"}).code, 1);
  EXPECT_EQ(here.pith({"buckets", "--json"}).json()["buckets"].size(), 1);
}

}  // namespace
}  // namespace pith::minifier
