#include "core/formats/pith/text.h"
#include "core/ir/input_values.h"
#include "tests/compiler/agreement.h"

namespace pith::compiler {
namespace {

TEST(Runtime, LongSortsAndScansTakeNoQuadraticTime) {
  const Case subject = parseCase(R"(
    x = input f32[2,200000] = integers(-50, 50)
    odd = input f32[8] = [nan, 0.0, -0.0, inf, -inf, nan, -1e-40, 0.0]
    many = aten.repeat.default(odd, [9])
    a = aten.sort.stable(x, stable=True)
    b = aten.sort.stable(many, stable=True, descending=True)
    c = aten.cumsum.default(x, 1)
    return a, b, c
  )");
  EXPECT_EQ(timesAsked(subject, "sort-by-counting"), 0);
  EXPECT_TRUE(compilesRight(subject, 0));
}

TEST(Runtime, ARunningProductComesBackFromAnOverflow) {
  const Case subject =
      parseCase("x = input f32[3] = [1e30, 1e30, 1e-30]\ny = aten.cumprod.default(x, 0)\nreturn y");
  EXPECT_TRUE(compilesRight(subject, 0));
  EXPECT_TRUE(interpretsRight(subject));
}

TEST(Runtime, ALaterRunLeavesTheOutputsOfAnEarlierOneAlone) {
  const Case subject = parseCase("x = input f32[1] = [3]\ny = aten.neg.default(x)\nreturn y");
  Executable compiled = compile(subject);
  const std::vector<Value> first = compiled.run(makeInputs(subject));
  EXPECT_EQ(compiled.run(first)[0].tensor().get({0}).real(), 3);
  EXPECT_EQ(first[0].tensor().get({0}).real(), -3);
}

}  // namespace
}  // namespace pith::compiler
