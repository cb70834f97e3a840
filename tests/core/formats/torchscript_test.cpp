#include "core/formats/write.h"
#include "core/ir/input_values.h"
#include "core/reference/executor.h"
#include "tests/core/formats/helpers.h"

namespace pith {
namespace {

TEST(TorchScript, ResolvesOverloadsFromTypes) {
  const FoundGraph found = readLast(inputText("torchscript.txt"));

  EXPECT_EQ(found.content.context().backend, "torch:nnc");
  EXPECT_THAT(
      linesOf(found.content),
      ElementsAre("v0 = input f32[2, 3] strides [1, 2]", "v1 = input f64[]", "v2 = input 1",
                  "v3 = input 1", "v4 = input 1", "v9 = aten.add.Tensor(v0, v1, alpha=v3)",
                  "v10 = aten.mul.Scalar(v9, 1e-05)", HasSubstr("(v10, [3], None, None, 1e-05)"),
                  "v11 = native_layer_norm[0]", "v12 = native_layer_norm[1]",
                  "v13 = native_layer_norm[2]", HasSubstr("(v11, [3, 2])")));
}

TEST(TorchScript, InfersInputsWhoseLinesWereLost) {
  const std::string text = inputText("torchscript.txt");

  const FoundGraph found = readLast(replaced(text, "      %3 : int,\n", ""));

  EXPECT_EQ(shapeOf(found.content), shapeOf(readLast(text).content));
  EXPECT_THAT(found.notes, Contains("inferred 1 input, used but never declared: %3 (int)"));
}

TEST(TorchScript, ReadsAttributesProfilesAndCodes) {
  const FoundGraph found = readLast(R"(<GRAPH_EXPORT>
graph(%self : __torch__.Net, %x : Tensor):
  %half : int = prim::Constant[value=5]()
  %w : Tensor = prim::GetAttr[name="w"](%self)
  %k : Long(requires_grad=0, device=cpu) = prim::Constant[value={7}]()
  %1 : Tensor = prim::profile[profiled_type=Float(4, strides=[1], requires_grad=0, device=cpu), seen_none=0](%x)
  %2 : Tensor = prim::profile[profiled_type=Float(*, device=cpu)](%w)
  %3 : Tensor = aten::sum(%1, %half), scope: __module.a/__module.a.b # net.py:1:0
   = prim::profile()
  return (%3, %2, %k)
</GRAPH_EXPORT>)");

  EXPECT_THAT(linesOf(found.content), ElementsAre("x = input f32[4]", "w = attribute 'w' f32[8]",
                                                  "k = attribute 'constant' i64[]",
                                                  "v3 = aten.sum.default(x, dtype=torch.float16)"));
  EXPECT_EQ(makeInputs(found.content)[2].tensor().get({}).integer(), 7);
  EXPECT_EQ(found.missing, "");
}

TEST(TorchScript, WhatIsWrittenComputesTheSame) {
  const Case subject = parseCase(R"(
    x = input f32[2,3] = [1, 2, 3, 4, 5, 6]
    a = aten.add.Tensor(x, x, alpha=2)
    c = aten.cat.default([a, x], 1)
    g = aten.gt.Scalar(c, -inf)
    m = aten.mul.Tensor(c, g)
    s = aten.sum.dim_IntList(m, [1], dtype=torch.float64)
    return s)");

  const Case back = readLast(torchScriptSource(subject)).content;

  EXPECT_THAT(runReference(back.graph(), makeInputs(subject))[0].tensor().values<double>(),
              ElementsAre(24, 60));
}

}  // namespace
}  // namespace pith
