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

constexpr const char* kChangingCalls = R"(level dynamo
x = input f32[4, 6]
scale = input f32[6]
a = aten.mul.Tensor(x, scale)
b = aten.relu.default(a)
c = aten.sum.dim_IntList(b, [1])
return c
call { x = input f32[4, 6] }
call { scale = input f64[6] }
call { x = input f32[4, 6] }
)";

TEST(FailsOnRecompile, ShrinksToTheCallsThatDifferAndNamesTheGuard) {
  const Workspace here;
  const ProgramRun run =
      onBackend(here, "shrink", "dynamo", kChangingCalls, {"--fails-on", "recompile", "-o", "out"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["kind"], "recompile");
  EXPECT_EQ(run.json()["after"]["times_called"], 2);
  EXPECT_EQ(run.json()["after"]["nodes"], 1);
  EXPECT_THAT(messageOf(run), testing::AllOf(HasSubstr("scale"), HasSubstr("dtype mismatch")));
  EXPECT_THAT(here.read("out/standalone.py"), HasSubstr("error_on_recompile"));
}

TEST(FailsOnRecompile, CallsThatOneCompilationServesPass) {
  const Workspace here;
  const std::string once = "level dynamo\nx = input f32[4]\ny = aten.neg.default(x)\nreturn y\n";
  const auto statusOf = [&](const std::string& backend, const std::string& calls) {
    return onBackend(here, "check", backend, once + calls, {"--fails-on", "recompile"}, oldPython())
        .code;
  };
  EXPECT_EQ(statusOf("dynamo", "call { x = input f32[4] }"), 0);
  EXPECT_EQ(statusOf("dynamo", "call { x = input f32[5] }"), 1);
  EXPECT_EQ(statusOf("dynamo", ""), 125);
  EXPECT_EQ(statusOf("eager", "call { x = input f32[5] }"), 125);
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
