// What no single op sample shows.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/formats/pith/text.h"
#include "core/reference/executor.h"
#include "core/support/error.h"
#include "tests/compiler/agreement.h"

namespace pith::compiler {
namespace {

TEST(Lowerings, AttentionDropsTheSameWeightsBackwardsAsTheReference) {
  EXPECT_TRUE(compilesRight(parseCase(R"(
    q = input f32[2,2,5,8]
    k = input f32[2,2,6,8]
    v = input f32[2,2,6,8]
    g = input f32[2,2,5,8]
    f = aten._scaled_dot_product_efficient_attention.default(q, k, v, None, True, 0.3)
    out = f[0]
    totals = f[1]
    seed = f[2]
    offset = f[3]
    b = aten._scaled_dot_product_efficient_attention_backward.default(
        g, q, k, v, None, out, totals, seed, offset, 0.3, [True, True, True, False])
    dq = b[0]
    dv = b[2]
    return out, dq, dv
  )"),
                            1));
}

TEST(Lowerings, RotatesPairsAsComplexNumbers) {
  EXPECT_TRUE(compilesRight(parseCase(R"(
    x = input f32[3,10,2]
    turns = input c64[10]
    z = aten.view_as_complex.default(x)
    turned = aten.mul.Tensor(z, turns)
    y = aten.view_as_real.default(turned)
    squared = aten.mul_.Tensor(turns, turns)
    return y
  )"),
                            2));
}

TEST(Lowerings, RefusesAWriteThatAViewOfAnotherDtypeWouldMiss) {
  const Case subject = parseCase(R"(
    x = input f32[4]
    bits = aten.view.dtype(x, torch.int32)
    cleared = aten.zero_.default(bits)
    return x
  )");

  EXPECT_THROW(compile(subject), Unsupported);
}

TEST(Lowerings, AReshapeThatCopiesIsNoAlias) {
  EXPECT_TRUE(compilesRight(parseCase(R"(
    x = input f32[2,3] strides [1,2]
    copy = aten.reshape.default(x, [6])
    doubled = aten.mul_.Tensor(copy, 2)
    return doubled
  )"),
                            1));
}

TEST(Lowerings, ConvertsEveryHalfToEachFloat8AsTheReferenceDoes) {
  for (const char* dtype : {"e4m3fn", "e5m2", "e4m3fnuz", "e5m2fnuz"}) {
    const Case subject = parseCase(fmt::format(R"(
      bits = aten.arange.start(-32768, 32768, dtype=torch.int16)
      halves = aten.view.dtype(bits, torch.float16)
      small = prims.convert_element_type.default(halves, torch.float8_{})
      wide = prims.convert_element_type.default(small, torch.float32)
      plain = aten.nan_to_num.default(wide, 12345)
      return plain
    )",
                                               dtype));

    EXPECT_TRUE(compile(subject).run({})[0].tensor().values<double>() ==
                runReference(subject.graph(), {})[0].tensor().values<double>())
        << dtype;
  }
}

TEST(Lowerings, AWeightGradientOverManyPositionsIsSummedInParts) {
  const auto gradient = [](std::string_view output, std::string_view input, std::string_view weight,
                           std::string_view window) {
    return parseCase(
        fmt::format("g = input f32{}\nx = input f32{}\nw = input f32{}\nall = "
                    "aten.convolution_backward.default(g, x, w, [0], {}, False, [0], 1, [False, "
                    "True, False])\nr = all[1]\nreturn r",
                    output, input, weight, window));
  };

  EXPECT_TRUE(
      compilesRight(gradient("[2,3,400,400]", "[2,4,400,400]", "[3,4,3,3]", "[1], [1], [1]"), 0));
  EXPECT_TRUE(compilesRight(
      gradient("[3,2,51,41]", "[3,2,100,80] strides [16000,1,160,2]", "[2,2,3,3]", "[2], [3], [2]"),
      0));
  EXPECT_TRUE(
      compilesRight(gradient("[250,2,5,5]", "[250,3,7,7]", "[2,3,3,3]", "[1], [0], [1]"), 0));
  EXPECT_TRUE(
      compilesRight(gradient("[1,2,9000]", "[1,3,6002]", "[2,3,3]", "[1], [1500], [1]"), 0));
}

}  // namespace
}  // namespace pith::compiler
