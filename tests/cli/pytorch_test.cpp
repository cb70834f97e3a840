// The program against real PyTorch.
#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace pith {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr const char* kRelu = R"(pith 1
x = input f32[3,5]
a = aten.sin.default(x)
r = aten.relu.default(a)
b = aten.mul.Tensor(r, 2.0)
c = aten.add.Tensor(b, x)
return c
)";

TEST(PyTorch, ShrinksARealInductorCrash) {
  const Workspace here;
  const ProgramRun run =
      here.pith({"shrink", projectFile("tests/install/fusion.pith"), "--backend", "torch:inductor",
                 "--python", oldPython(), "-o", "out", "--json"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["after"]["nodes"], 2);
  EXPECT_THAT(run.json()["signature"].get<std::string>(),
              HasSubstr("AssertionError at _inductor/codegen/cpp.py:fuse"));

  EXPECT_THAT(here.run(oldPython(), {"out/standalone.py"}).errors,
              AllOf(HasSubstr("in fuse"), HasSubstr("AssertionError")));
  EXPECT_TRUE(here.run(currentPython(), {"out/standalone.py"}).succeeded());
  const ProgramRun fixed = here.pith({"shrink", "out/case.pith", "--python", currentPython()});
  EXPECT_EQ(fixed.code, 1);
  EXPECT_THAT(fixed.output, HasSubstr("nothing fails"));
}

// 2.3.0 fuses the gather into the scatter. Without the gather, or with one row, what is left of
// this graph is another bug, which 2.14.1 still has.
TEST(PyTorch, AWrongResultDoesNotDriftIntoARelatedBug) {
  const Workspace here;
  here.write("case", R"(pith 1
table = input f32[3,2]
i = input i64[2] = [1, 1]
rows = aten.index.Tensor(table, [i])
twice = aten.add.Tensor(rows, rows)
put = aten.index_put.default(table, [i], twice)
back = aten.copy_.default(table, put)
return
)");
  const ProgramRun run = here.pith(
      {"shrink", "case", "--backend", "torch:inductor", "--python", oldPython(), "-o", "out"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_TRUE(here.run(currentPython(), {"out/standalone.py"}).succeeded()) << run.output;
}

TEST(PyTorch, ShrinksAWrongResultPlantedInInductor) {
  const Workspace here;
  const ProgramRun run =
      here.pith({"shrink", here.write("case", kRelu), "--backend", "torch:inductor", "--python",
                 currentPython(), "--set", "cpp.inject_relu_bug_TESTING_ONLY=accuracy", "--set",
                 "max_fusion_size=63", "-o", "out", "--json"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["kind"], "mismatch");
  EXPECT_EQ(run.json()["after"]["nodes"], 1);
  EXPECT_THAT(here.read("out/case.pith"),
              AllOf(HasSubstr("inject_relu_bug"), testing::Not(HasSubstr("max_fusion_size"))));
}

TEST(PyTorch, AWorkerLooksForEachPrecompiledHeaderOnce) {
  const Workspace here;
  here.write("spy.py", R"(import os, sys
from torch._inductor import codecache

find, log = codecache._precompile_header, os.path.abspath("lookups")

def spy(*args, **kwargs):
    if sys.argv[0].endswith("pith_worker.py"):
        with open(log, "a") as file:
            print(os.getppid(), hash(repr((args, kwargs))), file=file)
    return find(*args, **kwargs)

codecache._precompile_header = spy
)");
  const ProgramRun run =
      here.pith({"shrink", here.write("case", kRelu), "--backend", "torch:inductor", "--python",
                 currentPython(), "--set", "cpp.inject_relu_bug_TESTING_ONLY=accuracy", "--import",
                 "spy.py", "--passes", "cut-nodes", "-j", "1", "-o", "out"});
  ASSERT_EQ(run.code, 0) << run.errors;
  ASSERT_NE(here.read("lookups"), "");
  EXPECT_EQ(here.run("sh", {"-c", "sort lookups | uniq -d"}).output, "");
}

TEST(PyTorch, AnInterpreterWithoutTorchExits125) {
  const Workspace here;
  // -S hides site-packages, where torch is.
  here.write("bare", "#!/bin/sh\nexec '" + currentPython() + "' -S \"$@\"\n");
  here.run("chmod", {"+x", "bare"});
  here.write("case", kRelu);
  const ProgramRun run =
      here.pith({"shrink", "case", "--backend", "torch:inductor", "--python", "./bare"});
  EXPECT_EQ(run.code, 125);
  EXPECT_THAT(run.errors, AllOf(HasSubstr("No module named 'torch'"), HasSubstr("--python")));
  EXPECT_FALSE(pathExists(here.path("pith-result")));
  EXPECT_EQ(
      here.pith({"check", "case", "--backend", "torch:inductor", "--python", "./absent"}).code,
      125);
}

TEST(PyTorch, WhatEagerRejectsIsInvalid) {
  const Workspace here;
  here.write("case", "pith 1\nx = input f32[2,3]\ny = aten.mm.default(x, x)\nreturn y\n");
  const ProgramRun run = here.pith(
      {"check", "case", "--backend", "torch:inductor", "--python", currentPython(), "--json"});
  EXPECT_EQ(run.code, 125);
  EXPECT_EQ(run.json()["status"], "invalid");
}

// Eager clamps such an index, and Inductor reads whatever lies there.
TEST(PyTorch, AnUnmaskedIndexOutOfRangeIsNoWrongResult) {
  const Workspace here;
  const auto check = [&](const std::string& mask, const std::string& indices) {
    here.write("case", "pith 1\nx = input f32[3,2]\nmask = input b8[2] = " + mask +
                           "\ni = input i64[2] = " + indices +
                           "\ny = aten._unsafe_masked_index.default(x, mask, [i, i], 1.0)\n"
                           "return y\n");
    return here.pith({"check", "case", "--backend", "torch:inductor", "--python", currentPython()});
  };
  EXPECT_EQ(check("[1, 0]", "[1, 2]").code, 0);
  for (const char* indices : {"[1, 2]", "[1, -1]"}) {
    const ProgramRun run = check("[1, 1]", indices);
    EXPECT_EQ(run.code, 125);
    EXPECT_THAT(run.output + run.errors, HasSubstr("out of range where its mask is true"));
  }
}

TEST(PyTorch, RandomOrUnwrittenElementsAreNoWrongResult) {
  const Workspace here;
  for (const char* call : {"aten.rand_like.default(x)", "aten.empty.memory_format([50])"}) {
    here.write("case", std::string("pith 1\nx = input f32[50]\nr = ") + call +
                           "\ny = aten.add.Tensor(x, r)\nreturn y\n");
    const ProgramRun run =
        here.pith({"check", "case", "--backend", "torch:inductor", "--python", currentPython()});
    EXPECT_EQ(run.code, 0) << run.output << run.errors;
  }
}

// A custom op, and a back end that dies, hangs or raises on graphs that hold it.
constexpr const char* kPlugIn = R"(
import os, signal, time, torch

@torch.library.custom_op("mylib::twice", mutates_args=())
def twice(x: torch.Tensor) -> torch.Tensor:
    return x * 2

twice.register_fake(torch.empty_like)

@torch._dynamo.register_backend
def planted(graph, inputs):
    if "twice" in graph.code and os.environ["PLANTED"] == "signal":
        os.kill(os.getpid(), signal.SIGSEGV)
    if "twice" in graph.code and os.environ["PLANTED"] == "hang":
        time.sleep(1000)
    return graph.forward
)";

constexpr const char* kCustom = R"(pith 1
x = input f32[3,5]
a = aten.neg.default(x)
b = mylib.twice.default(a)
c = aten.exp.default(b)
return c
)";

TEST(PyTorch, AGraphWithAnUnknownOpShrinksToASignal) {
  const Workspace here;
  const ProgramRun run =
      here.pith({"shrink", here.write("case", kCustom), "--backend", "torch:planted", "--python",
                 currentPython(), "--import", here.write("plug_in.py", kPlugIn), "--env",
                 "PLANTED=signal", "--json"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["kind"], "signal");
  EXPECT_EQ(run.json()["after"]["nodes"], 1);
}

TEST(PyTorch, AStandaloneScriptThatWritesToAConstantPassesWithNoBug) {
  const Workspace here;
  here.write("case", R"(pith 1
level dynamo
backend 'torch:aot_eager'
grad True
layer 'fc' = Linear(2, 2)
x = input f32[2] grad = [1, 2]
count = attribute 'count' f32[2] = [0, 0]
more = method add_(count, 1)
h = module fc(x)
y = operator.add(h, more)
return y
)");
  ASSERT_EQ(here.pith({"convert", "case", "--to", "standalone", "-o", "s.py"}).code, 0);
  const Exit run = here.run(currentPython(), {"s.py"});
  EXPECT_TRUE(run.succeeded()) << run.errors;
}

TEST(PyTorch, AHangIsATimeout) {
  const Workspace here;
  const ProgramRun run =
      here.pith({"check", here.write("case", kCustom), "--backend", "torch:planted", "--python",
                 currentPython(), "--import", here.write("plug_in.py", kPlugIn), "--env",
                 "PLANTED=hang", "--timeout", "15", "--json"});
  EXPECT_EQ(run.code, 1) << run.errors;
  EXPECT_EQ(run.json()["kind"], "timeout");
}

TEST(PyTorch, AMissingOpOrBackEndIsNamedWithItsCure) {
  const Workspace here;
  const ProgramRun op = here.pith({"check", here.write("custom", kCustom), "--backend",
                                   "torch:inductor", "--python", currentPython()});
  EXPECT_EQ(op.code, 125);
  EXPECT_THAT(op.errors, AllOf(HasSubstr("mylib"), HasSubstr("--import")));
  const ProgramRun backend = here.pith({"check", here.write("case", kRelu), "--backend",
                                        "torch:absent", "--python", currentPython()});
  EXPECT_EQ(backend.code, 125);
  EXPECT_THAT(backend.errors, HasSubstr("no back end named 'absent'"));
}

TEST(PyTorch, OurCompilerAgreesWithEagerOnTheDemoModel) {
  const ProgramRun run =
      Workspace().pith({"check", projectFile("corpus/models/session_ranker.py"), "--backend", "cpu",
                        "--against", "torch:eager", "--python", currentPython()});
  EXPECT_EQ(run.code, 0) << run.output << run.errors;
}

TEST(PyTorch, BenchTimesTwoBackEndsOnOneCase) {
  const Workspace here;
  const ProgramRun run =
      here.pith({"bench", projectFile("tests/install/fusion.pith"), "--backend", "cpu", "--against",
                 "torch:inductor", "--python", currentPython(), "--seconds", "0.01", "--json"});
  ASSERT_EQ(run.code, 0) << run.errors;
  for (const nlohmann::json& timing : {run.json(), run.json()["against"]}) {
    EXPECT_GT(timing["compile_seconds"], timing["run_seconds"]);
    EXPECT_GT(timing["run_seconds"], 0);
    EXPECT_TRUE(timing["peak_bytes"].is_number_integer());
  }
}

// The samples are other people's posts, so they are not part of the project.
class IssuePage : public testing::Test {
 protected:
  void SetUp() override {
    if (!pathExists(page_)) GTEST_SKIP() << "there is no ../shared/samples beside the project";
  }

  const std::string page_ = projectFile("../shared/samples/issue_page_two_repros.txt");
  const Workspace here_;
};

TEST_F(IssuePage, ShrinksFurtherThanPyTorchsMinifier) {
  const ProgramRun run = here_.pith({"shrink", page_, "--python", oldPython(), "--json"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["before"]["nodes"], 168);
  EXPECT_LE(run.json().at("after").at("nodes"), 3);
}

TEST_F(IssuePage, OurCompilerAgreesWithTheReferenceAndWithEager) {
  for (const char* reference : {"ref", "torch:eager"}) {
    const ProgramRun run = here_.pith({"check", page_, "--graph", "2", "--backend", "cpu",
                                       "--against", reference, "--python", currentPython()});
    EXPECT_EQ(run.code, 0) << run.output << run.errors;
  }
}

}  // namespace
}  // namespace pith
