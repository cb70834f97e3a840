// A failure belongs to PyTorch only if PyTorch has it.
#include <gmock/gmock.h>

#include "tests/support/planted_backends.h"

namespace pith {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr const char* kUndecomposed = R"(x = input f32[4, 8]
weight = input f32[8, 8]
linear = aten.linear.default(x, weight)
norm = aten.layer_norm.default(linear, [8])
relu = aten.relu.default(norm)
return relu
)";

TEST(Replay, AGraphThatAotAutogradHasNotSeenIsCompiledAsTorchCompileDoes) {
  for (const char* text :
       {kUndecomposed, "x = input f32[4]\ny = aten.randn.default([4])\nreturn x, y",
        "x = input f32[4, 4]\ny = aten.neg.default(x)\nrow = aten.select.int(y, 0, 1)\n"
        "z = aten.add_.Tensor(row, 1)\nreturn y"}) {
    const ProgramRun run = checkOn("inductor", text);
    EXPECT_EQ(run.code, 0) << text << run.output;
  }
}

TEST(Replay, ABugInSuchAGraphIsStillFoundAndConfirmed) {
  const ProgramRun run = onBackend(
      Workspace(), "shrink", "inductor", kUndecomposed,
      {"--set", "cpp.inject_relu_bug_TESTING_ONLY=compile_error", "--passes", "drop-outputs"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_THAT(run.errors, testing::Not(HasSubstr("does not show")));
}

TEST(Replay, HigherOrderOpsAndOtherFormsOfDynamosAreReplayedWhole) {
  const Workspace here;
  const ProgramRun run = capture(here, {"--accuracy"}, R"(
import torch
from torch.nn.attention.flex_attention import flex_attention

@torch.compiler.nested_compile_region
def region(x):
    return x.sin() * 2

def attends(x):
    return flex_attention(x, x, x, score_mod=lambda score, b, h, i, j: score + (i - j) * 0.1)

def loops(x):
    return torch.while_loop(lambda i, y: i < 3, lambda i, y: (i + 1, y.cos()), (torch.tensor(0), x))

x = torch.randn(1, 1, 16, 16)
torch.compile(attends, backend='aot_eager')(x)
torch.compile(lambda x: region(region(loops(x)[1])))(x)
)");
  EXPECT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["graphs"].size(), 3);
}

TEST(Replay, ALoopThatInductorCannotCompileIsReportedWithTheProgramsError) {
  const Workspace here;
  const ProgramRun run = capture(here, {"--accuracy"}, R"(
import torch

def f(x):
    return torch.while_loop(lambda n, y: n < 4, lambda n, y: (n + 1, y * 0.5 + x), (0, x.neg()))[1]

torch.compile(f)(torch.ones(3))
)");
  ASSERT_EQ(run.code, 1) << run.errors;
  ASSERT_EQ(run.json()["failures"].size(), 1);
  EXPECT_THAT(messageOf(run), HasSubstr("A subgraph argument other than striding"));
  EXPECT_EQ(run.json()["failures"][0]["reproduced"], true);
}

// A planted fault, which only AOTInductor meets, and only with a size of the form 2n.
constexpr const char* kFailsOnEvenSizes = R"(
from torch._inductor import lowering
from torch._inductor.virtualized import V
import torch

def cos(x):
    assert not (V.aot_compilation and str(x.get_size()[0]).startswith('2*s')), 'an even size'
    return x

lowering.lowerings[torch.ops.aten.cos.default] = cos
)";

TEST(Replay, AnExportedGraphGoesThroughAotInductorWithItsDynamicSizes) {
  const Workspace here;
  here.write("planted.py", kFailsOnEvenSizes);
  const ProgramRun run = capture(here, {"--shrink", "--import", "planted.py"}, R"(
import planted, torch

class Net(torch.nn.Module):
    def forward(self, x):
        return x.exp().cos()

pairs = torch.export.Dim('pairs', max=64)
program = torch.export.export(Net(), (torch.ones(6),), dynamic_shapes=({0: 2 * pairs},))
torch._inductor.aoti_compile_and_package(program)
)");
  ASSERT_EQ(run.code, 1) << run.errors;
  EXPECT_EQ(run.json()["failures"].at(0)["stage"], "AOTInductor");
  EXPECT_EQ(run.json()["shrink"]["confirmed"], true) << run.errors;
  EXPECT_THAT(here.read("out/standalone.py"),
              AllOf(HasSubstr("aoti_compile_and_package"), HasSubstr("2 * dim_")));
}

// Planted faults: one that only the replay meets, and one that only the program meets.
constexpr const char* kMoody = R"(
import sys, torch

@torch._dynamo.register_backend
def moody(graph, examples):
    is_program = sys.argv[0].endswith('train.py')
    assert is_program, 'in the replay'
    assert 'cos' not in graph.code, 'in the program'
    return graph.forward
)";

TEST(Replay, AnErrorThatOnlyTheReplayHasIsNeitherReportedNorShrunk) {
  const Workspace here;
  here.write("planted.py", kMoody);
  const auto on = [&](const std::string& op) {
    return capture(here, {"--accuracy", "--shrink", "--import", "planted.py"},
                   "import planted, torch\ntorch.compile(lambda x: x." + op +
                       "(), backend='moody')(torch.ones(2))");
  };
  EXPECT_EQ(on("sin").code, 0);
  const ProgramRun failing = on("cos");
  ASSERT_EQ(failing.json()["failures"].size(), 1);
  EXPECT_EQ(messageOf(failing), "AssertionError: in the program");
  EXPECT_FALSE(pathExists(here.path("out/case.pith")));
}

TEST(Replay, HasTheProgramsStateOfPyTorchOrIsNoPass) {
  const Workspace here;
  here.write("planted.py", R"(
import torch

@torch._dynamo.register_backend
def touchy(graph, examples):
    state = (torch.get_default_dtype(), torch.get_float32_matmul_precision(), torch.get_num_threads(),
             torch.are_deterministic_algorithms_enabled(), torch.backends.mkldnn.enabled)
    off = state == (torch.float64, 'high', 3, True, False)
    return lambda x: [graph(x)[0] + off]
)");
  const ProgramRun run = capture(here, {"--accuracy", "--shrink", "--import", "planted.py"}, R"(
import planted, torch
torch.set_default_dtype(torch.float64)
torch.set_float32_matmul_precision('high')
torch.set_num_threads(3)
torch.use_deterministic_algorithms(True)
torch.backends.mkldnn.enabled = False
torch.compile(lambda x: x.sin(), backend='touchy')(torch.ones(2))
)");
  ASSERT_EQ(run.code, 1) << run.errors;
  EXPECT_EQ(run.json()["shrink"]["confirmed"], true);

  const ProgramRun custom = capture(here, {"--accuracy", "--against", "torch:eager"}, R"(
import torch, torch._inductor.config
torch._inductor.config.post_grad_custom_post_pass = lambda graph: None
torch.compile(lambda x: x.sin(), backend='aot_eager')(torch.ones(2))
torch._dynamo.register_backend(lambda graph, examples, options=None: graph.forward, name='tunable')
torch.compile(lambda x: x.cos(), backend='tunable', options={'fast': True})(torch.ones(2))
)");
  EXPECT_EQ(custom.code, 125);
  EXPECT_THAT(custom.errors,
              AllOf(HasSubstr("post_grad_custom_post_pass, which a case cannot"),
                    HasSubstr("options of the back end 'tunable', which a case cannot")));
}

TEST(Replay, AProgramThatCompilesNothingIsNoPass) {
  const Workspace here;
  const ProgramRun run = capture(here, {"--accuracy"}, R"(
import os
os.environ['TORCH_COMPILE_DISABLE'] = '1'
import torch
torch.compile(lambda x: x.sin())(torch.ones(2))
)");
  EXPECT_EQ(run.code, 125);
  EXPECT_THAT(messageOf(run), HasSubstr("nothing was tested"));
}

TEST(Replay, WatchingDoesNotBreakATrainingStepUnderAnOldDynamo) {
  const ProgramRun run = capture(Workspace(), {"--accuracy"}, R"(
import torch
torch.compile(lambda x: x.sin(), backend='aot_eager')(torch.ones(2, requires_grad=True))
)",
                                 oldPython());
  EXPECT_EQ(run.code, 0) << run.errors;
}

}  // namespace
}  // namespace pith
