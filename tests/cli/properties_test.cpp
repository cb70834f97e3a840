// The flags that choose what counts as the failure.
#include <gmock/gmock.h>

#include "tests/support/planted_backends.h"

namespace pith {
namespace {

using testing::HasSubstr;

constexpr const char* kLogOfNegative = R"(level dynamo
x = input f32[8] = uniform(1, 2)
a = aten.exp.default(x)
b = aten.neg.default(a)
c = aten.log.default(b)
d = aten.add.Tensor(c, x)
return d
)";

TEST(FailsOnNan, ShrinksToTheOpThatMakesIt) {
  const Workspace here;
  const ProgramRun run =
      onBackend(here, "shrink", "dynamo", kLogOfNegative, {"--fails-on", "nan", "-o", "out"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["kind"], "nonfinite");
  EXPECT_EQ(run.json()["after"]["nodes"], 1);
  EXPECT_THAT(here.read("out/case.pith"), HasSubstr("aten.log"));
  EXPECT_THAT(here.read("out/standalone.py"), HasSubstr("FloatingPointError"));
  EXPECT_THAT(run.json()["check_arguments"], testing::IsSupersetOf({"--fails-on", "nan"}));
}

TEST(FailsOnNan, AFiniteCasePassesAndAnUnknownWordIsRefused) {
  const Workspace here;
  here.write("case", "pith 1\nx = input f32[8]\ny = aten.neg.default(x)\nreturn y\n");
  EXPECT_EQ(here.pith({"check", "case", "--fails-on", "nan"}).code, 0);
  EXPECT_EQ(here.pith({"check", "case", "--fails-on", "nothing"}).code, 2);
}

// The interpreter takes hundreds of times as long as compiled code, far more than any noise.
TEST(SlowerThan, ShrinksToTheCallThatLosesTheTime) {
  const Workspace here;
  here.write("case", R"(pith 1
x = input f32[50000]
y = input f32[2]
a = aten.neg.default(x)
b = aten.abs.default(y)
return a, b
)");
  const ProgramRun run =
      here.pith({"shrink", "case", "--set", "interpret=loops", "--slower-than", "10", "--against",
                 "cpu", "--passes", "cut-nodes,drop-outputs", "-o", "out", "--json"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["kind"], "slow");
  EXPECT_EQ(run.json()["after"]["nodes"], 1);
  EXPECT_THAT(here.read("out/case.pith"), HasSubstr("aten.neg"));
  EXPECT_THAT(here.read("out/report.md"), HasSubstr("--slower-than 10"));
}

TEST(CorpusBugs, EachStillRaisesUnderTorchCompileAndRunsInEager) {
  const ProgramRun run = Workspace().pith({"sweep", projectFile("corpus/bugs"), "--filter",
                                           "*.pith", "--python", currentPython(), "--json"});
  const nlohmann::json rows = run.json().at("results");
  EXPECT_EQ(rows.size(), 6) << run.errors;
  for (const nlohmann::json& row : rows) EXPECT_EQ(row.at("kind"), "exception") << row.dump();
}

}  // namespace
}  // namespace pith
