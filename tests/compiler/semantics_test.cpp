#include <gmock/gmock.h>

#include "core/formats/pith_text.h"
#include "core/ir/input_values.h"
#include "core/support/error.h"
#include "tests/compiler/agreement.h"

namespace pith {
namespace {

TEST(Compiler, EveryLengthAroundTheVectorWidthIsRight) {
  for (const int length : {0, 1, 2, 3, 7, 8, 9, 15, 16, 17, 33}) {
    EXPECT_TRUE(compilesRight(parseCase("x = input f32[5," + std::to_string(length) + R"(]
      e = aten.exp.default(x)
      rows = aten.sum.dim_IntList(e, [1])
      columns = aten.sum.dim_IntList(e, [0])
      mask = aten.gt.Scalar(x, 0)
      return e, rows, columns, mask
    )"),
                              0));
  }
}

TEST(Compiler, AWriteShowsThroughEveryAlias) {
  EXPECT_TRUE(compilesRight(parseCase(R"(
    x = input f32[6,10]
    y = input f32[10]
    before = aten.permute.default(x, [1,0])
    kept = aten.clone.default(x)
    row = aten.select.int(x, 0, 2)
    written = aten.copy_.default(row, y)
    after = aten.neg.default(before)
    return kept, after, written
  )")));
}

TEST(Compiler, AnInputShiftedOntoItselfIsReadBeforeItIsWritten) {
  EXPECT_TRUE(compilesRight(parseCase(R"(
    x = input f32[40]
    head = aten.slice.Tensor(x, 0, 0, 39)
    saved = aten.clone.default(head)
    tail = aten.slice.Tensor(x, 0, 1, 40)
    written = aten.copy_.default(tail, saved)
    return ()
  )")));
}

TEST(Compiler, TwoInputsCanBeSwapped) {
  EXPECT_TRUE(compilesRight(parseCase(R"(
    x = input f32[20]
    y = input f32[20]
    saved = aten.clone.default(x)
    a = aten.copy_.default(x, y)
    b = aten.copy_.default(y, saved)
    return a
  )")));
}

TEST(Compiler, RepeatedIndicesAccumulate) {
  EXPECT_TRUE(compilesRight(parseCase(R"(
    x = input f32[19,4]
    i = input i64[6] = [0, 2, 2, -1, 3, 0]
    v = input f32[19,6]
    y = aten.index_put.default(x, [None, i], v, True)
    return y
  )")));
}

TEST(Compiler, AnIndexOutOfRangeIsAnErrorAndNoWildAccess) {
  const Case subject = parseCase(R"(
    x = input f32[4]
    i = input i64[2] = [1, 4000000000]
    y = aten.index.Tensor(x, [i])
    return y
  )");
  EXPECT_THROW(compile(subject).run(makeInputs(subject)), std::out_of_range);
}

TEST(Compiler, ALongSumKeepsItsAccuracy) {
  const Case subject = parseCase(
      "x = input f32[4000000] = constant(0.1)\n"
      "s = aten.sum.dim_IntList(x, [0])\nreturn s");
  EXPECT_NEAR(compile(subject).run(makeInputs(subject))[0].tensor().get({}).real(), 400000, 0.1);
}

Case symbolic(int rows, int columns) {
  return parseCase("symbol s0 = " + std::to_string(rows) +
                   "\nsymbol s1 = " + std::to_string(columns) + R"(
    x = input f32[s0,s1]
    n = aten.sym_size.int(x, 1)
    padded = aten.constant_pad_nd.default(x, [1, 1], 2.0)
    flat = aten.view.default(padded, [-1])
    scaled = aten.div.Tensor(flat, n)
    t = aten.permute.default(x, [1,0])
    square = aten.mm.default(x, t)
    mean = aten.mean.dim(square, [1])
    return scaled, mean, n
  )");
}

TEST(Compiler, OneCompilationServesOtherSizes) {
  Executable compiled = compile(symbolic(6, 20));
  for (const auto& [rows, columns] : {std::pair{6, 20}, {2, 3}, {33, 8}, {400, 301}}) {
    const Verdict verdict = compareWithReference(symbolic(rows, columns), compiled);
    EXPECT_TRUE(verdict.passed()) << verdict.summary;
  }
}

TEST(Compiler, SizesThatBreakAGuardAreRefused) {
  Executable compiled = compile(symbolic(6, 20));
  EXPECT_THAT([&] { compiled.run(makeInputs(symbolic(1, 20))); },
              testing::ThrowsMessage<InvalidCase>(testing::HasSubstr("s0 >= 2")));
}

TEST(Compiler, NamesEveryOpThatItLacks) {
  const Case subject = parseCase(R"(
    x = input f32[2]
    a = mylib.first.default(x)
    b = mylib.second.default(a)
    return b
  )");
  EXPECT_THAT([&] { compile(subject); }, testing::ThrowsMessage<Unsupported>(testing::HasSubstr(
                                             "mylib.first.default, mylib.second.default")));
}

}  // namespace
}  // namespace pith
