#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/formats/pith/text.h"
#include "core/ir/input_values.h"
#include "core/reference/executor.h"
#include "core/support/error.h"
#include "tests/compiler/agreement.h"

namespace pith::compiler {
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

// A convolution, the transposed one and the gradients of both, with one element of each operand
// in turn replaced.
TEST(Compiler, PaddingTimesWhatIsNotFiniteIsNan) {
  for (const char* dtype : {"f32", "bf16"}) {
    for (const char* spoilt : {"x", "w", "g"}) {
      for (const char* place : {"0", "-1"}) {
        const std::string text = fmt::format(R"(
          x = input {0}[2,16,9,9]
          w = input {0}[16,8,3,3]
          g = input {0}[2,16,6,5]
          flat = aten.view.default({1}, [-1])
          one = aten.select.int(flat, 0, {2})
          filled = aten.fill_.Scalar(one, {3})
          y = aten.convolution.default(x, w, None, [2,2], [2,2], [1,2], False, [0,0], 2)
          t = aten.convolution.default(g, w, None, [2,2], [2,2], [1,2], True, [0,0], 2)
          b = aten.convolution_backward.default(g, x, w, None, [2,2], [2,2], [1,2], False, [0,0], 2, [True,True,False])
          c = aten.convolution_backward.default(x, g, w, None, [2,2], [2,2], [1,2], True, [0,0], 2, [True,True,False])
          dx = b[0]
          dw = b[1]
          dg = c[0]
          dv = c[1]
          return y, t, dx, dw, dg, dv
        )",
                                             dtype, spoilt, place, place[0] == '0' ? "inf" : "nan");
        EXPECT_TRUE(compilesRight(parseCase(text), 0)) << text;
      }
    }
  }
}

TEST(Compiler, AnInfinityMakesNoNanInABfloat16ConvolutionOfOneChannel) {
  EXPECT_TRUE(compilesRight(parseCase(R"(
    x = input bf16[1,1,7] = [1, 2, 3, 4, 5, inf, 7]
    w = input bf16[5,1,2]
    y = aten.convolution.default(x, w, None, [1], [3], [1], False, [0], 1)
    return y
  )"),
                            0));
  EXPECT_TRUE(compilesRight(parseCase(R"(
    x = input bf16[3,2,7,14]
    w = input bf16[4,1,1,1] = [1, 2, 3, inf]
    y = aten.convolution.default(x, w, None, [1,1], [3,2], [2,1], False, [0,0], 2)
    return y
  )"),
                            0));
}

TEST(Compiler, AWriteThatAConjugateViewWouldShowIsRefused) {
  const std::string start = "x = input c64[4]\nc = aten._conj.default(x)\n";
  for (const char* rest : {"v = aten.select.int(c, 0, 1)\nw = aten.mul_.Scalar(v, 2)\nreturn x",
                           "w = aten.mul_.Scalar(x, 2)\nreturn c"}) {
    const Case subject = parseCase(start + rest);
    EXPECT_THROW(compile(subject), Unsupported);
    EXPECT_THROW(runReference(subject.graph(), makeInputs(subject)), Unsupported);
  }
  EXPECT_TRUE(compilesRight(
      parseCase(start + "y = aten.mul.Tensor(c, x)\nw = aten.copy_.default(x, y)\nreturn y"), 0));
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
}  // namespace pith::compiler
