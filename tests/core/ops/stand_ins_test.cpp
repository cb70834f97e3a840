#include "core/stand_ins/stand_ins.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/formats/pith/text.h"
#include "core/ir/input_values.h"
#include "core/reference/executor.h"

namespace pith {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::Ge;
using testing::Gt;
using testing::Le;

std::vector<double> fittedInput(std::string_view text, size_t which, uint64_t seed = 1) {
  return makeInputs(fitStandIns(parseCase(text), seed))[which].tensor().values<double>();
}

TEST(StandIns, IndicesSpanTheExtentThroughViewsAndArithmetic) {
  const std::vector<double> indices = fittedInput(R"(
    table = input f32[40,3]
    i = input i64[10,50]
    flat = aten.view.default(i, [500])
    doubled = aten.mul.Tensor(flat, 2)
    shifted = aten.add.Tensor(doubled, 2)
    rows = aten.embedding.default(table, shifted)
    return rows
  )",
                                                  1);

  EXPECT_THAT(indices, AllOf(Each(AllOf(Ge(0), Le(18))), Contains(0), Contains(18)));
}

TEST(StandIns, AnIndexWithTwoUsesFitsTheSmallerExtent) {
  const std::vector<double> indices = fittedInput(R"(
    x = input f32[30,4]
    i = input i64[200]
    a = aten.index.Tensor(x, [i])
    b = aten.index.Tensor(x, [None, i])
    return a, b
  )",
                                                  1);

  EXPECT_THAT(indices, AllOf(Each(Le(3)), Contains(3)));
}

TEST(StandIns, AnIndexFitsItsUseInsideASubgraph) {
  const std::vector<double> indices = fittedInput(R"(
    table = input f32[3,2]
    i = input i64[200]
    graph look { t = input; j = input; rows = aten.embedding.default(t, j); return rows }
    y = higher_order.invoke_subgraph(look, 'look_0', table, i)
    return y
  )",
                                                  1);

  EXPECT_THAT(indices, AllOf(Each(Le(2)), Contains(2)));
}

TEST(StandIns, AMaskThatIsScaledToTheLowestFloatHoldsZerosAndOnes) {
  const std::vector<double> mask = fittedInput(R"(
    mask = input i64[100]
    real = prims.convert_element_type.default(mask, torch.float32)
    hidden = aten.sub.Tensor(1.0, real)
    bias = aten.mul.Tensor(hidden, -3.4028234663852886e+38)
    return bias
  )",
                                               0);

  EXPECT_THAT(mask, AllOf(Each(Le(1)), Contains(0), Contains(1)));
}

TEST(StandIns, SavedValuesUndoWhatTheBackwardGraphMultipliesBy) {
  const std::string text = R"(
    scale = input f32[50,1]
    totals = input f32[1,1,100]
    g = input f32[50,768]
    x = input f32[1,1,100,8]
    wide = aten.mul.Tensor(g, 768)
    centred = aten.sub.Tensor(wide, g)
    y = aten.mul.Tensor(scale, centred)
    z = aten._scaled_dot_product_flash_attention_for_cpu_backward.default(x, x, x, x, x, totals, 0.0, False)
    return y, z
  )";

  EXPECT_THAT(fittedInput(text, 0), Each(AllOf(Ge(-5.0 / 768), Le(5.0 / 768))));
  EXPECT_THAT(fittedInput(text, 1), Each(Gt(std::log(100))));
}

TEST(StandIns, AScaleForEachChannelIsNearOne) {
  const std::string text = R"(
    x = input f32[2,50,3]
    gamma = input f32[50]
    laid = aten.unsqueeze.default(gamma, 1)
    y = aten.mul.Tensor(x, laid)
    return y
  )";

  EXPECT_THAT(fittedInput(text, 1), Each(AllOf(Ge(0.5), Le(1.5))));
  EXPECT_THAT(fittedInput(text, 0), Contains(Le(-1)));
}

TEST(StandIns, AVarianceIsPositiveButASquaredValueIsNot) {
  constexpr std::string_view kText = R"(
    variance = input f32[100]
    x = input f32[100]
    square = aten.mul.Tensor(x, x)
    sum = aten.add.Tensor(variance, square)
    scale = aten.rsqrt.default(sum)
    return scale
  )";

  EXPECT_THAT(fittedInput(kText, 0), Each(Gt(0)));
  EXPECT_THAT(fittedInput(kText, 1), Contains(Le(0)));
}

TEST(StandIns, ADeepStackOfLayersKeepsItsScale) {
  std::string text = "x0 = input f32[8,64]\n";
  for (int i = 0; i < 30; ++i) {
    text += fmt::format(
        "w{0} = input f32[64,64]\nt{0} = aten.permute.default(w{0}, [1,0])\n"
        "x{1} = aten.mm.default(x{0}, t{0})\n",
        i, i + 1);
  }
  const Case subject = fitStandIns(parseCase(text + "return x30"), 1);

  const std::vector<Value> outputs = runReference(subject.graph(), makeInputs(subject));

  EXPECT_THAT(outputs[0].tensor().values<double>(),
              AllOf(Each(AllOf(Ge(-50), Le(50))), Contains(Gt(0.1))));
}

TEST(StandIns, IntegersForAnUnknownOpStaySmall) {
  EXPECT_THAT(fittedInput("i = input i64[99]\ny = mylib.lookup.default(i)\nreturn y", 0),
              AllOf(Each(Le(1)), Contains(1)));
}

TEST(StandIns, RealDataStaysAndTheSeedDecidesTheRest) {
  constexpr std::string_view kText = "a = input f32[2] = [-1, 2]\nb = input f32[9]\nreturn a, b";

  EXPECT_THAT(fittedInput(kText, 0), testing::ElementsAre(-1, 2));
  EXPECT_EQ(fittedInput(kText, 1, 5), fittedInput(kText, 1, 5));
  EXPECT_NE(fittedInput(kText, 1, 5), fittedInput(kText, 1, 6));
}

}  // namespace
}  // namespace pith
