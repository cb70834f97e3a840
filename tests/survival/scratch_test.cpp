// However pith ends, its scratch folders go, and nothing else does.
#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>

#include "tests/support/program.h"

namespace pith {
namespace {

namespace fs = std::filesystem;
using testing::IsEmpty;
using testing::Not;

class Scratch : public testing::Test {
 protected:
  Scratch() {
    makeFolders(here_.path("tmp"));
    here_.write("case", "pith 1\nx = input f32[3]\ny = aten.neg.default(x)\nreturn y\n");
  }

  Exit run(std::vector<std::string> words) const {
    words.insert(words.begin(), {"--default-signal", "TMPDIR=" + here_.path("tmp")});
    return here_.run("env", words);
  }

  Exit shrinkWith(const std::string& test) const {
    return run({PITH_PROGRAM, "shrink", "case", "--test", test});
  }

  void runAnotherPith() const { ASSERT_EQ(run({PITH_PROGRAM, "info", "case"}).code, 0); }

  std::set<std::string> left() const {
    std::set<std::string> names;
    for (const auto& entry : fs::directory_iterator(here_.path("tmp")))
      names.insert(entry.path().filename());
    return names;
  }

  Workspace here_;
};

TEST_F(Scratch, ASecondCtrlCLeavesNone) {
  // The first one asks for the result, whose confirmation then meets the second.
  for (const auto& [name, signal] : {std::pair("INT", SIGINT), {"TERM", SIGTERM}}) {
    removePath(here_.path("once"));
    const Exit exit = shrinkWith(std::string("test -e once || exec touch once; kill -") + name +
                                 " $PPID; sleep 600 #");
    EXPECT_EQ(exit.signal, signal) << exit.errors;
    EXPECT_THAT(left(), IsEmpty());
  }
}

TEST_F(Scratch, ALaterPithRemovesThatOfAKilledOne) {
  ASSERT_EQ(shrinkWith("kill -9 $PPID; sleep 600 #").signal, SIGKILL);
  ASSERT_THAT(left(), Not(IsEmpty()));
  runAnotherPith();
  EXPECT_THAT(left(), IsEmpty());
}

TEST_F(Scratch, ThatOfALivingPithStays) {
  const Exit exit = shrinkWith("'" PITH_PROGRAM "' info case && test -e \"$1\"");
  EXPECT_EQ(exit.code, 0) << exit.errors;
}

TEST_F(Scratch, ACopyALinkOrALikeNameStays) {
  shrinkWith("kill -9 $PPID; sleep 600 #");
  const std::string dead = here_.path("tmp/" + *left().begin());
  fs::copy(dead + ".lock", here_.path("tmp/pith-copied.lock"));
  here_.write("tmp/pith-copied/case.pith", "mine");
  here_.write("tmp/pith-result/case.pith", "mine");
  here_.write("mine/case.pith", "mine");
  removePath(dead);
  fs::create_directory_symlink(here_.path("mine"), dead);
  runAnotherPith();
  for (const char* folder : {"tmp/pith-copied", "tmp/pith-result", "mine"})
    EXPECT_TRUE(pathExists(here_.path(folder) + "/case.pith")) << folder;
}

TEST_F(Scratch, ThatOfThePythonApiGoesOnceItsProcessIsDead) {
  const Exit exit = run({"PYTHONPATH=" + projectFile("minifier/python"), currentPython(), "-c", R"(
import os, subprocess, sys
from graphpith.scratch import scratch_folder
with scratch_folder() as folder:
    subprocess.run([sys.argv[1], 'info', 'case'], check=True)
    if os.path.isdir(folder):
        os.kill(os.getpid(), 9)
)",
                         PITH_PROGRAM});
  ASSERT_EQ(exit.signal, SIGKILL) << exit.errors;
  ASSERT_THAT(left(), Not(IsEmpty()));
  runAnotherPith();
  EXPECT_THAT(left(), IsEmpty());
}

}  // namespace
}  // namespace pith
