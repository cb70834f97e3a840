// A worker that misbehaves costs one test, and leaves nothing behind. The faults are planted.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "core/formats/pith/text.h"
#include "core/support/text.h"
#include "minifier/judge/judge.h"
#include "tests/support/program.h"

namespace pith {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

// The same faults as in tests/support/misbehaving_plugin.cpp.
constexpr const char* kMisbehavingBackend = R"(
import os, resource, signal, subprocess, tempfile, time, torch

@torch._dynamo.register_backend
def misbehaving(graph, inputs):
    if "clone" not in graph.code:
        tempfile.mkstemp()
        subprocess.Popen(["sh", "-c", "mktemp; sleep 600"], start_new_session=True)
    if "sin" in graph.code:
        time.sleep(600)
    if "cos" in graph.code:
        # A flood that went to a file would end here, in another way.
        resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 24, 1 << 24))
        while True:
            os.write(1, bytes(1 << 16))
    if "tan" in graph.code:
        bytearray(16 << 30)
    if "exp" in graph.code:
        os.kill(os.getpid(), signal.SIGKILL)
    if "log" in graph.code:
        os.kill(os.getppid(), signal.SIGKILL)
        time.sleep(600)
    return graph.forward
)";

std::string callOf(const std::string& op) {
  return fmt::format("pith 1\nx = input f32[2] = [1, 2]\ny = aten.{}.default(x)\nreturn y\n", op);
}

class Workers : public testing::Test {
 protected:
  ProgramRun pith(std::vector<std::string> args) const {
    makeFolders(here_.path("tmp"));
    args.insert(args.begin(), {"TMPDIR=" + here_.path("tmp"), PITH_PROGRAM});
    return {here_.run("env", args)};
  }

  // Each that pith started has inherited the path of this test's database.
  std::vector<std::string> survivors() const {
    std::vector<std::string> found;
    for (const auto& process : std::filesystem::directory_iterator("/proc")) {
      if (!parseInteger(process.path().filename().string())) continue;
      std::ostringstream environment;
      environment << std::ifstream(process.path() / "environ").rdbuf();
      if (contains(environment.str(), here_.path("pith.db"))) found.push_back(process.path());
    }
    return found;
  }

  // Sweeps on one worker, with a sound case after each fault. Gives the statuses in that order.
  std::vector<std::string> statusesOf(const std::vector<std::string>& ops,
                                      std::vector<std::string> flags) const {
    for (size_t i = 0; i < ops.size(); ++i) {
      here_.write(fmt::format("suite/{}a.pith", i), callOf(ops[i]));
      here_.write(fmt::format("suite/{}b.pith", i), callOf("clone"));
    }
    flags.insert(flags.begin(), {"sweep", "suite", "-j", "1", "--memory", "8G", "--json"});
    const nlohmann::json sweep = pith(flags).json();
    std::vector<std::string> statuses;
    for (const nlohmann::json& row : sweep["results"]) {
      if (contains(row["name"].get<std::string>(), "b")) {
        EXPECT_EQ(row["status"], "pass") << row;
      } else {
        statuses.push_back(row["status"]);
      }
    }
    return statuses;
  }

  void expectNothingLeft() const {
    EXPECT_THAT(survivors(), IsEmpty());
    std::vector<std::string> files = filesBelow(here_.path("tmp"));
    // PyTorch keeps its precompiled headers there.
    std::erase_if(files,
                  [](const std::string& file) { return file.starts_with("torchinductor_"); });
    EXPECT_THAT(files, IsEmpty());
  }

  Workspace here_;
};

TEST_F(Workers, AHangAFloodNoMemoryOrAKillCostsOneTest) {
  EXPECT_THAT(statusesOf({"sin", "cos", "tan", "exp", "log", "sqrt"},
                         {"--backend", "plugin", "--import", PITH_MISBEHAVING, "--timeout", "2"}),
              testing::ElementsAre("timeout", "timeout", "unsupported", "incomplete", "incomplete",
                                   "fail"));
  expectNothingLeft();
}

TEST_F(Workers, TheSameGoesForPyTorch) {
  makeFolders(here_.path("tmp"));
  const auto callOnPyTorch = [&](const char* op) {
    const Case call = parseCase(callOf(op));
    return call.with(
        {.backend = "torch:misbehaving",
         .environment = {{"TMPDIR", here_.path("tmp")}, {"PITH_DB", here_.path("pith.db")}}});
  };
  {
    minifier::Judge judge({{.python = currentPython(),
                            .imports = {here_.path(here_.write("backend.py", kMisbehavingBackend))},
                            .limits = {.memoryBytes = int64_t{8} << 30}}});
    for (const char* op : {"sin", "cos"}) {
      const Verdict verdict = judge.test(callOnPyTorch(op), {.seconds = 5});
      EXPECT_TRUE(verdict.failed() && verdict.signature.kind == kTimeoutKind)
          << op << ": " << verdict.summary;
      EXPECT_LE(verdict.detail.size(), 1 << 20);
    }
    for (const char* op : {"tan", "exp", "log"}) {
      const Verdict verdict = judge.test(callOnPyTorch(op));
      EXPECT_EQ(verdict.status, Status::HarnessFault) << op << ": " << verdict.summary;
    }
    EXPECT_TRUE(judge.test(callOnPyTorch("clone")).passed());
  }
  expectNothingLeft();
}

TEST_F(Workers, ACrashIsShrunkAndItsLastWordsAreKept) {
  here_.write("case",
              "x = input f32[5] = [1, 2, 3, 4, 5]\na = aten.sqrt.default(x)\n"
              "b = aten.exp.default(a)\nc = aten.log.default(b)\nreturn c\n");
  const ProgramRun run = pith({"shrink", "case", "--backend", "plugin", "--import",
                               PITH_MISBEHAVING, "-o", "out", "--json"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["kind"], "signal");
  EXPECT_EQ(run.json()["after"]["nodes"], 1);
  EXPECT_THAT(here_.read("out/report.md"), HasSubstr("last words"));
  expectNothingLeft();
}

TEST_F(Workers, AClosedTerminalOrPipeLeavesNothingBehind) {
  here_.write("case", callOf("sin"));
  for (const char* signal : {"HUP", "PIPE"}) {
    const std::string test = fmt::format("kill -{} $PPID; sleep 600 #", signal);
    // Whatever runs the tests may have left them ignored.
    makeFolders(here_.path("tmp"));
    const Exit run = here_.run("env", {"--default-signal", "TMPDIR=" + here_.path("tmp"),
                                       PITH_PROGRAM, "shrink", "case", "--test", test});
    EXPECT_EQ(run.code, 130) << signal << ": " << run.errors;
    expectNothingLeft();
  }
}

TEST_F(Workers, AFuzzingRunThatIsStoppedIsNoSuccess) {
  const Exit run = here_.run("timeout", {"--foreground", "--preserve-status", "3", PITH_PROGRAM,
                                         "fuzz", "--backend", "ref", "--count", "9999999"});
  EXPECT_EQ(run.code, 130) << run.errors;
}

}  // namespace
}  // namespace pith
