// What makes a shrink under PyTorch quick, and must not change its answer.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/support/files.h"
#include "tests/support/program.h"

namespace pith {
namespace {

using testing::HasSubstr;

// Products part the pointwise ops, so each layer is a kernel of its own.
std::string layersWithOneRelu() {
  constexpr std::array kOps = {"sin", "cos", "tanh", "relu", "atan", "sigmoid", "erf", "neg"};
  std::string text = "pith 1\nlevel aot\nv0 = input f32[3,5]\nw = input f32[5,5]\n";
  for (size_t i = 0; i < kOps.size(); ++i) {
    text += fmt::format("m{0} = aten.mm.default(v{0}, w)\nv{1} = aten.{2}.default(m{0})\n", i,
                        i + 1, kOps[i]);
  }
  return text + fmt::format("return v{}\n", kOps.size());
}

ProgramRun shrinkUnder(const Workspace& here, std::vector<std::string> variables,
                       const std::string& python, const std::vector<std::string>& flags) {
  variables.insert(variables.end(),
                   {PITH_PROGRAM, "shrink", here.write("case", layersWithOneRelu()), "--backend",
                    "torch:inductor", "--python", python, "-o", "out", "--json"});
  variables.insert(variables.end(), flags.begin(), flags.end());
  return {here.run("env", variables)};
}

TEST(Shortcuts, AWrongResultIsFoundInTheBuffersOfOneBuild) {
  const Workspace here;
  const ProgramRun run =
      shrinkUnder(here, {"TORCHINDUCTOR_CACHE_DIR=" + here.path("cache")}, oldPython(),
                  {"--set", "cpp.inject_relu_bug_TESTING_ONLY=accuracy", "--passes", "cut-nodes"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["steps"][0]["nodes"], 1);
  EXPECT_THAT(here.read("out/case.pith"), HasSubstr("aten.relu"));

  // The eight kernels are in one library, which Inductor would not take for its own.
  const auto linesOf = [&](const std::string& command) {
    return here.run("sh", {"-c", command + " | wc -l"}).output;
  };
  EXPECT_EQ(linesOf("find cache -name '*.so.batch'"), "8\n");
  EXPECT_EQ(linesOf("find cache -name 'batch-*.so'"), "1\n");
}

TEST(Shortcuts, AKernelThatDoesNotCompileGivesInductorsOwnErrorAndItsNodes) {
  const Workspace here;
  const ProgramRun run = shrinkUnder(
      here, {}, currentPython(),
      {"--set", "cpp.inject_relu_bug_TESTING_ONLY=compile_error", "--passes", "cut-nodes"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["steps"][0]["nodes"], 1);
  EXPECT_THAT(run.json()["signature"].get<std::string>(), HasSubstr("CppCompileError"));
  EXPECT_THAT(here.read("out/report.md"), testing::Not(HasSubstr("batch-")));
}

// The fault is planted from outside pith, which so cannot know that the process has state.
TEST(Shortcuts, AnErrorOfOnlyTheFirstCompilationInAProcessShrinksOnOneImport) {
  const Workspace here;
  here.write("site/sitecustomize.py", R"(import os, sys

if "pith_worker.py" in " ".join(sys.orig_argv):
    print("imported", file=open(os.environ["IMPORTS"], "a"))
from torch._inductor.graph import GraphLowering

run, used = GraphLowering.run, set()

def run_once(self, *args):
    is_first = os.getpid() not in used
    used.add(os.getpid())
    if is_first and "erf" in self.module.code:
        raise RuntimeError("planted")
    return run(self, *args)

GraphLowering.run = run_once
)");
  // Longer than the address of a socket can be.
  const std::string scratch = here.path(std::string(120, 't'));
  makeFolders(scratch);
  const ProgramRun run = shrinkUnder(
      here,
      {"PYTHONPATH=" + here.path("site"), "IMPORTS=" + here.path("imports"), "TMPDIR=" + scratch},
      oldPython(), {"-j", "3", "--passes", "cut-nodes"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["after"]["nodes"], 1);
  EXPECT_EQ(here.read("imports"), "imported\n");
}

// Unlike the one above, this planted fault is gone from every fork of a process that has compiled.
TEST(Shortcuts, AnErrorThatTheWarmUpHidesStillShrinks) {
  const Workspace here;
  here.write("site/sitecustomize.py", R"(from torch._inductor.graph import GraphLowering

run, graphs = GraphLowering.run, []

def run_first(self, *args):
    graphs.append(self)
    if len(graphs) == 1 and "erf" in self.module.code:
        raise RuntimeError("planted")
    return run(self, *args)

GraphLowering.run = run_first
)");
  const ProgramRun run = shrinkUnder(here, {"PYTHONPATH=" + here.path("site")}, oldPython(),
                                     {"--passes", "cut-nodes"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["after"]["nodes"], 1);
  EXPECT_FALSE(run.json().contains("flaky"));
}

// Only one kernel calls a function that no library has. The fault is planted.
TEST(Shortcuts, AKernelThatDoesNotLoadFailsAlone) {
  const Workspace here;
  here.write("missing.py", R"(from torch._inductor.codegen import cpp

plain = cpp.CppOverrides.erf
call = '({ extern void no_such_function(); no_such_function(); %s; })'
cpp.CppOverrides.erf = staticmethod(lambda x: call % plain(x))
)");
  const ProgramRun run =
      shrinkUnder(here, {"TORCHINDUCTOR_CACHE_DIR=" + here.path("cache")}, currentPython(),
                  {"--import", "missing.py", "--set", "cpp.simdlen=1", "--passes", "cut-nodes"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_THAT(here.read("out/case.pith"), HasSubstr("aten.erf"));
  EXPECT_THAT(here.read("out/report.md"), testing::Not(HasSubstr("batch-")));
}

}  // namespace
}  // namespace pith
