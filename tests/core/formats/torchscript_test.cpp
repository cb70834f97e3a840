#include "core/formats/jit/writer.h"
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

TEST(TorchScript, ATracedModulesWeightsAreSizedByTheirUses) {
  const FoundGraph found = readLast(R"(graph(%self : __torch__.Net, %x : Float(1, 4, 8, 8)):
  %no : bool = prim::Constant[value=0]()
  %0 : int = prim::Constant[value=0]()
  %1 : int = prim::Constant[value=1]()
  %2 : int = prim::Constant[value=2]()
  %k : Tensor = prim::GetAttr[name="k"](%self)
  %b : Tensor = prim::GetAttr[name="b"](%self)
  %w : Tensor = prim::GetAttr[name="w"](%self)
  %none : NoneType = prim::Constant()
  %zeros : int[] = prim::ListConstruct(%0, %0)
  %ones : int[] = prim::ListConstruct(%1, %1)
  %twos : int[] = prim::Constant[value=[2, 2]]()
  %y : Float(1, 6, 4, 4) = aten::_convolution(%x, %k, %b, %twos, %ones, %ones, %no, %zeros, %2, %no, %no, %no, %no)
  %z : Float(1, 6, 4, 5) = aten::linear(%y, %w, %none)
  return (%z))");

  EXPECT_THAT(linesOf(found.content),
              testing::IsSupersetOf({"k = attribute 'k' f32[6, 2, 3, 3]",
                                     "b = attribute 'b' f32[6]", "w = attribute 'w' f32[5, 4]"}));
  EXPECT_EQ(runReference(found.content.graph(), makeInputs(found.content))[0].tensor().sizes(),
            (Shape{1, 6, 4, 5}));
}

TEST(TorchScript, TheOpsOfFusersRunAsTheOpsThatTheyReplaced) {
  const FoundGraph found = readLast(R"(with prim::TensorExprGroup_0 = graph(%x : Float(4!)):
  %0 : int = prim::Constant[value=0]()
  %none : NoneType = prim::Constant()
  %a : Float(2), %b : Float(2) = prim::ConstantChunk[chunks=2, dim=0](%x)
  %c : Float(4) = prim::FusedConcat[dim=0](%b, %a)
  %d : Float(4) = prim::add_optional(%c, %x)
  %e : Float(4) = prim::add_optional(%d, %none)
  %f : Float(1, 4) = prim::unsqueeze_copy(%e, %0)
  return (%f))");

  const Tensor result =
      runReference(found.content.graph(),
                   makeInputs(parseCase("x = input f32[4] = [1, 2, 4, 8]\nreturn x")))[0]
          .tensor();
  EXPECT_EQ(found.missing, "");
  EXPECT_EQ(result.sizes(), (Shape{1, 4}));
  EXPECT_THAT(result.values<double>(), ElementsAre(5, 10, 5, 10));
}

TEST(TorchScript, AConstantMayBePrintedWithACommonFactor) {
  const FoundGraph found = readLast(
      "graph():\n  %k : Double(2) = prim::Constant[value=0.01 *\n -50.0  25.0 [ CPUDoubleType{2} "
      "]]()\n  return (%k)");
  EXPECT_THAT(makeInputs(found.content)[0].tensor().values<double>(), ElementsAre(-0.5, 0.25));
}

TEST(TorchScript, KeepsCallsOfPythonAndValuesNamedAfterScopes) {
  const FoundGraph found = readLast(R"(graph(%onnx::Neg_0 : Float(2)):
  %/act/Neg_output_0 : Float(2) = aten::neg(%onnx::Neg_0)
  %y : Float(2) = ^Swish[inplace=0, module="net"](0.5)(%/act/Neg_output_0) # net.py:4:0
  return (%y))");

  EXPECT_EQ(found.content.graph().callCount(), 2);
  EXPECT_EQ(found.content.graph().sources().size(), 1);
  EXPECT_THAT(found.missing, HasSubstr("prim::PythonOp"));
}

TEST(TorchScript, ADamagedInstructionDoesNotPassForALostInput) {
  const std::string text = replaced(inputText("torchscript.txt"), "aten::mul(%9, %8)", "aten::mu");
  EXPECT_THAT(readLast(text).missing, HasSubstr("could not be read: line 11"));
}

// Doubles x while its sum is under 10, else adds the step number, for five steps.
double resultOfLoop(const Case& subject) {
  return runReference(subject.graph(),
                      makeInputs(parseCase("x = input f32[2] = [1, 2]\nreturn x")))[0]
      .tensor()
      .get({1})
      .real();
}

TEST(TorchScript, BranchesAndLoopsRunAndAreWrittenBack) {
  const std::string text = inputText("torchscript_blocks.txt");

  for (const std::string& form :
       {text, replaced(text, "  ", ""), torchScriptSource(readLast(text).content)}) {
    const FoundGraph found = readLast(form);
    EXPECT_EQ(found.missing, "") << form;
    EXPECT_EQ(resultOfLoop(found.content), 8 + 2 + 3 + 4) << form;
  }
}

TEST(TorchScript, ALostBlockIsNamedAndTheRestKept) {
  const std::string text = inputText("torchscript_blocks.txt");

  const FoundGraph found = readLast(text.substr(0, text.find("block1")));

  EXPECT_THAT(found.missing, HasSubstr("prim::If"));
  EXPECT_THAT(printCase(found.content), HasSubstr("aten.mul.Scalar"));
}

TEST(TorchScript, AnAppendedItemReachesTheListsUser) {
  const FoundGraph found = readLast(R"(graph(%x : Float(2)):
  %0 : int = prim::Constant[value=0]()
  %all : Tensor[] = prim::ListConstruct(%x)
  %same : Tensor[] = aten::append(%all, %x)
  %y : Tensor = aten::cat(%all, %0)
  return (%y))");

  EXPECT_EQ(linesOf(found.content).back(), "y = aten.cat.default([x, x], 0)");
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
