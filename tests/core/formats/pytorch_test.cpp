// What pith writes is run by real PyTorch, and what real PyTorch writes is read by pith.
#include <fmt/core.h>

#include "core/ir/input_values.h"
#include "core/process/child.h"
#include "minifier/toolchains/torch/forms.h"
#include "tests/core/formats/helpers.h"

namespace pith {
namespace {

// The parameter is the variable that names the interpreter.
class PyTorch : public testing::TestWithParam<const char*> {
 protected:
  void SetUp() override {
    ASSERT_NE(python_, "") << "set " << GetParam() << ", as scripts/test does";
  }

  Exit run(std::vector<std::string> args, const std::string& from = "/") const {
    return runChild(
        {python_, std::move(args), {{"TORCHINDUCTOR_CACHE_DIR", folder_.file("cache")}}, from},
        {.seconds = 600});
  }

  Exit run(const std::vector<minifier::ScriptFile>& files) const {
    writeAll(folder_, files);
    return run({folder_.file(files[0].path), "run"});
  }

  const std::string python_ = environmentVariable(GetParam());
  const ScratchFolder folder_;
};

INSTANTIATE_TEST_SUITE_P(Versions, PyTorch,
                         testing::Values("PITH_TEST_PYTHON", "PITH_TEST_PYTHON_OLD"),
                         [](const auto& info) { return info.index == 0 ? "New" : "Old"; });

constexpr std::string_view kLayouts = R"(
  set torch._inductor.config.no_such_group.no_such_setting = 1
  set torch._inductor.config.max_fusion_size = 7
  env TORCH_SOMETHING = 'kept'
  storage shared = 2400 bytes of f32
  a = input f32[3,100] strides [1,3] offset 5 in shared
  b = input f32[4] in shared
  twin = input f32[200] = constant(1)
  other = input f32[200] = constant(1)
  small = input f16[2] = [0.1, -inf]
  k = attribute 'blocks.0.k' f32[1] = [0.7071067690849304]
  y = aten.mul.Tensor(b, k)
  return y)";

// Checks the inputs of the script named on the command line, without letting it compile.
constexpr const char* kInspector = R"(
import os, runpy, sys, torch
torch.compile = lambda fn, **options: fn
script = runpy.run_path(sys.argv[1])
if 'load_args' in script:
    from torch._dynamo.debug_utils import InputReader
    reader = InputReader(script['DATA'])
    script['load_args'](reader)
    inputs, function = reader.args, script['mod']
else:
    inputs, function = script['make_inputs'](), script['fn']
a, b, twin, other, small = inputs
assert a.stride() == (1, 3) and a.storage_offset() == 5
assert a.untyped_storage().data_ptr() == b.data_ptr() and twin.data_ptr() != other.data_ptr()
assert small.tolist() == [0.0999755859375, float('-inf')]
assert torch.equal(function(*inputs)[0], b * 0.7071067690849304)
assert os.environ['TORCH_SOMETHING'] == 'kept' and torch._inductor.config.max_fusion_size == 7
print(repr(a[2, 99].item()))
)";

// Prints the first result of the repro script named on the command line.
constexpr const char* kEagerRunner = R"(
import runpy, sys
from torch._dynamo.debug_utils import InputReader
script = runpy.run_path(sys.argv[1])
reader = InputReader(script['DATA'])
script['load_args'](reader)
print(script['mod'](*reader.args)[0].item())
)";

TEST_P(PyTorch, ScriptsRebuildTheExactInputs) {
  const Case subject = parseCase(kLayouts);
  const double last = makeInputs(subject)[0].tensor().get({2, 99}).real();

  for (const auto& files : {minifier::writeRepro(subject), minifier::writeStandalone(subject)}) {
    writeAll(folder_, files);
    const Exit exit = run({"-c", kInspector, folder_.file(files[0].path)});
    EXPECT_EQ(trim(exit.output), floatText(last)) << exit.errors;
    EXPECT_THAT(exit.errors, HasSubstr("lacks a setting"));
  }
}

TEST_P(PyTorch, AWrongResultIsAnAssertionError) {
  const std::string graph = "x = input f32[8]\ny = aten.relu.default(x)\nreturn y";
  const std::string bug =
      "set torch._inductor.config.cpp.inject_relu_bug_TESTING_ONLY = 'accuracy'\n";
  const minifier::StandaloneOptions options{.entry = minifier::StandaloneOptions::Entry::Inductor,
                                            .check = minifier::checkOfAllResults(1e-3)};

  const Exit sound = run(minifier::writeStandalone(parseCase(graph), options));
  const Exit wrong = run(minifier::writeStandalone(parseCase(bug + graph), options));
  const Exit repro = run(minifier::writeRepro(parseCase(bug + graph), {.accuracy = true}));

  EXPECT_TRUE(sound.succeeded()) << sound.errors;
  EXPECT_THAT(wrong.errors, HasSubstr("AssertionError: Tensor-likes are not close"));
  EXPECT_THAT(repro.errors, HasSubstr("Bad accuracy detected"));
}

TEST_P(PyTorch, RunsScriptsOfEveryLevel) {
  const Case dynamo = readLast(inputText("after_dynamo.txt")).content;
  const Case scripted = readLast(inputText("torchscript.txt")).content;

  for (const auto& files :
       {minifier::writeRepro(dynamo),
        minifier::writeStandalone(
            dynamo, {.backend = "aot_eager", .check = minifier::checkOfAllResults(1e-3)}),
        minifier::writeRepro(scripted, {.accuracy = true}),
        minifier::writeRepro(readLast(inputText("torchscript_blocks.txt")).content,
                             {.accuracy = true})}) {
    const Exit exit = run(files);
    EXPECT_TRUE(exit.succeeded()) << files[0].bytes << exit.errors;
  }
}

TEST_P(PyTorch, AnAttributeSeesAWriteToTheInputThatItAliases) {
  const auto files = minifier::writeRepro(parseCase(R"(
    storage shared = 8 bytes of f32
    x = input f32[2] in shared
    k = attribute 'k' f32[2] in shared
    filled = aten.fill_.Scalar(x, 7)
    y = aten.sum.default(k)
    return y)"));
  writeAll(folder_, files);

  const Exit exit = run({"-c", kEagerRunner, folder_.file(files[0].path)});

  EXPECT_EQ(trim(exit.output), "14.0") << exit.errors;
}

TEST_P(PyTorch, ACheckpointedSubgraphRuns) {
  const auto files = minifier::writeRepro(parseCase(R"(
    level dynamo
    x = input f32[] grad = [3]
    graph body { a = input; b = operator.mul(a, a); return b }
    y = higher_order.tag_activation_checkpoint(body, x, use_reentrant=False)
    square = y[0]
    return square)"));
  writeAll(folder_, files);

  const Exit exit = run({"-c", kEagerRunner, folder_.file(files[0].path)});

  EXPECT_EQ(trim(exit.output), "9.0") << exit.errors;
}

TEST_P(PyTorch, AStrangersScriptRunsNothing) {
  const std::string mark = folder_.file("ran");
  const std::string breakOut = fmt::format(R"(\'\"\"\")\n);open(\"{}\",\"w\")#\\)", mark);
  const FoundGraph found = readLast(fmt::format(R"(import os
os.system('touch {0}')
os.environ['CXX'] = '{1}'
import torch._dynamo.config
torch._inductor.config.cpp.cxx = ('{1}',)
class Repro(torch.nn.Module):
    def forward(self, x):
        os.system('touch {0}')
        y = torch.ops.aten.neg.default(x)
        z = torch.ops.aten._assert_async.msg(x, '{2}')
        return (y,)
def load_args(reader):
    buf0 = reader.storage(None, 4)
    reader.tensor(buf0, (1,))
)",
                                                mark, folder_.file("compiler"), breakOut));
  const std::vector<std::string> comments = {
      "coding: utf-7", fmt::format("a\ropen('{0}', 'w')\nopen('{0}', 'w')", mark)};

  const auto files =
      minifier::writeStandalone(found.content, {.backend = "eager", .header = {comments}});
  const Exit exit = run(files);

  EXPECT_TRUE(exit.succeeded()) << exit.errors;
  EXPECT_FALSE(pathExists(mark));
  for (const std::string& text : {files[0].bytes, minifier::writeRepro(found.content)[0].bytes})
    EXPECT_THAT(text,
                Not(testing::AnyOf(HasSubstr("os.system"), HasSubstr(folder_.file("compiler")))));
}

TEST_P(PyTorch, ItsOwnDumpsAreRead) {
  const Exit exit = run({inputPath("write_dumps.py")}, folder_.path());
  ASSERT_TRUE(exit.succeeded()) << exit.errors;
  const auto read = [&](const char* name) {
    return readDocument(folder_.file(name)).graphs.back();
  };

  const FoundGraph archive = read("exported_program.pt2");
  const std::vector<Value> inputs = makeInputs(archive.content);
  EXPECT_THAT(inputs.at(1).tensor().values<double>(), ElementsAre(1, 3, 2, 4));
  EXPECT_THAT(inputs.at(2).tensor().values<double>(), ElementsAre(0.5, -0.5));
  EXPECT_EQ(archive.content.symbols().begin()->second, 3);
  EXPECT_EQ(archive.content.graph().callCount(), read("exported.txt").content.graph().callCount());
  const Exit rerun = run(minifier::writeStandalone(
      archive.content, {.backend = "eager", .check = minifier::checkOfAllResults(1e-3)}));
  EXPECT_TRUE(rerun.succeeded()) << rerun.errors;

  writeFile(folder_.file("aoti.py"),
            "p = torch.export.load('/gone/exported_program.pt2')\nrun_repro(p)\n");
  EXPECT_EQ(shapeOf(read("aoti.py").content), shapeOf(archive.content));
  EXPECT_THAT(makeInputs(read("launcher.py").content)[0].tensor().values<double>(),
              ElementsAre(0, 1, 2, 3, 4, 5));
  EXPECT_EQ(read("traced.txt").content.graph().callCount(), 3);
}

}  // namespace
}  // namespace pith
