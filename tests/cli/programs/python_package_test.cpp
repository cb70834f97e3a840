#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace pith {
namespace {

using testing::AllOf;
using testing::HasSubstr;

Exit usePackage(const Workspace& here, const std::string& text,
                const std::vector<std::string>& flags = {}) {
  std::vector<std::string> words = {"PYTHONPATH=" + projectFile("minifier/python"),
                                    std::string("PITH_PROGRAM=") + PITH_PROGRAM, currentPython()};
  words.insert(words.end(), flags.begin(), flags.end());
  words.push_back(here.write("use.py", text));
  return here.run("env", words);
}

TEST(PythonPackage, ChecksAndShrinksAFunctionOrAModule) {
  const Exit run = usePackage(Workspace(), R"(
import graphpith, torch

model = torch.nn.BatchNorm1d(3)
x, state = torch.randn(4, 3), torch.get_rng_state()
result = graphpith.check(model, (x,), backend='aot_eager')
assert result.passed and result.graphs == 1, result
assert model.num_batches_tracked == 0 and torch.equal(state, torch.get_rng_state())

def f(x, scale):
    y = x.exp()
    torch._dynamo.graph_break()
    return (y * scale).relu().sum(0).cos()

planted = ['--set', 'cpp.inject_relu_bug_TESTING_ONLY=compile_error']
found = graphpith.shrink(f, x, kwargs={'scale': 2}, folder='out', flags=planted)
assert (found.kind, found.before.nodes, found.after.nodes) == ('exception', 4, 1), found
assert 'relu' in found.standalone
try:
    graphpith.check(lambda: 1)
except graphpith.PithError as error:
    print(error)
)");
  EXPECT_EQ(run.code, 0) << run.errors;
  EXPECT_THAT(run.output, HasSubstr("no graph"));
}

TEST(PythonPackage, KeepsTheOptionsOfACompiledFunction) {
  const Exit run = usePackage(Workspace(), R"(
import graphpith, torch

x = torch.randn(40)
planted = {'cpp.inject_relu_bug_TESTING_ONLY': 'accuracy'}
model = torch.nn.Sequential(torch.nn.Dropout(), torch.nn.ReLU())
for compiled in (torch.compile(model, options=planted), torch.compile(lambda x: x.relu(), options=planted)):
    result = graphpith.check(compiled, x)
    assert (result.failed, result.grade) == (True, 'bug'), result
result = graphpith.check(lambda x: torch.ops.aten.rand_like.default(x), x, flags=['--against', 'ref'])
assert (result.status, result.only_run, result.passed) == ('unsupported', True, False), result
)");
  EXPECT_EQ(run.code, 0) << run.errors;
}

TEST(PythonPackage, TakesAListOfCallsAndNamesTheFirstWrongOne) {
  const Exit run = usePackage(Workspace(), R"(
import graphpith, torch

# A planted fault, for one length.
@torch._dynamo.register_backend
def shy_of_five(graph, _):
    return lambda *inputs: [it + (len(it) == 5) for it in graph(*inputs)]

calls = [torch.ones(3), (torch.ones(4),), graphpith.Call(kwargs={'x': torch.ones(5)})]
assert graphpith.check(lambda x: x.sin(), calls=calls[:2], backend='shy_of_five').passed
result = graphpith.check(lambda x: x.sin(), calls=calls, backend='shy_of_five')
assert (result.call, result.stage, result.value) == (3, 'shy_of_five', 'the result'), result
)");
  EXPECT_EQ(run.code, 0) << run.errors;
}

TEST(PythonPackage, ShrinksTheCallingProgramWhereNoGraphShowsTheFailure) {
  // A real bug of torch 2.14.1: Dynamo shuffles once, when it traces.
  const Workspace here;
  const Exit run = usePackage(here, R"(
import graphpith, random, torch

class Mixer(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.unneeded = torch.nn.Linear(2, 2)

    def forward(self, rows):
        order = list(range(len(rows)))
        random.shuffle(order)
        return self.unneeded(rows)[order]

open('runs', 'a').write('.')
model, calls = Mixer(), [torch.randn(6, 2), graphpith.Call([torch.randn(6, 2)])]
if graphpith.check(model, calls=calls, backend='eager').failed:
    found = graphpith.shrink(model, calls=calls, backend='eager')
    assert found.after.lines <= 20 and found.folder.name == 'pith-result', found
    print(found.standalone)
)");
  EXPECT_EQ(run.code, 0) << run.errors;
  EXPECT_THAT(run.output, AllOf(HasSubstr("random.shuffle"), testing::Not(HasSubstr("unneeded")),
                                testing::Not(HasSubstr("graphpith"))));
  EXPECT_EQ(here.run(currentPython(), {"pith-result/standalone.py"}).code, 1);
  EXPECT_EQ(here.read("runs"), ".");
}

TEST(PythonPackage, ThePluginFailsATestWhoseCompiledCallsDiffer) {
  const Exit run = usePackage(Workspace(), R"(
import torch

def test_right():
    torch.compile(lambda x: x.sin(), backend='eager')(torch.ones(2))

def test_planted():
    torch.compile(lambda x: x.cos(), backend=lambda *_: lambda x: [x + 1])(torch.ones(2))
)",
                              {"-m", "pytest", "-p", "graphpith.pytest_plugin", "--pith"});
  EXPECT_EQ(run.code, 1) << run.errors;
  EXPECT_THAT(run.output,
              AllOf(HasSubstr("1 failed, 1 passed"), HasSubstr("FAILED use.py::test_planted"),
                    HasSubstr("pith checked 2 of 2 compiled calls")));
}

}  // namespace
}  // namespace pith
