// The back ends that start from torch.export. Their failures here are real, in the pinned versions.
#include <gmock/gmock.h>

#include "tests/support/planted_backends.h"

namespace pith {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr const char* kHealthy = R"(level dynamo
grad True
x = input f32[4, 6] strides [1, 4]
n = input 3
unused = input f32[2]
w = attribute 'fc.weight' f32[6] grad
a = aten.mul.Tensor(x, w)
b = aten.sum.dim_IntList(a, [1])
c = aten.add.Tensor(b, n)
return c, a
call { x = input f32[4, 6] strides [1, 4] }
)";

TEST(TorchExport, AHealthyGraphPassesAndOtherSizesAreNoBug) {
  EXPECT_EQ(checkOn("export", kHealthy).code, 0);
  const ProgramRun other =
      checkOn("export", kHealthy + std::string("call { x = input f32[5, 6] }"));
  EXPECT_EQ(other.code, 125);
  EXPECT_THAT(messageOf(other), HasSubstr("compiles once"));
}

TEST(TorchExport, AnErrorInChoosingDynamicSizesIsNotPyTorchs) {
  const std::string text =
      "tracing 'symbolic'\nsymbol s0 = 3\nx = input f32[s0]\ny = aten.neg.default(x)\nreturn y";
  EXPECT_EQ(onBackend(Workspace(), "check", "export", text, {}, oldPython()).code, 125);
}

TEST(TorchExport, ShrinksAGraphThatOnlyEagerTakes) {
  const Workspace here;
  const ProgramRun run = onBackend(here, "shrink", "export", R"(level dynamo
x = input f32[8, 4]
y = input f32[4, 4]
ends = input i32[1] = [4]
a = aten.relu.default(x)
b = aten._grouped_mm.default(a, y, ends)
c = aten.tanh.default(b)
return c
)",
                                   {"-o", "out", "--passes", "cut-nodes"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["after"]["nodes"], 1);
  EXPECT_THAT(here.read("out/standalone.py"),
              AllOf(HasSubstr("_grouped_mm"), HasSubstr("torch.export.load")));
  EXPECT_THAT(here.pith({"info", "out/repro.py"}).output, HasSubstr("back end: torch:export"));
}

TEST(TorchOnnx, AHealthyGraphPassesAndAWriteIsNoBug) {
  EXPECT_EQ(checkOn("onnx", kHealthy).code, 0);
  const ProgramRun writes = checkOn("onnx", "x = input f32[4]\ny = aten.neg_.default(x)\nreturn y");
  EXPECT_EQ(writes.code, 125);
  EXPECT_THAT(messageOf(writes), HasSubstr("cannot write to its inputs"));
}

TEST(TorchOnnx, ShrinksAModelThatOnnxRuntimeRefuses) {
  const Workspace here;
  const ProgramRun run = onBackend(here, "shrink", "onnx", R"(level dynamo
x = input f32[8, 4]
a = aten.relu.default(x)
b = aten.sum.default(a)
c = aten.amax.default(b, [0])
d = aten.tanh.default(c)
return d
)",
                                   {"-o", "out", "--passes", "cut-nodes"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["after"]["nodes"], 1);
  EXPECT_THAT(messageOf(run), HasSubstr("ONNXRuntimeError"));
  EXPECT_THAT(here.read("out/standalone.py"),
              AllOf(HasSubstr("aten.amax"), HasSubstr("torch.onnx.export")));
}

}  // namespace
}  // namespace pith
