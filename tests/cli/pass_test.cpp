// A pass means that everything was compared, on the back end that was named.
#include <gmock/gmock.h>

#include "core/support/text.h"
#include "tests/support/planted_backends.h"

namespace pith {
namespace {

using testing::HasSubstr;

constexpr const char* kTanh =
    "level dynamo\nx = input f32[4, 6]\ny = aten.tanh.default(x)\nreturn y";

TEST(Pass, ADisabledDynamoIsNoPass) {
  for (const std::string& python : {currentPython(), oldPython()}) {
    for (const char* variable : {"TORCH_COMPILE_DISABLE=1", "TORCHDYNAMO_DISABLE=1"}) {
      const ProgramRun run =
          onBackend(Workspace(), "check", "crash", kTanh, {"--env", variable}, python);
      EXPECT_EQ(run.code, 125) << variable << run.output;
      EXPECT_THAT(messageOf(run), HasSubstr("gave no graph"));
    }
  }
}

TEST(Pass, AGraphThatDynamoLeavesToEagerIsNoPass) {
  const std::string text = R"(level dynamo
x = input f32[4, 6]
y = aten.tanh.default(x)
z = aten.nonzero.default(y)
return z
)";
  const Workspace here;
  const ProgramRun run = onBackend(here, "check", "inductor", text, {}, oldPython());
  EXPECT_EQ(run.code, 125) << run.output;
  EXPECT_THAT(messageOf(run), HasSubstr("ran in eager instead"));
  EXPECT_EQ(onBackend(here, "check", "crash", text, {}, oldPython()).code, 1);
}

TEST(Pass, AnOutputThatAliasesItsInputFailsAndShrinks) {
  const Workspace here;
  const ProgramRun run = onBackend(here, "shrink", "drops_clone", R"(level dynamo
x = input f32[4, 6]
y = aten.clone.default(x)
z = aten.sin.default(y)
return z, y
)",
                                   {"-o", "out"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["signature"], "[run] wrong aliasing");
  EXPECT_EQ(run.json()["after"]["nodes"], 1);
  here.write("out/mended.py", replaced(here.read("out/standalone.py"), "backend='drops_clone'",
                                       "backend='aot_eager'"));
  EXPECT_TRUE(here.run(currentPython(), {"out/mended.py"}).succeeded());
}

TEST(Pass, ALostViewFailsAndOtherStridesAreANote) {
  const ProgramRun copied =
      checkOn("copies", "level dynamo\nx = input f32[4, 6]\ny = aten.t.default(x)\nreturn y");
  EXPECT_EQ(messageOf(copied), "output 0 should alias input 'x', but does not");
  const ProgramRun strided = checkOn("transposes_memory", kTanh);
  EXPECT_EQ(strided.code, 0);
  EXPECT_THAT(strided.errors, HasSubstr("has the strides [1, 4], and in the reference [6, 1]"));
}

TEST(Pass, ABiasInBfloat16IsABugThatShrinks) {
  const Workspace here;
  const ProgramRun model =
      here.pith({"check", projectFile("corpus/models/llama_bf16.py"), "--backend",
                 "torch:three_percent", "--python", currentPython(), "--import", kPlantedBackends});
  EXPECT_EQ(model.code, 1) << model.errors;
  const ProgramRun run = onBackend(here, "shrink", "two_percent", R"(level dynamo
x = input bf16[16, 32]
w = input bf16[32, 32]
y = aten.mm.default(x, w)
z = aten.sin.default(y)
return z
)",
                                   {"-o", "out"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["grade"], "bug");
  EXPECT_EQ(run.json()["after"]["nodes"], 1);
}

TEST(Pass, ABfloat16LossOrRowThatIsOffIsNoRounding) {
  EXPECT_EQ(checkOn("three_percent",
                    "level dynamo\nx = input bf16[64] = uniform(1, 2)\n"
                    "loss = aten.mean.default(x)\nreturn loss")
                .code,
            1);
  // Rounding flips a few of the comparisons, which zeroes elements too.
  const ProgramRun row = checkOn("zero_row", R"(level dynamo
x = input bf16[512, 32]
w = input bf16[32, 32]
bias = input bf16[32]
gradient = input bf16[512, 32]
product = aten.mm.default(x, w)
sum = aten.add.Tensor(product, bias)
y = aten.threshold_backward.default(gradient, sum, 0)
return y
)");
  EXPECT_EQ(row.json()["grade"], "bug") << row.output;
}

TEST(Pass, AScriptOfANanInBfloat16PassesOnceTheBugIsGone) {
  const Workspace here;
  const ProgramRun run = onBackend(here, "shrink", "wide_with_nan", R"(level dynamo
x = input bf16[32, 32]
y = aten.mm.default(x, x)
z = aten.sin.default(y)
return z
)",
                                   {"-o", "out", "--passes", "drop-outputs"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_TRUE(here.run("env", {"FIXED=1", currentPython(), "out/standalone.py"}).succeeded());
}

TEST(Pass, AnInputThatIsTransposedInPlaceIsCompared) {
  EXPECT_EQ(checkOn("skips_transpose",
                    "level dynamo\nx = input f32[3, 3]\nt = aten.t_.default(x)\n"
                    "y = aten.neg.default(t)\nreturn y")
                .code,
            1);
}

TEST(Pass, NoGraphOfAFileMayFail) {
  const Workspace here;
  here.write("graphs/a.pith",
             "pith 1\nx = input f32[8, 64]\nr = aten.relu.default(x)\n"
             "s = aten.sum.dim_IntList(r, [1])\nreturn s");
  here.write("graphs/b.pith", "pith 1\nx = input f32[8]\ny = aten.neg.default(x)\nreturn y");
  const ProgramRun run = here.pith({"check", "graphs", "--inject", "fused-relu-sum"});
  EXPECT_EQ(run.code, 1);
  EXPECT_THAT(run.output, HasSubstr("with --graph 1"));
  EXPECT_EQ(here.pith({"check", "graphs", "--inject", "fused-relu-sum", "--graph", "2"}).code, 0);

  here.pith({"shrink", "graphs/a.pith", "--inject", "fused-relu-sum", "-o", "graphs"});
  EXPECT_EQ(here.pith({"sweep", "graphs", "--json"}).json()["results"].size(), 3)
      << "a result in the folder hides none of the cases beside it";
}

// Eager rounds both sides of the comparison to one float16. Inductor rounds only the threshold.
TEST(Pass, AValueJustPastAThresholdMayFallOnEitherSide) {
  const ProgramRun run = checkOn("inductor", R"(x = input f32[4] = [0.099978, 0.5, 0.01, 0.7]
narrow = prims.convert_element_type.default(x, torch.float16)
kept = aten.gt.Scalar(narrow, 0.1)
return kept
)");
  EXPECT_EQ(run.code, 0) << run.output;
}

// _scaled_mm takes only float8, and the view reads the bits of a float32.
TEST(Pass, TheFloat64RunGoesRoundOpsThatCannotBeWidened) {
  const Workspace here;
  here.write("planted.py", R"(
import torch

@torch._dynamo.register_backend
def exact(graph, examples):
    def run(a, b, scale, x):
        product, bits, _ = graph(a, b, scale, x)
        return product, bits, x.clone()
    return run
)");
  here.write("case", R"(pith 1
level dynamo
a = input f8e4m3fn[16, 16]
b = input f8e4m3fn[16, 16] strides [1, 16]
scale = input f32[] = constant(1)
x = input f32[8] = [1, 2, 3, 4, 5, 6, 7, 8]
product = aten._scaled_mm.default(a, b, scale, scale, None, None, torch.float32)
bits = aten.view.dtype(x, torch.int32)
large = aten.add.Tensor(x, 1e9)
small = aten.sub.Tensor(large, 1e9)
return product, bits, small
)");
  // Eager gives zeros for `small`. Only the float64 run shows that the back end's values are right.
  const ProgramRun run = here.pith({"check", "case", "--backend", "torch:exact", "--python",
                                    currentPython(), "--import", "planted.py"});
  EXPECT_EQ(run.code, 0) << run.output << run.errors;
}

TEST(Pass, StandInDataThatMakesAResultNanIsNoPass) {
  const Workspace here;
  const auto check = [&](const std::string& data) {
    here.write("case",
               "pith 1\nx = input f32[2] = " + data + "\ny = aten.log.default(x)\nreturn x, y");
    return here.pith({"check", "case"}).code;
  };
  EXPECT_EQ(check("uniform(-2, -1)"), 125);
  EXPECT_EQ(check("[-2, -1]"), 0);
}

}  // namespace
}  // namespace pith
