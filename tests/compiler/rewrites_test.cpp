// Each optional rewrite fires where it should, and leaves the program right.
#include <gmock/gmock.h>

#include <fmt/core.h>
#include <cmath>

#include "core/formats/pith/text.h"
#include "core/ir/input_values.h"
#include "tests/compiler/agreement.h"

namespace pith::compiler {
namespace {

using testing::HasSubstr;
using testing::Not;

testing::AssertionResult rewritesRightly(std::string_view rule, const std::string& text) {
  const Case subject = parseCase(text);
  if (timesAsked(subject, rule) == 0)
    return testing::AssertionFailure() << rule << " did not fire on\n"
                                       << stageText(subject, "scheduled");
  return compilesRight(subject);
}

TEST(Rewrites, ConstantsAreFoldedInTheirOwnDtype) {
  const std::string text = R"(
    x = input f32[5]
    big = aten.full.default([5], 200, dtype=torch.uint8)
    wrapped = aten.add.Tensor(big, big)
    root = aten.sqrt.default(wrapped)
    y = aten.mul.Tensor(x, root)
    return y
  )";
  EXPECT_TRUE(rewritesRightly("fold-constants", text));
  EXPECT_THAT(stageText(parseCase(text), "simplified"),
              testing::AllOf(HasSubstr("constant 12.0"), Not(HasSubstr("sqrt"))));
}

TEST(Rewrites, AddingZeroStillClearsTheSignOfZero) {
  const Case subject = parseCase("x = input f32[1] = [-0.0]\ny = aten.add.Tensor(x, 0)\nreturn y");
  EXPECT_FALSE(std::signbit(compile(subject).run(makeInputs(subject))[0].tensor().get({0}).real()));
}

TEST(Rewrites, ErfIsWithinTwoUnitsInTheLastPlace) {
  const Case subject =
      parseCase("x = input f32[200000] = uniform(-5, 5)\ny = aten.erf.default(x)\nreturn y");
  const std::vector<Value> inputs = makeInputs(subject);
  int64_t at = 0;
  for (const double special : {0.0, 1e-30, 1.0, -4.0, 1e30, HUGE_VAL, -HUGE_VAL, double{NAN}})
    inputs[0].tensor().set({at++}, special);
  const std::vector<double> xs = inputs[0].tensor().values<double>();
  const std::vector<double> ys = compile(subject).run(inputs)[0].tensor().values<double>();
  for (size_t i = 0; i < xs.size(); ++i) {
    const double exact = std::erf(xs[i]);
    const auto size = static_cast<float>(std::abs(exact));
    ASSERT_THAT(ys[i],
                testing::NanSensitiveDoubleNear(
                    exact, std::isnan(exact) ? 0 : 2.0 * (std::nextafter(size, 2.0F) - size)))
        << xs[i];
  }
}

TEST(Rewrites, ASoftmaxIsFoundInItsParts) {
  EXPECT_TRUE(rewritesRightly("match-softmax", R"(
    x = input f32[7,33] = normal(0, 30)
    top = aten.amax.default(x, [1], True)
    shifted = aten.sub.Tensor(x, top)
    e = aten.exp.default(shifted)
    total = aten.sum.dim_IntList(e, [1], True)
    p = aten.div.Tensor(e, total)
    return p
  )"));
}

TEST(Rewrites, AVarianceInOnePassKeepsItsDigitsUnderALargeMean) {
  EXPECT_TRUE(rewritesRightly("match-variance", R"(
    x = input f32[4,9,9000] = normal(1000, 0.5)
    both = aten.var_mean.correction(x, [0, 2], correction=0, keepdim=True)
    return both
  )"));
}

TEST(Rewrites, SquaresAroundAMinimumAreNoVariance) {
  EXPECT_TRUE(compilesRight(parseCase(R"(
    few = input f32[4] = [1, 2, inf, -3]
    x = aten.repeat.default(few, [10000])
    least = aten.amin.default(x, [0], True)
    centre = aten.div.Tensor(least, -0.3)
    d = aten.sub.Tensor(x, centre)
    squares = aten.mul.Tensor(d, d)
    total = aten.sum.default(squares)
    return total
  )"),
                            0));
}

TEST(Rewrites, ASumOfOneElementFusesWithoutBeingUnrolled) {
  const Case subject = parseCase(R"(
    set 'pith.refuse' = 'unroll-reduction'
    x = input f32[4,8,1]
    a = aten.sum.dim_IntList(x, [2])
    b = aten.sum.dim_IntList(a, [1])
    return b
  )");
  EXPECT_TRUE(compilesRight(subject, 0));
}

TEST(Rewrites, ALongSumOfShortRowsIsSplit) {
  EXPECT_TRUE(rewritesRightly(
      "split-reduction", "x = input f32[20001,8]\ny = aten.sum.dim_IntList(x, [0])\nreturn y"));
}

TEST(Rewrites, TheLibraryAddsABias) {
  EXPECT_TRUE(rewritesRightly("fuse-bias", R"(
    x = input f32[3,11,24]
    w = input f32[18,24]
    b = input f32[18] strides [2]
    y = aten.linear.default(x, w, b)
    return y
  )"));
}

TEST(Rewrites, AProductThatIsNeededAsItIsKeepsItsBiasApart) {
  EXPECT_EQ(timesAsked(parseCase(R"(
    x = input f32[11,24]
    w = input f32[24,18]
    b = input f32[18]
    h = aten.mm.default(x, w)
    y = aten.add.Tensor(h, b)
    return y, h
  )"),
                       "fuse-bias"),
            0);
}

TEST(Rewrites, ANormalisationDividesOnceForEachRow) {
  EXPECT_TRUE(rewritesRightly("match-normalisation", R"(
    x = input f32[5,40]
    variance = input f32[5,1] = [0.0, 1e-44, 2.0, 3e38, inf]
    deviation = aten.sqrt.default(variance)
    y = aten.div.Tensor(x, deviation)
    return y
  )"));
}

TEST(Rewrites, ManyWritesToFewElementsAreSharedBetweenThreads) {
  for (const char* reduction : {"sum", "amax"}) {
    const std::string text = fmt::format(R"(
      base = input f32[50]
      at = input i64[70001] = integers(0, 45)
      values = input f32[70001]
      y = aten.scatter_reduce.two(base, 0, at, values, '{}')
      return y
    )",
                                         reduction);
    EXPECT_TRUE(rewritesRightly("split-scatter", text));
    EXPECT_THAT(stageText(parseCase(text), "plan"), HasSubstr("tasks: 16"));
  }
}

TEST(Rewrites, AScatteredProductIsNotTakenInPartsThatOverflow) {
  const Case subject = parseCase(R"(
    base = input f32[2] = [0, 0]
    at = input i64[70000] = integers(0, 2)
    values = input f32[70000] = constant(2.0)
    y = aten.scatter_reduce.two(base, 0, at, values, 'prod')
    return y
  )");
  EXPECT_TRUE(compilesRight(subject, 0));
}

TEST(Rewrites, AFusionThatWouldCostTheThreadsIsLeftOut) {
  const std::string text = R"(
    set 'pith.refuse' = 'split-reduction'
    x = input f32[400000]
    total = aten.sum.default(x)
    shares = aten.div.Tensor(x, total)
    y = aten.sin.default(shares)
    return y
  )";
  EXPECT_THAT(stageText(parseCase(text), "plan"), HasSubstr("kernel1"));
}

std::string epilogueOf(const std::string& product, const std::string& channels,
                       const std::string& sizes) {
  return fmt::format(R"({0}
    shift = input f32[{1}]
    scale = input f32[{1}]
    skip = input f32[{2}]
    a = aten.sub.Tensor(h, shift)
    b = aten.mul.Tensor(scale, a)
    c = aten.leaky_relu.default(b, 0.2)
    d = aten.mul.Tensor(c, 3)
    e = aten.add.Tensor(skip, d)
    return e
  )",
                     product, channels, sizes);
}

TEST(Rewrites, TheLibraryFinishesAProductAndKeepsItsNans) {
  for (const auto& [rows, columns] : {std::pair{37, 45}, {64, 128}, {1, 300}, {300, 19}}) {
    const std::string text =
        epilogueOf(fmt::format(R"(
      x = input f32[{0},40]
      w = input f32[{1},40]
      bias = input f32[{1}]
      roots = aten.sqrt.default(bias)
      h = aten.linear.default(x, w, roots))",
                               rows, columns),
                   std::to_string(columns), fmt::format("{},{}", rows, columns));
    EXPECT_TRUE(rewritesRightly("fuse-epilogue", text)) << rows;
  }
}

TEST(Rewrites, TheLibraryFinishesAConvolution) {
  for (const auto& [channels, groups] :
       {std::pair{32, 1}, {21, 1}, {32, 32}, {21, 21}, {64, 2}, {12, 4}}) {
    const std::string layout =
        fmt::format("2,{0},20,20] strides [{1},1,{2},{0}", channels, 400 * channels, 20 * channels);
    const std::string text = epilogueOf(fmt::format(R"(
      x = input f32[{0}]
      w = input f32[{1},{2},3,3]
      bias = input f32[{1}]
      h = aten.convolution.default(x, w, bias, [1,1], [1,1], [1,1], False, [0,0], {3}))",
                                                    layout, channels, channels / groups, groups),
                                        fmt::format("{},1,1", channels), layout);
    // An output would have to be contiguous.
    EXPECT_TRUE(rewritesRightly("fuse-epilogue",
                                text.substr(0, text.rfind("return")) +
                                    fmt::format("y = aten.convolution.default(e, w, None, [1,1], "
                                                "[1,1], [1,1], False, [0,0], {})\nreturn y",
                                                groups)))
        << channels << " in " << groups;
  }
}

std::string convolution(const std::string& image, const std::string& weight, int stride,
                        int padding) {
  return fmt::format(R"(
    x = input f32[{0}]
    w = input f32[{1}]
    y = aten.convolution.default(x, w, None, [{2}], [{3}], [1], False, [0], 1)
    r = aten.relu.default(y)
    back = aten.convolution_backward.default(r, x, w, None, [{2}], [{3}], [1], False, [0], 1, [True, True, False])
    return r, back
  )",
                     image, weight, stride, padding);
}

TEST(Rewrites, ConvolutionsWithLargeWeightsAreMatrixProducts) {
  EXPECT_TRUE(rewritesRightly("convolve-by-matmul", convolution("2,20,7,5", "24,20,1,1", 1, 0)));
  EXPECT_TRUE(rewritesRightly("convolve-by-matmul", convolution("2,20,7,5", "24,20,1,1", 2, 1)));
  EXPECT_TRUE(rewritesRightly("convolve-by-matmul", convolution("2,20,5,4", "40,20,3,2", 2, 1)));
  EXPECT_TRUE(rewritesRightly("convolve-by-matmul", convolution("1,6,9", "40,6,3", 1, 2)));
}

TEST(Rewrites, ChannelsStayLastBetweenConvolutions) {
  const std::string text = R"(
    x = input f32[2,16,12,12]
    w = input f32[16,16,3,3]
    a = aten.convolution.default(x, w, None, [1,1], [1,1], [1,1], False, [0,0], 1)
    r = aten.relu.default(a)
    b = aten.convolution.default(r, w, None, [1,1], [1,1], [1,1], False, [0,0], 1)
    y = aten.mean.dim(b, [2, 3])
    return y
  )";
  EXPECT_TRUE(rewritesRightly("channels-last", text));
  EXPECT_THAT(stageText(parseCase(text), "plan"),
              testing::ContainsRegex(
                  R"(convolution\(b[0-9]+ as f32\[2, 16, 12, 12\] strides \[2304, 1, 192, 16\])"));
}

TEST(Rewrites, AttentionNeverStoresAllItsScores) {
  const std::string text = R"(
    q = input f32[6,300,16]
    k = input f32[6,290,16]
    v = input f32[6,290,24]
    hidden = input b8[2,1,1,290]
    kt = aten.permute.default(k, [0,2,1])
    s = aten.bmm.default(q, kt)
    heads = aten.view.default(s, [2,3,300,290])
    masked = aten.masked_fill.Scalar(heads, hidden, -inf)
    p = aten._softmax.default(masked, -1, False)
    flat = aten.view.default(p, [6,300,290])
    y = aten.bmm.default(flat, v)
    return y
  )";
  EXPECT_TRUE(rewritesRightly("fuse-attention", text));
  EXPECT_THAT(stageText(parseCase(text), "plan"), Not(HasSubstr("f32[522000]")));
}

TEST(Rewrites, CausalAttentionRunsInBlocksToo) {
  const std::string text = R"(
    q = input f32[2,2,40,32] strides [2560,32,64,1]
    k = input f32[2,2,40,32]
    both = aten._scaled_dot_product_flash_attention_for_cpu.default(q, k, k, 0.0, True)
    return both
  )";
  EXPECT_TRUE(rewritesRightly("fuse-attention", text));
  EXPECT_TRUE(interpretsRight(parseCase(text)));
}

TEST(Rewrites, TransposesGoInTilesOfAnySize) {
  for (const char* dtype : {"f32", "f64", "i64"}) {
    for (const auto& [rows, columns] : {std::pair{32, 64}, {37, 45}, {300, 531}}) {
      EXPECT_TRUE(rewritesRightly("tile-loops", fmt::format(R"(
        x = input {0}[2,{1},{2}]
        y = input {0}[2,{2},{1}]
        t = aten.permute.default(y, [0,2,1])
        s = aten.add.Tensor(x, t)
        p = aten.mul.Tensor(x, t)
        total = aten.sum.dim_IntList(p, [0, 2])
        return s, total
      )",
                                                            dtype, rows, columns)))
          << dtype << rows;
    }
  }
}

TEST(Rewrites, ATileSeesWhatItHasJustStored) {
  // With so many transposed inputs, it is the output that goes through a tile.
  std::string text = "t0 = input f32[64,64]\n";
  for (int i = 1; i < 13; ++i)
    text += fmt::format(
        "x{0} = input f32[64,64] strides [1,64]\nt{0} = aten.add.Tensor(t{1}, x{0})\n", i, i - 1);
  EXPECT_TRUE(rewritesRightly("tile-loops", text + R"(
    cut = aten.slice.Tensor(t12, 1, 0, 63)
    padded = aten.constant_pad_nd.default(cut, [0,1], 1.0)
    return t12, padded
  )"));
}

TEST(Rewrites, ManyLongStreamsArePrefetched) {
  std::string text = "t0 = input f64[140000]\n";
  for (int i = 1; i < 10; ++i)
    text += fmt::format("x{0} = input f64[140000]\nt{0} = aten.add.Tensor(t{1}, x{0})\n", i, i - 1);
  EXPECT_TRUE(rewritesRightly("prefetch", text + "return t9"));
}

TEST(Rewrites, ACacheIsUpdatedWhereItLies) {
  const std::string text = R"(
    cache = input f32[500,64]
    at = input i64[2] = [7, 300]
    rows = input f32[2,64]
    updated = aten.index_put_.default(cache, [at], rows)
    total = aten.sum.dim_IntList(updated, [0])
    return total
  )";
  EXPECT_TRUE(rewritesRightly("update-in-place", text));
  EXPECT_LT(arenaBytesOf(parseCase(text)), 1000);
}

TEST(Rewrites, AnInputWhoseOldValueIsReadLaterIsNotUpdatedInPlace) {
  EXPECT_TRUE(compilesRight(parseCase(R"(
    x = input f32[20,20]
    old = aten.clone.default(x)
    a = aten.add_.Tensor(x, 1)
    y = aten.mm.default(old, a)
    t = aten.permute.default(x, [1,0])
    c = aten.clone.default(t)
    b = aten.sub_.Tensor(x, c)
    return y
  )")));
}

TEST(Rewrites, OutputsAliasOnlyWhatTheyAliasInTheGraph) {
  const Case subject = parseCase(R"(
    x = input f32[4,6]
    t = aten.permute.default(x, [1,0])
    copy = aten.clone.default(x)
    y = aten.neg.default(x)
    part = aten.slice.Tensor(y, 1, 1, 5)
    return t, copy, y, part
  )");
  const std::vector<Value> inputs = makeInputs(subject);
  const std::vector<Value> outputs = compile(subject).run(inputs);
  EXPECT_EQ(outputs[0].tensor().data(), inputs[0].tensor().data());
  EXPECT_NE(outputs[1].tensor().data(), inputs[0].tensor().data());
  EXPECT_EQ(outputs[3].tensor().storage(), outputs[2].tensor().storage());
  EXPECT_TRUE(compilesRight(subject));
}

}  // namespace
}  // namespace pith::compiler
