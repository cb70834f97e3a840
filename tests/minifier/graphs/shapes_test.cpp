#include <gmock/gmock.h>

#include "core/ir/input_values.h"
#include "core/reference/executor.h"
#include "minifier/graphs/shapes/size_system.h"
#include "tests/support/shrinking.h"

namespace pith::minifier {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

// Sets every size that it can to 2.
Case atTwo(const std::string& text) { return applyEverywhere(shrinkShapes()[0], text); }

TEST(SizeSystem, SizesThatOnlyHappenToBeEqualStayApart) {
  const SizeSystem system(
      parseCase("a = input f32[8,8]\nb = input f32[8,8]\nc = aten.mm.default(a, b)\nreturn c"));
  EXPECT_THAT(system.values(), ElementsAre(8, 8, 8));
}

TEST(SizeSystem, AnUnknownOpTiesEqualSizes) {
  const SizeSystem system(
      parseCase("a = input f32[8,6]\nb = input f32[6,8]\nc = mylib.f.default(a, b, 8)\nreturn c"));
  EXPECT_THAT(system.values(), ElementsAre(8, 6));
}

TEST(SizeSystem, MethodsAndTheUsersOfUnknownOpsStillHaveRules) {
  const Case subject = parseCase(R"(
    x = input f32[384,7]
    y = mylib.f.default(x)
    z = method reshape(y, 3, 128, 7)
    return z
  )");
  const SizeSystem system(subject, [](NodeId id) {
    return TensorType{DType::F32, id < 2 ? Sizes{384, 7} : Sizes{3, 128, 7}};
  });
  const Graph small = system.graphAt(system.solve({{0, 6}}).value());
  EXPECT_THAT(graphListing(small), AllOf(HasSubstr("f32[6, 7]"), HasSubstr("(y, 3, 2, 7)")));
}

TEST(ShrinkShapes, FollowsProductsAndSums) {
  const Case small = atTwo(R"(
    x = input f32[30,40]
    y = input f32[50]
    z = input f32[1250]
    flat = aten.view.default(x, [1200])
    both = aten.cat.default([flat, y])
    total = aten.add.Tensor(both, z)
    return total
  )");
  EXPECT_THAT(graphListing(small.graph()),
              AllOf(HasSubstr("view.default(x, [4])"), HasSubstr("z = input f32[6]")));
}

TEST(ShrinkShapes, FollowsAConvolutionsWindow) {
  const Case small = atTwo(R"(
    x = input f32[4,16,32,32]
    w = input f32[24,16,3,3]
    skip = input f32[4,24,15,15]
    y = aten.convolution.default(x, w, None, [2,2], [0,0], [1,1], False, [0,0], 1)
    z = aten.add.Tensor(y, skip)
    return z
  )");
  EXPECT_LE(small.inputBytes(), 1024);
  EXPECT_NO_THROW(runReference(small.graph(), makeInputs(small)));
}

TEST(ShrinkShapes, InputsThatOverlapStillDo) {
  const std::vector<Value> inputs = makeInputs(atTwo(R"(
    storage s = 400 bytes of f32
    a = input f32[50] in s
    b = input f32[50] offset 20 in s
    c = aten.add.Tensor(a, b)
    return c
  )"));
  EXPECT_EQ(inputs[0].tensor().storage(), inputs[1].tensor().storage());
  EXPECT_EQ(inputs[1].tensor().offset(), 1);
  EXPECT_EQ(inputs[0].tensor().storage()->size(), 12);
}

TEST(ShrinkShapes, CropsDataAndKeepsIndicesInRangeAndLayoutsOdd) {
  const Case small = atTwo(R"(
    table = input f32[3,4] strides [1,3] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    i = input i64[3] = [2, 1, 0]
    rows = aten.index.Tensor(table, [i])
    return rows
  )");
  const std::vector<Value> inputs = makeInputs(small);
  EXPECT_THAT(inputs[0].tensor().strides(), ElementsAre(1, 2));
  EXPECT_THAT(inputs[0].tensor().values<double>(), ElementsAre(1, 2, 5, 6));
  EXPECT_THAT(inputs[1].tensor().values<int64_t>(), ElementsAre(0, 1));
}

}  // namespace
}  // namespace pith::minifier
