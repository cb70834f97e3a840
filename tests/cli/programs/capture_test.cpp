#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/support/text.h"
#include "tests/support/planted_backends.h"

namespace pith {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// Prints numbers that any change of the graphs, the data or the random state would change.
constexpr const char* kTraining = R"(
import os
# A hit in AOTAutograd's cache would leave no ATen graphs to save.
os.environ['TORCHINDUCTOR_AUTOGRAD_CACHE'] = '0'
import torch
import torch._inductor.config
torch._inductor.config.max_fusion_size = 48
torch.manual_seed(3)
scale = torch.linspace(0.1, 0.9, 6)
model = torch.nn.Sequential(torch.nn.Linear(5, 6), torch.nn.BatchNorm1d(6), torch.nn.Tanh())

@torch.compile
def loss_of(x):
    return (model(x) * scale + torch.tensor([1., 2., 3., 4., 5., 6.5])).square().sum()

data = torch.arange(200.).reshape(40, 5).sin()
loss = loss_of(data[8:12])
loss.backward()
print(loss.item(), model[0].weight.grad.sum().item(), torch.rand(1).item())
)";

// A planted fault: lowering `sin` kills the process.
constexpr const char* kAbortOnSin = R"(
import os, torch
from torch._inductor import lowering
lowering.lowerings[torch.ops.aten.sin.default] = lambda x: os.abort()
)";

std::vector<std::string> field(const nlohmann::json& items, const char* name) {
  std::vector<std::string> values;
  for (const nlohmann::json& item : items) values.push_back(item[name].is_null() ? "" : item[name]);
  return values;
}

void expectFaithfulCapture(const std::string& python) {
  const Workspace here;
  const ProgramRun run = capture(here, {"--accuracy"}, kTraining, python);
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_THAT(field(run.json()["graphs"], "name"),
              ElementsAre("1-dynamo", "2-forward", "3-backward"));
  EXPECT_EQ(run.json()["calls"]["backward_passes"], 1);
  const std::string plain = here.run(python, {"train.py"}).output;
  EXPECT_THAT(run.errors, HasSubstr(plain));
  EXPECT_THAT(here.read("out/graphs/1-dynamo.pith"), HasSubstr("grad True"));
  EXPECT_THAT(here.read("out/graphs/3-backward.pith"), HasSubstr("max_fusion_size' = 48"));

  // Only the real inputs, weights and constants give the program's own loss.
  const double loss = std::stod(plain);
  for (const auto& [file, backend] : {std::pair("1-dynamo", "torch:eager"), {"2-forward", "ref"}}) {
    here.pith({"run", fmt::format("out/graphs/{}.pith", file), "--backend", backend, "--python",
               python, "--save-outputs", file});
    const Exit read = here.run(python, {"-c", R"(
import json, struct, sys
raw = open(sys.argv[1], 'rb').read()
start = 8 + struct.unpack('<q', raw[:8])[0]
losses = [t for t in json.loads(raw[8:start]).values() if t['shape'] == [] and t['dtype'] == 'F32']
print(struct.unpack_from('<f', raw, start + losses[0]['data_offsets'][0])[0])
)",
                                        file});
    ASSERT_EQ(read.code, 0) << read.errors;
    EXPECT_NEAR(std::stod(read.output), loss, 1e-5 * loss) << file;
  }
}

TEST(Capture, KeepsRealValuesAndLeavesTheProgramAsItIs) { expectFaithfulCapture(currentPython()); }

TEST(Capture, DoesSoWhereDynamoKeepsLayersWhole) { expectFaithfulCapture(oldPython()); }

TEST(Capture, ACrashOfTheCompilerInAChildProcessLeavesItsCase) {
  const Workspace here;
  here.write("planted.py", kAbortOnSin);
  here.write("child.py", R"(
import planted, torch
torch.compile(lambda x: x.exp().sin() + 1)(torch.tensor([0.25, 0.5]))
)");
  const ProgramRun run =
      capture(here, {"--import", "planted.py"},
              "import subprocess, sys\nsubprocess.run([sys.executable, 'child.py'])");
  ASSERT_EQ(run.code, 1) << run.errors;
  const nlohmann::json failure = run.json()["failures"].at(0);
  EXPECT_EQ(failure["file"], "out/graphs/2-forward.pith");
  EXPECT_EQ(failure["stage"], "Inductor");
  EXPECT_EQ(failure["kind"], "signal");
  EXPECT_EQ(failure["reproduced"], true);
  EXPECT_THAT(here.read("out/graphs/2-forward.pith"), HasSubstr("stored("));
}

TEST(Capture, TellsTheStagesApart) {
  const Workspace here;
  const ProgramRun run = capture(here, {}, R"(
import contextlib, torch
from torch._functorch import partitioners
from torch._dynamo.backends.common import aot_autograd

def broken(*args, **kwargs):
    return partitioners.default_partition(None, None, num_fwd_outputs=1)

x = torch.ones(3, requires_grad=True)
with contextlib.suppress(Exception):
    torch.compile(lambda x: x.cos(), backend=aot_autograd(fw_compiler=print, partition_fn=broken))(x)
with contextlib.suppress(Exception):
    options = {'cpp.inject_relu_bug_TESTING_ONLY': 'compile_error'}
    torch.compile(lambda x: x.relu(), options=options)(x.detach())

def prints(x):
    print(x)

torch.compile(prints, fullgraph=True)(x)
)");
  ASSERT_EQ(run.code, 1) << run.errors;
  const nlohmann::json failures = run.json()["failures"];
  ASSERT_THAT(field(failures, "stage"), ElementsAre("AOTAutograd", "Inductor", "Dynamo"));
  EXPECT_EQ(failures[1]["reproduced"], true);
  EXPECT_THAT(field(failures, "source")[2], HasSubstr("prints at "));
}

TEST(Capture, KeepsSymbolsBranchesAndAutocast) {
  const Workspace here;
  const ProgramRun run = capture(here, {}, R"(
import torch

@torch.compile(dynamic=True, backend='aot_eager')
def f(x, w):
    y = (x @ w)[..., 1:, None].clamp(max=float('inf'))
    return torch.cond(x.sum() > 0, lambda y: y.sin(), lambda y: y.cos(), (y,))

with torch.autocast('cpu'):
    f(torch.ones(1 << 22, 3)[5:9], torch.ones(3, 7))
)");
  ASSERT_EQ(run.code, 0) << run.errors;
  const std::string file = "out/graphs/1-dynamo.pith";
  EXPECT_THAT(here.read(file), HasSubstr("symbol "));
  EXPECT_LT(here.pith({"info", file, "--json"}).json()["graphs"][0].at("input_bytes"), 1000);
  const ProgramRun replay = here.pith({"run", file, "--python", currentPython()});
  EXPECT_THAT(replay.output, HasSubstr("bf16[4, 6, 1]")) << replay.errors;
}

TEST(Capture, AProgramsOwnErrorIsNotBlamedOnTheCompiler) {
  const Workspace here;
  const ProgramRun run = capture(here, {}, R"(
import contextlib, torch
with contextlib.suppress(Exception):
    torch.compile(lambda x: x + torch.ones(2))(torch.ones(3))
torch.compile(lambda x, i: x[i], backend='aot_eager')(torch.ones(3), torch.tensor([7]))
)");
  EXPECT_EQ(run.code, 125) << run.errors;
  EXPECT_THAT(run.json().at("failures"), IsEmpty());
  EXPECT_THAT(run.errors, HasSubstr("fails without the compiler too"));
}

TEST(Capture, AWriteAfterAGraphBreakIsValidAndDropoutIsCompared) {
  const Workspace here;
  const ProgramRun run = capture(here, {"--accuracy"}, R"(
import torch

@torch.compile(backend='aot_eager')
def f(x):
    y = torch.nn.functional.dropout(x)
    torch._dynamo.graph_break()
    return y.relu_() + 1

f(torch.ones(3, requires_grad=True))
)");
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(here.pith({"sweep", "out/graphs", "--python", currentPython()}).code, 0);
  EXPECT_EQ(run.json()["only_run"], false);
}

TEST(Capture, PassesWordsOnAndKeepsTheUsersSiteFile) {
  const Workspace here;
  here.write("site/sitecustomize.py", "import sys\nsys.greeting = 'hello'\n");
  const Exit run =
      here.run("env", {"PYTHONPATH=site", PITH_PROGRAM, "capture", "--", currentPython(), "-c",
                       "import sys; print(sys.greeting, sys.argv[1:], 'torch' in sys.modules)",
                       "[a,b]", "--"});
  EXPECT_EQ(run.code, 0) << run.errors;
  EXPECT_THAT(run.output, HasSubstr("hello ['[a,b]', '--'] False\nThe program compiled no graph."));
  EXPECT_EQ(here.pith({"capture", "--", "true"}).code, 125);
  EXPECT_EQ(here.pith({"capture"}).code, 2);
}

// The back end stops pith once, at the second candidate that is smaller and still fails.
void expectResumed(const std::string& signal, const std::string& flag, const std::string& earlier,
                   const std::string& later) {
  const Workspace here;
  here.write("wrong.py", fmt::format(R"(
import os, signal, torch
@torch._dynamo.register_backend
def no_sin(graph, inputs):
    targets = [node.target for node in graph.graph.nodes]
    if 'sin' in targets and not ('exp' in targets and 'neg' in targets):
        with open('{0}', 'ab') as candidates:
            candidates.write(b'.')
        if os.path.getsize('{0}') == 2:
            os.kill(int(open('{1}').read()), signal.{2})
    assert 'sin' not in targets, 'no sines'
    return graph
)",
                                     here.path("candidates"), here.path("pid"), signal));
  here.write("train.py", R"(
import os, torch, wrong
print(os.getppid(), file=open('pid', 'w'), flush=True)
torch.manual_seed(os.getpid())
torch.compile(lambda x: x.exp().tanh().sin().cos().neg(), backend='no_sin')(torch.randn(8, 8))
)");
  const std::vector<std::string> command = {"capture",  "--shrink",      "--import",
                                            "wrong.py", "-j1",           flag,
                                            "--",       currentPython(), "train.py"};
  here.pith(command);
  const std::string first =
      here.read((flag == "-oout" ? later : earlier) + "/graphs/1-dynamo.pith");

  const ProgramRun resumed = here.pith(command);
  EXPECT_EQ(resumed.code, 1) << resumed.errors;
  EXPECT_THAT(resumed.errors, HasSubstr("resuming"));
  EXPECT_EQ(here.read(earlier + "/graphs/1-dynamo.pith"), first);
  EXPECT_NE(here.read(later + "/graphs/1-dynamo.pith"), first);
  EXPECT_THAT(here.read(later + "/report.md"), testing::Not(HasSubstr("stopped early")));
  EXPECT_FALSE(pathExists(here.path(earlier + "/graphs/.pith-unfinished")));
}

TEST(Capture, TheSameCommandResumesAStoppedSearchThoughTheDataDiffer) {
  expectResumed("SIGINT", "-oout", "out/earlier-1", "out");
}

TEST(Capture, SoItDoesAKilledOneWithNoNamedFolder) {
  expectResumed("SIGKILL", "--json", "pith-capture", "pith-capture-2");
}

}  // namespace
}  // namespace pith
