// Each compiled call of a program is compared with its twin in eager.
#include <gmock/gmock.h>

#include "tests/support/planted_backends.h"

namespace pith {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string inputText(const std::string& name) {
  return readFile(projectFile("tests/cli/inputs/" + name));
}

// "function, call: value"
std::vector<std::string> failuresOf(const ProgramRun& run) {
  std::vector<std::string> failures;
  const nlohmann::json reply = run.json();
  for (const nlohmann::json& it : reply.at("failures")) {
    const std::string source = it["source"];
    failures.push_back(source.substr(0, source.find(' ')) + ", " + it["call"].dump() + ": " +
                       (it["value"].is_null() ? it["message"] : it["value"]).get<std::string>());
  }
  return failures;
}

class Twin : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(, Twin, testing::Values("--twin=fork", "--twin=in-process"),
                         [](const auto& it) { return it.index == 0 ? "Fork" : "InProcess"; });

TEST_P(Twin, NamesTheCallAndTheValueOfEachKindOfDifference) {
  const ProgramRun run =
      capture(Workspace(), {"--accuracy", GetParam()}, inputText("wrong_calls.py"));
  ASSERT_EQ(run.code, 1) << run.errors;
  EXPECT_THAT(
      failuresOf(run),
      ElementsAre("later_result, 3: the result", "lost_write, 1: x", "alias, 1: the result",
                  "lost_error, 1: the result", "extra_draw, 1: the state of Python's generator",
                  "view_of_values, 1: the result[0]", "class_state, 1: Meter.last",
                  "global_state, 1: global TOTAL", "gradient, 1: the gradient of w",
                  AllOf(StartsWith("second_derivative, 1: "), HasSubstr("double backward"))));
}

TEST_P(Twin, JudgesWhatACallOnlyPrintsLogsWritesSavesOrQueues) {
  const bool forks = GetParam() == std::string("--twin=fork");
  const auto withError = [&](const char* size) {
    const Workspace here;
    return here.pith({"capture", "--json", "--accuracy", GetParam(), "--", currentPython(),
                      projectFile("tests/cli/inputs/wrong_output.py"), size, forks ? "fork" : ""});
  };
  std::vector<std::string> expected = {"prints, 1: value 1 in what it prints",
                                       "formats, 1: value 1 in what it prints to stderr",

                                       "logs, 1: value 1 in what it logs",
                                       "writes, 1: value 1 in what it writes to log.txt",
                                       "appends, 1: value 1 in what it writes to table.csv",
                                       "saves, 1: item 1 of what it saves['sines']",
                                       "saves_array, 1: what it writes to sines.npy"};
  if (forks) expected.emplace_back("queues, 1: item 1 of what it puts in global results");
  const ProgramRun wrong = withError("0.5");
  EXPECT_EQ(failuresOf(wrong), expected);
  EXPECT_THAT(wrong.errors, HasSubstr("what it prints is 'too large', but eager has none"));
  const ProgramRun rounding = withError("1e-7");
  EXPECT_EQ(rounding.code, 0) << rounding.errors;
}

void expectNoTrace(const char* twin, const std::string& python) {
  const Workspace plain, watched;
  const Exit expected = plain.run(python, {plain.write("train.py", inputText("effects.py"))});
  ASSERT_EQ(expected.code, 0) << expected.errors;
  const ProgramRun run = watched.pith({"capture", "--accuracy", twin, "--", python,
                                       watched.write("train.py", inputText("effects.py"))});
  EXPECT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(
      run.output,
      expected.output +
          "No call differs from eager: checked 5 of 5 compiled calls, and 3 backward passes.\n");
  for (const char* file : {"open.txt", "appended.txt"})
    EXPECT_EQ(watched.read(file), plain.read(file)) << file;
}

TEST_P(Twin, LeavesNoTrace) { expectNoTrace(GetParam(), currentPython()); }

TEST_P(Twin, LeavesNoTraceUnderAnOldPyTorch) { expectNoTrace(GetParam(), oldPython()); }

TEST(Twins, WhatCannotBeRunTwiceIsNamedAndIsNoPass) {
  const Workspace here;
  here.write("victim", "");
  const ProgramRun run = capture(here, {"--accuracy", "--twin=in-process"}, R"(
import os, threading, torch
compiled = torch.compile(backend='eager')

@compiled
def removes(x):
    os.remove('victim')
    return x + 1

@compiled
def reads_on(x, batches):
    return x + next(batches)

x = torch.ones(2)
removes(x)
reads_on(x, (number for number in range(3)))

go_on = threading.Event()
threading.Thread(target=lambda: go_on.wait() and x.add_(1)).start()
compiled(lambda x: x + 1)(x)
go_on.set()
)");
  EXPECT_EQ(run.code, 125);
  EXPECT_THAT(run.errors, AllOf(HasSubstr("exited with status 0"), HasSubstr("os.remove"),
                                HasSubstr("it uses batches, a generator"),
                                HasSubstr("another thread can use x")));
}

// A planted fault, in one late call.
constexpr const char* kLongRun = R"(
import torch
step = 0
f = torch.compile(lambda x: x + 1, backend=lambda graph, _: lambda x: [graph(x)[0] + (step == 89)])
for step in range(100):
    f(torch.ones(2))
)";

TEST(Twins, ASampleOfTheCallsIsCheckedUnlessAllAreAskedFor) {
  const nlohmann::json calls = capture(Workspace(), {"--accuracy"}, kLongRun).json().at("calls");
  EXPECT_EQ(calls["made"], 100);
  EXPECT_THAT(calls["checked"], AllOf(testing::Ge(3), testing::Le(60)));
  EXPECT_THAT(failuresOf(capture(Workspace(), {"--accuracy", "--all-calls"}, kLongRun)),
              ElementsAre("<lambda>, 90: the result"));
}

TEST(Twins, DropoutDoesNotExcuseASmallError) {
  const ProgramRun run = capture(Workspace(), {"--accuracy"}, R"(
import torch

def planted(graph, examples):
    compiled = torch._dynamo.lookup_backend('inductor')(graph, examples)
    return lambda x: [compiled(x)[0] + 1e-3]

torch.manual_seed(0)
torch.compile(torch.nn.Dropout(), backend=planted)(torch.rand(64) + 1)
)");
  EXPECT_THAT(failuresOf(run), ElementsAre(HasSubstr("1: the result"))) << run.errors;
}

TEST(Twins, RanksCheckTheirCollectivesInStep) {
  const Workspace here;
  const ProgramRun run =
      here.pith({"capture", "--accuracy", "--backend", "torch:aot_eager", "--", currentPython(),
                 "-m", "torch.distributed.run", "--nproc-per-node=2", "--rdzv-backend=c10d",
                 "--rdzv-endpoint=127.0.0.1:0", projectFile("corpus/programs/healthy/ddp.py")});
  EXPECT_EQ(run.code, 0) << run.errors;
  EXPECT_THAT(run.output, HasSubstr("checked 8 of 8 compiled calls, and 4 backward passes"));
}

TEST(Twins, ARealBugIsLaidAtTheDoorOfItsLayer) {
  for (const auto& [name, layer] :
       {std::pair("jigsaw-pretrain", "Dynamo"), {"mixed-precision-head", "AOTAutograd"}}) {
    const ProgramRun run =
        capture(Workspace(), {"--accuracy", "--backend", "torch:aot_eager"},
                readFile(projectFile("corpus/programs/" + std::string(name) + "/program.py")));
    ASSERT_EQ(run.code, 1) << run.errors;
    EXPECT_EQ(run.json()["failures"].at(0)["stage"], layer) << name;
  }
}

TEST(Twins, AnExportedModuleIsComparedWithItsOriginalAfterSavingAndLoading) {
  // A planted difference: `Jumpy` can tell that it is being traced.
  const ProgramRun run = capture(Workspace(), {"--accuracy"}, R"(
import torch

class Jumpy(torch.nn.Module):
    def forward(self, x):
        return x + type(x).__name__.count('Fake')

torch.export.save(torch.export.export(torch.nn.Linear(2, 2), (torch.ones(2),)), 'healthy.pt2')
torch.export.load('healthy.pt2').module()(torch.randn(2))
torch.export.export(Jumpy(), (torch.ones(2),), strict=False)
)");
  ASSERT_EQ(run.code, 1) << run.errors;
  ASSERT_EQ(run.json()["failures"].size(), 1);
  EXPECT_EQ(run.json()["failures"][0]["stage"], "export");
  EXPECT_EQ(run.json()["calls"]["checked"], 3);
}

TEST(Twins, ASettingReachesTheProgramAndItsGraphsNeedNoInterpreterAfterwards) {
  const Workspace here;
  const ProgramRun run = capture(here, {"--set", "cpp.inject_relu_bug_TESTING_ONLY=compile_error"},
                                 "import torch\ntorch.compile(lambda x: x.relu())(torch.ones(2))");
  ASSERT_EQ(run.code, 1) << run.errors;
  const Exit again = here.run(
      "env", {"-u", "PITH_PYTHON", PITH_PROGRAM, "check", run.json()["failures"].at(0)["file"]});
  EXPECT_EQ(again.code, 1) << again.errors;
}

}  // namespace
}  // namespace pith
