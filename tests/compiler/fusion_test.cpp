#include <gmock/gmock.h>

#include "compiler/cpu/host.h"
#include "core/formats/pith/text.h"
#include "tests/compiler/agreement.h"

namespace pith::compiler {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

constexpr const char* kSoftmax = R"(
  x = input f32[37,101]
  top = aten.amax.default(x, [1], True)
  shifted = aten.sub.Tensor(x, top)
  e = aten.exp.default(shifted)
  total = aten.sum.dim_IntList(e, [1], True)
  p = aten.div.Tensor(e, total)
  return p
)";

TEST(Fusion, AChainOfPointwiseOpsAndViewsIsOneKernelWithNoTemporary) {
  const Case chain = parseCase(R"(
    x = input f32[6,40]
    y = input f32[40]
    a = aten.add.Tensor(x, y)
    t = aten.tanh.default(a)
    b = aten.mul.Tensor(t, a)
    c = aten.sub.Tensor(b, t)
    v = aten.view.default(c, [3,2,40])
    d = aten.neg.default(v)
    return d
  )");
  const Plan plan = compile(chain).plan();
  EXPECT_EQ(plan.main().steps.size(), 1);
  EXPECT_EQ(arenaBytesOf(chain), 0);
  EXPECT_TRUE(compilesRight(chain));
}

TEST(Fusion, SoftmaxIsOneKernel) {
  const Case softmax = parseCase(kSoftmax);
  EXPECT_EQ(compile(softmax).plan().main().steps.size(), 1);
  EXPECT_TRUE(compilesRight(softmax));
}

TEST(Fusion, RefusingEveryRewriteLeavesAKernelForEachOp) {
  const Case refused = withSetting(parseCase(kSoftmax), kRefuseSetting, Arg::string("all"));
  EXPECT_GE(compile(refused).plan().main().steps.size(), 5);
}

TEST(Fusion, AReaderOfOtherElementsStaysInItsOwnKernel) {
  const Case transposed = parseCase(R"(
    x = input f32[16,16]
    e = aten.exp.default(x)
    t = aten.permute.default(e, [1,0])
    s = aten.add.Tensor(e, t)
    return s
  )");
  EXPECT_EQ(compile(transposed).plan().main().steps.size(), 2);
  EXPECT_TRUE(compilesRight(transposed));
}

TEST(MemoryPlan, DeadBuffersAreReused) {
  std::string text = "x0 = input f32[32,32]\nw = input f32[32,32]\n";
  for (int i = 0; i < 8; ++i)
    text += "x" + std::to_string(i + 1) + " = aten.mm.default(x" + std::to_string(i) + ", w)\n";
  const Case chain = parseCase(text + "return x8");
  EXPECT_LT(arenaBytesOf(chain), 4 * 32 * 32 * sizeof(float));
  EXPECT_TRUE(compilesRight(chain));
}

TEST(Schedule, OnlyLargeKernelsAreSharedBetweenThreads) {
  const auto tasks = [](const std::string& size) {
    const Case subject =
        parseCase("x = input f32[" + size + "]\ns = aten.sum.dim_IntList(x, [0])\n" +
                  "n = aten.neg.default(x)\nreturn s, n");
    EXPECT_TRUE(compilesRight(subject, 1));
    const Plan plan = compile(subject).plan();
    int64_t fewest = INT64_MAX;
    for (const auto& step : plan.main().steps)
      if (std::get<KernelCall>(step).work.hint() > 100)
        fewest = std::min(fewest, std::get<KernelCall>(step).tasks.hint());
    EXPECT_NE(fewest, INT64_MAX) << "no kernel was looked at";
    return fewest;
  };
  EXPECT_EQ(tasks("1000"), 1);
  EXPECT_GE(tasks("1000003"), 32);
}

TEST(Codegen, UsesTheMachinesVectorRegisters) {
  const Case subject = parseCase("x = input f32[4096]\ny = aten.mul.Tensor(x, x)\nreturn y");
  EXPECT_THAT(stageText(subject, "llvm"),
              HasSubstr("fmul <" + std::to_string(hostVectorBytes() / 4) + " x float>"));
#ifdef __x86_64__
  const std::string name = hostVectorBytes() == 64   ? "zmm"
                           : hostVectorBytes() == 32 ? "ymm"
                                                     : "xmm";
  EXPECT_THAT(stageText(subject, "asm"), ContainsRegex("mulps.*%" + name));
#endif
}

TEST(Pipeline, EveryStagePrints) {
  for (const std::string_view stage : kStages)
    EXPECT_GT(stageText(parseCase(kSoftmax), stage).size(), 100) << stage;
}

}  // namespace
}  // namespace pith::compiler
