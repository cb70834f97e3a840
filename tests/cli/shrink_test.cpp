// How `pith shrink` fits people's habits.
#include <gmock/gmock.h>

#include <csignal>
#include "tests/support/program.h"

namespace pith {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kChain = R"(pith 1
x = input f32[6,50]
a = aten.tanh.default(x)
b = aten.mul.Tensor(a, x)
c = aten.sin.default(b)
s = aten.sum.dim_IntList(c, [1])
e = aten.exp.default(s)
return e
)";

// Sends a signal to the pith that runs it, on its eighth run.
std::string interruptingTest(const std::string& signal) {
  return "echo >> runs; if test $(wc -l < runs) = 8; then kill -" + signal +
         " $(cat pid); sleep 9; fi; grep -q tanh";
}

ProgramRun shrinkWith(const Workspace& here, const std::string& test) {
  return {here.run("sh", {"-c", "echo $$ > pid; exec \"$@\"", "sh", PITH_PROGRAM, "shrink",
                          here.write("case", kChain), "--test", test, "-o", "out", "--json"})};
}

TEST(Shrink, AnyCommandCanBeTheTest) {
  const Workspace here;
  const ProgramRun run = shrinkWith(here, "grep -q '^pith 1' \"$1\" && grep -q sin \"$1\"");
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["after"]["nodes"], 1);
  EXPECT_EQ(shrinkWith(here, "false").code, 1);
  EXPECT_EQ(shrinkWith(here, "./no-such-script").code, 125);
}

TEST(Shrink, ACommandThatIsKilledHasGivenNoAnswer) {
  const Workspace here;
  EXPECT_EQ(shrinkWith(here, "kill -9 $$ #").code, 125);
  ASSERT_EQ(shrinkWith(here, R"(grep -q sin "$1" || exit 1; grep -q tanh "$1" || exit 137)").code,
            0);
  EXPECT_THAT(here.read("out/report.md"), AllOf(HasSubstr("(`aten.sin.default`): it passes"),
                                                Not(HasSubstr("(`aten.tanh.default`): it passes")),
                                                Not(HasSubstr("back end:"))));
}

TEST(Shrink, TheResultsFolderStandsForItsCase) {
  const Workspace here;
  here.write("case", "pith 1\nx = input f32[37]\ny = aten.sum.default(x)\nreturn y\n");
  ASSERT_EQ(here.pith({"shrink", "case", "--inject", "sum-drops-tail", "-o", "all/out"}).code, 0);
  for (const char* folder : {"all/out", "all"})
    EXPECT_EQ(here.pith({"check", folder, "--json"}).json()["planted"], "sum-drops-tail") << folder;
  here.write("later/case.pith", "pith 99\n");
  EXPECT_THAT(here.pith({"check", "later"}).errors, HasSubstr("version 99"));
}

TEST(Shrink, ACommandGetsAScriptIfAScriptCameIn) {
  const ProgramRun run = Workspace().pith({"shrink", projectFile("corpus/models/session_ranker.py"),
                                           "--test", "grep -q torch.ops.aten.relu", "--json"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["after"]["nodes"], 1);
}

TEST(Shrink, CtrlCLeavesAConfirmedResult) {
  const Workspace here;
  const ProgramRun run = shrinkWith(here, interruptingTest("INT"));
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_LT(run.json().at("after").at("nodes"), 5);
  EXPECT_THAT(here.read("out/report.md"),
              AllOf(HasSubstr("stopped early"), HasSubstr("fails the same way")));
}

TEST(Shrink, AKilledSearchLeavesItsBestCaseAndResumes) {
  const Workspace here;
  ASSERT_EQ(shrinkWith(here, interruptingTest("KILL")).signal, SIGKILL);
  EXPECT_THAT(here.read("out/case.pith"), AllOf(HasSubstr("tanh"), Not(HasSubstr("exp"))));

  const ProgramRun resumed = shrinkWith(here, interruptingTest("KILL"));
  ASSERT_EQ(resumed.code, 0) << resumed.errors;
  EXPECT_THAT(resumed.errors, HasSubstr("resuming"));
  EXPECT_THAT(shrinkWith(here, interruptingTest("KILL")).errors, Not(HasSubstr("resuming")));
}

TEST(Shrink, NeverReplacesTheUsersFilesOrItsOwnInput) {
  const Workspace here;
  const auto into = [&](const std::string& file, const std::string& folder) {
    return here.pith({"shrink", file, "--test", "grep -q sin", "-o", folder}).code;
  };
  EXPECT_EQ(into(here.write("case.pith", kChain), "."), 2);
  EXPECT_EQ(here.read("case.pith"), kChain);
  EXPECT_EQ(into("case.pith", "out"), 0);
  EXPECT_EQ(into("case.pith", "out"), 0);
  EXPECT_EQ(into("./out/case.pith", "out"), 2);
  EXPECT_EQ(into("out", "out/"), 2);
  here.write("mine/imports/ops.py", "");
  EXPECT_EQ(into("case.pith", "mine"), 2);
}

TEST(Shrink, AFailureThatNeverComesBackTeachesNothing) {
  const Workspace here;
  EXPECT_EQ(shrinkWith(here, "test ! -e once && touch once && true").code, 125);
  EXPECT_THAT(here.read("out/report.md"), AllOf(HasSubstr("0 of"), Not(HasSubstr("It needs"))));
}

TEST(Shrink, TheReportsCommandHasTheFlagsThatTheFailureNeeds) {
  const Workspace here;
  ASSERT_EQ(here.pith({"shrink", here.write("case", kChain), "--inject", "sum-drops-tail", "--atol",
                       "0.25", "-o", "out"})
                .code,
            0);
  EXPECT_THAT(here.read("out/report.md"), HasSubstr("pith check case.pith --atol 0.25"));
}

TEST(Shrink, PassesCanBeChosen) {
  const Workspace here;
  const auto after = [&](const std::string& flag, const std::string& passes) {
    return here.pith({"shrink", here.write("case", kChain), "--inject", "sum-drops-tail", flag,
                      passes, "--json"});
  };
  EXPECT_EQ(after("--passes", "shrink-shapes").json()["after"]["nodes"], 5);
  EXPECT_EQ(after("--skip", "shrink-shapes").json()["after"],
            (nlohmann::json{{"nodes", 1}, {"input_bytes", 1200}, {"times_called", 1}}));
  const ProgramRun unknown = after("--skip", "cut");
  EXPECT_EQ(unknown.code, 2);
  EXPECT_THAT(unknown.errors, HasSubstr("cut-nodes"));
}

TEST(Shrink, AnswersToPyTorchsSpelling) {
  const Workspace here;
  const auto minify = [&](const std::string& text) {
    return here.pith({"minify", here.write("case", kChain), "--inject", "sum-drops-tail",
                      "--strict-accuracy", "--no-isolate", "--no-save-dir", "--check-str", text,
                      "-o", "out"});
  };
  EXPECT_EQ(minify("output 0").code, 0);
  EXPECT_THAT(here.read("out/report.md"),
              AllOf(HasSubstr("It needs a length of"), HasSubstr("nearest passing case")));
  EXPECT_EQ(here.pith({"check", "out/passing.pith"}).code, 0);
  EXPECT_EQ(minify("KeyError").code, 1);
}

}  // namespace
}  // namespace pith
