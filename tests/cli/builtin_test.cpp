// The program as a user runs it, on its own back ends.
#include <gmock/gmock.h>

#include "core/formats/safetensors/safetensors.h"
#include "tests/support/program.h"

namespace pith {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kSmall = R"(pith 1
x = input f32[2,3] = [1, -2, 3, -4, 5, -6]
n = input 3
r = aten.relu.default(x)
s = aten.sum.dim_IntList(r, [1])
return None, s, n
)";

TEST(Cli, ShrinksTheDemoModelToItsPlantedFault) {
  const Workspace here;
  const ProgramRun run =
      here.pith({"shrink", projectFile("corpus/models/session_ranker.py"), "--backend", "cpu",
                 "--inject", "fused-relu-sum", "-o", "out", "--json"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_GE(run.json()["before"]["nodes"], 100);
  EXPECT_EQ(run.json()["after"]["nodes"], 2);
  EXPECT_EQ(run.json()["planted"], "fused-relu-sum");
  EXPECT_THAT(run.errors,
              testing::ContainsRegex("2 calls, .* of inputs \\| [0-9]+ tests \\| [0-9.]+ s"));
  for (const char* file : {"out/report.md", "out/repro.py", "out/standalone.py"})
    EXPECT_THAT(here.read(file), HasSubstr("planted"));

  const ProgramRun again = here.pith({"check", "out/case.pith", "--json"});
  EXPECT_EQ(again.code, 1);
  EXPECT_EQ(again.json()["kind"], "mismatch");
  EXPECT_EQ(again.json()["signature"], run.json()["signature"]);

  const nlohmann::json runs = here.pith({"runs", "--json"}).json()["runs"];
  ASSERT_EQ(runs.size(), 2);
  EXPECT_EQ(runs[0]["command"], "check");
  EXPECT_EQ(runs[1]["results"][0]["steps"].back()["nodes"], 2);
  EXPECT_THAT(here.pith({"show", "1"}).output,
              AllOf(HasSubstr("planted"), HasSubstr("aten.relu.default")));
}

TEST(Cli, ShrinkSaysWhenNothingFails) {
  const Workspace here;
  const ProgramRun run = here.pith({"shrink", here.write("case", kSmall)});
  EXPECT_EQ(run.code, 1);
  EXPECT_THAT(run.output, HasSubstr("nothing fails"));
  EXPECT_FALSE(pathExists(here.path("pith-result")));
}

TEST(Cli, ShrinkDoesNotOverwriteTheUsersScript) {
  const Workspace here;
  EXPECT_EQ(
      here.pith({"shrink", here.write("repro.py", kSmall), "--inject", "fused-relu-sum", "-o", "."})
          .code,
      2);
  EXPECT_EQ(here.read("repro.py"), kSmall);
}

TEST(Cli, OpsListsWhereEachRuns) {
  EXPECT_THAT(Workspace().pith({"ops"}).output,
              HasSubstr("ref cpu cuda cuda-sim  aten.add.Tensor\n"));
}

TEST(Cli, ASpentTimeLimitStillLeavesAConfirmedResult) {
  const Workspace here;
  const ProgramRun run =
      here.pith({"shrink", projectFile("corpus/models/session_ranker.py"), "--backend", "cpu",
                 "--inject", "fused-relu-sum", "--time-limit", "0", "--json"});
  EXPECT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json().at("after"), run.json().at("before"));
  EXPECT_THAT(here.read("pith-result/report.md"), HasSubstr("stopped early"));
}

TEST(Cli, RunSavesInputsByNameAndOutputsByPosition) {
  const Workspace here;
  ASSERT_EQ(
      here.pith({"run", here.write("case", kSmall), "--save-inputs", "in", "--save-outputs", "out"})
          .code,
      0);
  std::map<std::string, std::vector<double>> saved;
  for (const char* file : {"in", "out"})
    for (const NamedTensor& named : readSafetensors(here.path(file)))
      saved[named.name] = named.tensor.values<double>();
  EXPECT_EQ(saved,
            (decltype(saved){{"x", {1, -2, 3, -4, 5, -6}}, {"n", {3}}, {"1", {4, 5}}, {"2", {3}}}));
}

TEST(Cli, BadFilesExitTwoWithAPlaceAndAHint) {
  const Workspace here;
  const std::pair<std::string, std::string> files[] = {
      {"absent.py", "absent.py: error"},
      {here.write("empty.py", ""), "empty.py"},
      {here.write("prose.txt", "It crashed again today.\n"), "prose.txt"},
      {here.write("broken.pith", "pith 1\nx = input f32[2]\ny = aten.neg.default(z)\nreturn y\n"),
       "broken.pith:3:"}};
  for (const auto& [file, place] : files) {
    for (const char* command : {"info", "check", "shrink", "run"}) {
      const ProgramRun run = here.pith({command, file});
      EXPECT_EQ(run.code, 2) << command << " " << file;
      EXPECT_THAT(run.errors, AllOf(HasSubstr(place), HasSubstr("hint: ")));
    }
  }
}

TEST(Cli, BadUsageExitsTwo) {
  const Workspace here;
  here.write("case", kSmall);
  const std::vector<std::string> mistakes[] = {{"--backend", "gpu"},
                                               {"--inject", "nothing"},
                                               {"--graph", "2"},
                                               {"--timeout", "-1"},
                                               {"--set", "what=1"},
                                               {"--env", "NAME"},
                                               {"--memory", "lots"},
                                               {"--frobnicate"},
                                               {"--backend", "ref", "--inject", "fused-relu-sum"}};
  for (std::vector<std::string> args : mistakes) {
    args.insert(args.begin(), {"check", "case"});
    const ProgramRun run = here.pith(args);
    EXPECT_EQ(run.code, 2) << args[2];
    EXPECT_THAT(run.errors, HasSubstr("hint: "));
  }
}

TEST(Cli, WhatCannotBeTestedExits125) {
  const Workspace here;
  const ProgramRun unknown = here.pith(
      {"check",
       here.write("custom", "pith 1\nx = input f32[2]\ny = mylib.f.default(x)\nreturn y\n"),
       "--json"});
  EXPECT_EQ(unknown.code, 125);
  EXPECT_EQ(unknown.json()["status"], "unsupported");
  EXPECT_THAT(unknown.errors, HasSubstr("mylib.f.default"));

  const ProgramRun invalid = here.pith(
      {"check",
       here.write("bad", "pith 1\nx = input f32[2,3]\ny = aten.mm.default(x, x)\nreturn y\n"),
       "--json"});
  EXPECT_EQ(invalid.code, 125);
  EXPECT_EQ(invalid.json()["status"], "invalid");
}

TEST(Cli, RunningOutOfMemoryIsNotTakenForABug) {
  const Workspace here;
  here.write("large", "pith 1\nx = aten.full.default([1000000000], 1.0)\nreturn x\n");
  const ProgramRun run = here.pith({"check", "large", "--memory", "1G"});
  EXPECT_EQ(run.code, 125);
  EXPECT_THAT(run.errors, HasSubstr("memory"));
}

TEST(Cli, CompileEmitsAStage) {
  const Workspace here;
  here.write("case", kSmall);
  EXPECT_THAT(here.pith({"compile", "case", "--emit", "prims"}).output, HasSubstr("reduce add"));
  EXPECT_THAT(here.pith({"compile", "case", "--emit", "llvm"}).output,
              HasSubstr("define i32 @kernel0"));
  EXPECT_EQ(here.pith({"compile", "case", "--json"}).json()["kernels"], 1);
}

TEST(Cli, CompileShowsEachStretchOfAGraphThatDependsOnData) {
  const Workspace here;
  here.write("case", R"(x = input f32[4] = [1, 2, 3, 4]
    total = aten.sum.default(x)
    factor = aten.item.default(total)
    y = aten.exp.default(x)
    z = aten.mul.Tensor(y, factor)
    return z)");
  EXPECT_THAT(here.pith({"compile", "case", "--emit", "prims"}).output,
              testing::AllOf(HasSubstr("reduce add"), HasSubstr("exp")));
  EXPECT_EQ(here.pith({"compile", "case", "--json"}).json()["kernels"], 2);
}

TEST(Cli, InfoReadsStandardInput) {
  const Workspace here;
  here.write("case", kSmall);
  const Exit exit = here.run("sh", {"-c", "\"$0\" info - --json <case", PITH_PROGRAM});
  const nlohmann::json graph = nlohmann::json::parse(exit.output)["graphs"][0];
  EXPECT_THAT(
      (std::vector<int>{graph["nodes"], graph["inputs"], graph["input_bytes"], graph["outputs"]}),
      ElementsAre(2, 2, 24, 3));
}

}  // namespace
}  // namespace pith
