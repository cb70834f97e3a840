#include <gmock/gmock.h>

#include "core/ir/input_values.h"
#include "core/ir/verifier.h"
#include "core/reference/executor.h"
#include "minifier/graphs/queries.h"
#include "tests/support/shrinking.h"

namespace pith::minifier {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::vector<double> firstOutput(const Case& subject) {
  verify(subject);
  return runReference(subject.graph(), makeInputs(subject))[0].tensor().values<double>();
}

TEST(BypassReshapes, RefitsTheInputsOnEitherSide) {
  const auto edits = singleEditsOf(bypassReshapes(), R"(
    x = input f32[6]
    y = input f32[2,3]
    a = aten.exp.default(x)
    v = aten.view.default(a, [2,3])
    b = aten.mul.Tensor(v, y)
    return b
  )");
  EXPECT_THAT(edits, Contains(AllOf(HasSubstr("y = input f32[6]"), HasSubstr("mul.Tensor(a, y)"))));
  EXPECT_THAT(edits,
              Contains(AllOf(HasSubstr("x = input f32[2, 3]"), HasSubstr("mul.Tensor(a, y)"))));
}

TEST(Queries, ViewsAndElementwiseOpsAreNotStructural) {
  EXPECT_EQ(structuralCalls(parseCase(R"(
    x = input f32[2]
    i = input i64[2] = [1, 0]
    picked = aten.index.Tensor(x, [i])
    view = aten.view.default(picked, [2])
    doubled = aten.add.Tensor(view, view)
    running = aten.cumsum.default(doubled, 0)
    return running
  )")
                                .graph()),
            2);
}

TEST(MergeValues, MergesCallsAndInputsOfOneType) {
  const auto edits = singleEditsOf(mergeValues(), R"(
    x = input f32[2]
    y = input f32[2]
    a = aten.exp.default(x)
    b = aten.sin.default(y)
    c = aten.cat.default([a, b])
    return c
  )");
  EXPECT_THAT(edits, AllOf(Contains(HasSubstr("([a, a])")), Contains(HasSubstr("sin.default(x)"))));
}

TEST(DropOperands, DropsListItemsAndOptionalTensors) {
  EXPECT_THAT(
      singleEditsOf(dropOperands(),
                    "x = input f32[2]\ny = input f32[3]\nc = aten.cat.default([x, y])\nreturn c"),
      ElementsAre(HasSubstr("([x])"), HasSubstr("([y])")));
  EXPECT_THAT(
      singleEditsOf(dropOperands(), "x = input f32[2]\nc = aten.clamp.Tensor(x, x, x)\nreturn c"),
      Contains(HasSubstr("(x, None, x)")));
}

TEST(PlainerOps, KeepsTheResultsType) {
  EXPECT_THAT(singleEditsOf(plainerOps(), R"(
                x = input f32[2,3]
                y = input f32[3]
                p = aten.pow.Tensor_Tensor(x, y)
                m = aten.amax.default(p, [1], True)
                return m
              )"),
              ElementsAre(HasSubstr("add.Tensor(x, y)"), HasSubstr("neg.default(x)"),
                          HasSubstr("sum.dim_IntList(p, [1], True)")));
}

TEST(PlainArguments, DropsDefaultsAndLeavesAxesAlone) {
  const auto edits = singleEditsOf(plainArguments(), R"(
    x = input f32[2,2,2,2]
    a = aten.add.Tensor(x, 0.25, alpha=7)
    b = aten.cumsum.default(a, 3)
    return b
  )");
  EXPECT_THAT(edits,
              AllOf(Contains(HasSubstr("(x, 0.25)")), Contains(HasSubstr("(x, 1.0, alpha=7)"))));
  EXPECT_THAT(edits, Each(HasSubstr("(a, 3)")));
}

TEST(DropAxes, RenumbersAxesAndSizes) {
  EXPECT_THAT(singleEditsOf(dropAxes(), R"(
                x = input f32[1,4,6]
                t = aten.permute.default(x, [0,2,1])
                e = aten.expand.default(t, [1,6,4])
                s = aten.sum.dim_IntList(e, [2])
                return s
              )"),
              Contains(AllOf(HasSubstr("f32[4, 6]"), HasSubstr("(x, [1, 0])"),
                             HasSubstr("(t, [6, 4])"), HasSubstr("(e, [1])"))));
}

TEST(PlainLayouts, GoesInStepsAndKeepsTheValues) {
  constexpr const char* kGaps =
      "x = input f32[2,2] strides [1,5] offset 3\ny = aten.neg.default(x)\nreturn y";
  std::vector<Shape> strides;
  for (const Reduction* pass : plainLayouts()) {
    const Case edited = applyEverywhere(pass, kGaps);
    EXPECT_EQ(firstOutput(edited), firstOutput(onCpu(kGaps)));
    strides.push_back(makeInputs(edited)[0].tensor().strides());
  }
  EXPECT_THAT(strides, ElementsAre(Shape{2, 1}, Shape{1, 2}, Shape{1, 5}, Shape{1, 5}));
}

TEST(PlainDtypes, ChangesInputsAndArgumentsTogether) {
  EXPECT_THAT(singleEditsOf(plainDtypes(), R"(
                x = input bf16[2]
                y = aten.cumsum.default(x, 0, dtype=torch.bfloat16)
                return y
              )"),
              ElementsAre(AllOf(HasSubstr("f32[2]"), HasSubstr("torch.float32"))));
}

TEST(PlainData, MakesNoTiesForAnOpThatPicks) {
  const auto sitesOfZeros = [](const std::string& op) {
    Subject subject = subjectOf("x = input f32[4]\ny = aten." + op + ".default(x)\nreturn y");
    return plainData()[0]->sites(subject).size();
  };
  EXPECT_EQ(sitesOfZeros("sum"), 1);
  EXPECT_EQ(sitesOfZeros("argmax"), 0);
}

constexpr const char* kSymbolic = R"(
  tracing 'symbolic'
  symbol s0 = 12
  symbol s1 = 20
  n = input s0
  m = input s1
  x = input f32[s0, s1]
  y = aten.view.default(x, [m, n])
  return y
)";

TEST(SpecialiseSizes, FixesOneSymbolAndKeepsTheOtherBound) {
  EXPECT_THAT(singleEditsOf({specialiseSizes()[1]}, kSymbolic),
              Contains(AllOf(HasSubstr("f32[12, s1]"), HasSubstr("(x, [m, 12])"))));
}

TEST(ShrinkShapes, KeepsSymbolsBound) {
  const Case small = applyEverywhere(shrinkShapes()[0], kSymbolic);
  EXPECT_EQ(small.symbols(), (std::map<std::string, int64_t>{{"s0", 2}, {"s1", 2}}));
  EXPECT_THAT(graphListing(small.graph()),
              AllOf(HasSubstr("n = input s0"), HasSubstr("f32[s0, s1]")));
  EXPECT_EQ(firstOutput(small).size(), 4);
}

constexpr const char* kBranches = R"(
  graph 'yes' {
    a = input
    unused = input
    e = aten.exp.default(a)
    n = aten.neg.default(e)
    return n, e
  }
  graph 'no' {
    a = input
    unused = input
    s = aten.abs.default(a)
    t = aten.neg.default(s)
    return t, s
  }
  p = input b8[] = [False]
  x = input f32[2] = [1, -2]
  w = input f32[9]
  c = higher_order.cond(p, graph('yes'), graph('no'), [x, w])
  y = c[0]
  return y
)";

TEST(InlineSubgraphs, TakesTheBranchThatRanFirst) {
  const Case taken = applyEverywhere(inlineSubgraphs()[0], kBranches);
  EXPECT_THAT(targets(taken), ElementsAre("aten.abs.default", "aten.neg.default"));
  EXPECT_THAT(firstOutput(taken), ElementsAre(-1, -2));
  EXPECT_THAT(targets(applyEverywhere(inlineSubgraphs()[1], kBranches)),
              Contains("aten.exp.default"));
}

TEST(ShrinkSubgraphs, DropsUnusedOperandsAndResults) {
  const Case fewerOperands = applyEverywhere(shrinkSubgraphs().back(), kBranches);
  EXPECT_THAT(printCase(fewerOperands), Not(HasSubstr("unused")));
  const Case fewerResults = applyEverywhere(shrinkSubgraphs().front(), kBranches);
  EXPECT_EQ(fewerResults.graph().nodes()[3].args[1].body()->outputs().size(), 1);
  for (const Case& edited : {fewerOperands, fewerResults})
    EXPECT_THAT(firstOutput(edited), ElementsAre(-1, -2));
}

TEST(ShrinkSubgraphs, ACutInsideBecomesAnOperandWithItsValue) {
  const std::string inner = "t = aten.neg.default(s)\n    return t, s";
  std::string text = kBranches;
  text.replace(text.find(inner), inner.size(), "t = aten.neg.default(s)\n    return t, t");
  const Case cut = applyEverywhere(shrinkSubgraphs()[1], text);
  EXPECT_THAT(printCase(cut), Not(HasSubstr("aten.abs")));
  EXPECT_THAT(firstOutput(cut), ElementsAre(-1, -2));
}

TEST(DropSettings, HasNothingToDoInAPlainCase) {
  EXPECT_THAT(singleEditsOf(dropSettings(), "x = input f32[2]\ny = aten.neg.default(x)\nreturn y"),
              IsEmpty());
}

}  // namespace
}  // namespace pith::minifier
