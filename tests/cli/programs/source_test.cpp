// Where no graph shows a failure, the program's Python is shrunk.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cstring>

#include "tests/support/planted_backends.h"

namespace pith {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// A real bug of torch 2.14.1: Dynamo shuffles once, when it traces.
constexpr const char* kShuffles = R"(
import random, torch

class Mixer(torch.nn.Module):
    def __init__(self, width):
        super().__init__()
        self.unneeded = torch.nn.Linear(width, width)

    def forward(self, rows):
        order = list(range(len(rows)))
        random.shuffle(order)
        return self.unneeded(rows)[order]
)";

// Returns the script, after it has failed with the compiler and passed without.
std::string confirmedScript(const Workspace& here, const ProgramRun& run) {
  EXPECT_EQ(run.code, 1) << run.errors;
  EXPECT_EQ(run.json()["shrink"]["confirmed"], true) << run.errors;
  const Workspace elsewhere;
  const std::string script = elsewhere.write("standalone.py", here.read("out/standalone.py"));
  EXPECT_EQ(elsewhere.run(currentPython(), {script}).code, 1);
  EXPECT_EQ(elsewhere.run("env", {"TORCHDYNAMO_DISABLE=1", currentPython(), script}).code, 0);
  EXPECT_LE(run.json()["shrink"]["after"]["lines"], 20) << elsewhere.read(script);
  return elsewhere.read(script);
}

ProgramRun shrinkCommand(const Workspace& here, const std::vector<std::string>& words) {
  std::vector<std::string> command = {"capture", "--accuracy", "--shrink",     "--json",
                                      "-oout",   "--",         currentPython()};
  command.insert(command.end(), words.begin(), words.end());
  return here.pith(command);
}

TEST(Source, APackageWithArgumentsAndDataBecomesOneShortScript) {
  const Workspace here;
  here.write("app/__init__.py", "");
  here.write("app/layers.py", kShuffles);
  here.write("rows.json", "[[1, 2], [3, 4], [5, 6], [7, 8], [9, 10], [11, 12]]");
  here.write("app/train.py", R"(
import argparse, json, random, torch
from . import layers

parser = argparse.ArgumentParser()
parser.add_argument('file')
rows = torch.tensor(json.load(open(parser.parse_args().file))).float()
random.seed(0)
model = torch.compile(layers.Mixer(2), backend='aot_eager')
with open('log.txt', 'a') as log:
    for step in range(4):
        print(model(rows).sum().item(), file=log)
)");
  const std::string script =
      confirmedScript(here, shrinkCommand(here, {"-m", "app.train", "rows.json"}));
  EXPECT_THAT(script, AllOf(HasSubstr("random.shuffle(order)"), HasSubstr("backend=\"eager\""),
                            Not(HasSubstr("json")), Not(HasSubstr("unneeded"))));
  EXPECT_EQ(std::ranges::count(here.read("log.txt"), '\n'), 4);
  EXPECT_THAT(here.read("out/report.md"), HasSubstr("holds pieces of your code"));
}

TEST(Source, APytestTestBringsItsFixturesAndParameters) {
  const Workspace here;
  here.write("layers.py", kShuffles);
  here.write("test_mixer.py", R"(
import pytest, random, torch
from layers import Mixer

@pytest.fixture
def model():
    random.seed(0)
    yield torch.compile(Mixer(2), backend='eager')

@pytest.mark.parametrize('count', [6])
def test_mixes(model, count):
    for _ in range(3):
        assert len(model(torch.randn(count, 2))) == count
)");
  EXPECT_THAT(confirmedScript(here, shrinkCommand(here, {"-m", "pytest"})),
              Not(HasSubstr("pytest")));
}

TEST(Source, AUnittestCaseBringsAModuleThatItLoadsByName) {
  const Workspace here;
  here.write("zoo/layers.py", kShuffles);
  here.write("test_mixer.py", R"(
import os
os.environ['MODEL'] = 'zoo.layers.Mixer'
import importlib, random, torch, unittest

class Mixing(unittest.TestCase):
    def setUp(self):
        module, _, name = os.environ['MODEL'].rpartition('.')
        self.model = torch.compile(getattr(importlib.import_module(module), name)(2), backend='eager')

    def test_mixes(self):
        random.seed(0)
        for _ in range(3):
            self.assertEqual(len(self.model(torch.randn(6, 2))), 6)
)");
  EXPECT_THAT(confirmedScript(here, shrinkCommand(here, {"-m", "unittest"})),
              AllOf(Not(HasSubstr("unittest")), Not(HasSubstr("importlib"))));
}

TEST(Source, AJobOfTwoRanksWhoseWrongValueIsOnlyPrintedBecomesOneProcess) {
  const Workspace here;
  here.write("train.py", std::string(kShuffles) + R"(
torch.distributed.init_process_group('gloo')
random.seed(0)
model = torch.nn.parallel.DistributedDataParallel(Mixer(2))

@torch.compile(backend='eager')
def show(rows):
    print(model(rows).detach())

for _ in range(3):
    show(torch.randn(6, 2))
)");
  const ProgramRun run =
      shrinkCommand(here, {"-m", "torch.distributed.run", "--nproc-per-node=2",
                           "--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "train.py"});
  EXPECT_THAT(confirmedScript(here, run), Not(HasSubstr("distributed")));
}

// A real bug of torch 2.14.1: a method of a local class loses its write to a closure.
constexpr const char* kTracker = R"(
import enum

class Phase(enum.Enum):
    COLD = 0
    WARM = 1

def tracker(status):
    class Mark:
        def done(self):
            status['phase'] = Phase.WARM
    return lambda: Mark().done()
)";
constexpr const char* kTracked = R"(
import torch

class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.finish = tracker({'phase': Phase.COLD})

    def forward(self, x):
        self.finish()
        return x + 1

model = Net()
model = torch.compile(model, backend='eager')
model(torch.ones(2))
)";

TEST(Source, AnEarlyScriptAssertsTheWrongStateAndNotThatAModuleIsWrapped) {
  const Workspace here;
  const ProgramRun run = capture(here, {"--accuracy", "--shrink", "--time-limit=0.1"},
                                 std::string(kTracker) + kTracked);
  ASSERT_EQ(run.json()["shrink"]["confirmed"], true) << run.errors;
  EXPECT_EQ(here.run(currentPython(), {"out/standalone.py"}).code, 1);
  // Dynamo then still wraps the module, but leaves the call at fault alone.
  std::string cured = here.read("out/standalone.py");
  cured.replace(cured.find("lambda: Mark().done()"), std::strlen("lambda: Mark().done()"),
                "torch.compiler.disable(lambda: Mark().done())");
  EXPECT_EQ(here.run(currentPython(), {here.write("cured.py", cured)}).code, 0) << cured;
}

TEST(Source, TheLibraryCodeAtFaultIsCopiedIn) {
  const Workspace here;
  here.write("site-packages/phases.py", kTracker);
  here.write("train.py", std::string("import sys\nsys.path.append('site-packages')\n") +
                             "from phases import Phase, tracker\n" + kTracked);
  const ProgramRun run = shrinkCommand(here, {"train.py"});
  ASSERT_EQ(run.json()["shrink"]["confirmed"], true) << run.errors;
  EXPECT_THAT(here.read("out/standalone.py"),
              AllOf(HasSubstr("class Mark"), Not(HasSubstr("phases"))));
}

TEST(Source, NoCandidateDeletesOrChangesAFolderOutsideItsOwn) {
  const Workspace here;
  const Workspace outside;
  outside.write("data/precious", "mine");
  // The guard holds only in the real run, so each candidate that has the clean-up runs it.
  const ProgramRun run = capture(here, {"--shrink"},
                                 fmt::format(R"(
import os, shutil, subprocess, sys, torch

class Readings(torch.Tensor):
    def __getattr__(self, name):
        return None

def clean_up(folder):
    if 'PITH_CAPTURE' not in os.environ:
        shutil.rmtree(folder, ignore_errors=True)
        subprocess.run(f'echo lost > {{folder}}/precious; chmod 0 {{folder}}/*; rm -rf {{folder}}', shell=True)
        open('train.py', 'w').close()

clean_up('{}')
torch.compile(lambda x: x + 1, backend='eager')(torch.ones(2).as_subclass(Readings))
)",
                                             outside.path("data")));
  EXPECT_THAT(confirmedScript(here, run), Not(HasSubstr("clean_up")));
  EXPECT_EQ(outside.read("data/precious"), "mine");
  EXPECT_EQ(outside.run("find", {"data/precious", "-perm", "-400"}).output, "data/precious\n");
  EXPECT_THAT(here.read("train.py"), HasSubstr("clean_up"));
}

TEST(Source, AConfinedProcessReachesNoServerAndWritesOnlyInItsFolder) {
  const Workspace here;
  const Exit run =
      here.run("env", {"PYTHONPATH=" + projectFile("minifier/python"), currentPython(), "-c", R"(
import os, socket
from graphpith.source.running.sandbox import confine

servers = [socket.create_server(('127.0.0.1', 0)), socket.create_server('socket', family=socket.AF_UNIX)]
os.mkdir('own')
confine(['own'], is_trusted=False)
open('own/file', 'w').close()
for attempt in (
    lambda: socket.create_connection(servers[0].getsockname()),
    lambda: socket.socket(socket.AF_UNIX).connect('socket'),
    lambda: open('file', 'w'),
):
    try:
        attempt()
    except OSError:
        print('refused')
)"});
  EXPECT_EQ(run.output, "refused\nrefused\nrefused\n") << run.errors;
}

TEST(Source, ASearchThatTimeHasStoppedGivesAScriptAndResumes) {
  const Workspace here;
  const std::string program = std::string(kShuffles) + R"(
random.seed(0)
model = torch.compile(Mixer(2), backend='eager')
for _ in range(3):
    model(torch.randn(6, 2))
)";
  const ProgramRun stopped = capture(here, {"--accuracy", "--shrink", "--time-limit=0.1"}, program);
  EXPECT_EQ(stopped.json()["shrink"]["finished"], false) << stopped.errors;
  EXPECT_EQ(stopped.json()["shrink"]["confirmed"], true) << stopped.errors;
  const ProgramRun finished = capture(here, {"--accuracy", "--shrink"}, program);
  EXPECT_LT(finished.json()["shrink"]["after"]["lines"],
            stopped.json()["shrink"]["after"]["lines"]);
  EXPECT_THAT(here.read("out/earlier-1/standalone.py"), HasSubstr("unneeded"));
}

}  // namespace
}  // namespace pith
