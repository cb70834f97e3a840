#include "core/reference/executor.h"

#include <gmock/gmock.h>

#include "core/formats/pith/text.h"
#include "core/ir/input_values.h"
#include "core/support/error.h"

namespace pith {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<Value> run(std::string_view text) {
  const Case subject = parseCase(text);
  return runReference(subject.graph(), makeInputs(subject));
}

TEST(Reference, AWriteThroughAViewReachesTheInput) {
  const Case subject = parseCase(R"(
    x = input i64[2,2] = [1, 2, 3, 4]
    column = aten.select.int(x, 1, 0)
    written = aten.mul_.Tensor(column, 10)
    return ()
  )");
  const std::vector<Value> inputs = makeInputs(subject);

  runReference(subject.graph(), inputs);

  EXPECT_THAT(inputs[0].tensor().values<int64_t>(), ElementsAre(10, 2, 30, 4));
}

TEST(Reference, ANumberIsComparedInTheDtypeOfTheTensor) {
  const auto outputs = run("x = input f32[1] = [0.1]\ny = aten.gt.Scalar(x, 0.1)\nreturn y");

  EXPECT_THAT(outputs[0].tensor().values<int64_t>(), ElementsAre(0));
}

TEST(Reference, AWidenedRunRoundsNowhere) {
  const Case subject = parseCase(R"(
    x = input f32[1] = [3]
    third = aten.reciprocal.default(x)
    short = prims.convert_element_type.default(third, torch.bfloat16)
    return short
  )");

  const auto outputs = runReference(subject.graph(), widenValues(makeInputs(subject)),
                                    {.precision = Precision::Widened});

  EXPECT_THAT(outputs[0].tensor().values<double>(), ElementsAre(1.0 / 3));
}

TEST(Reference, AnIndexOutOfRangeNamesTheNode) {
  const auto act = [] {
    run("x = input f32[3]\ni = input i64[1] = [3]\npicked = aten.index.Tensor(x, [i])\nreturn "
        "picked");
  };

  EXPECT_THAT(act, ThrowsMessage<InvalidCase>(AllOf(HasSubstr("'picked'"), HasSubstr("index 3"))));
}

TEST(Reference, IntegerDivisionByZeroIsInvalid) {
  const auto act = [] {
    run("a = input i32[2] = [4, 5]\nb = input i32[2] = [1, 0]\nrest = aten.remainder.Tensor(a, "
        "b)\nreturn rest");
  };

  EXPECT_THAT(act, ThrowsMessage<InvalidCase>(AllOf(HasSubstr("'rest'"), HasSubstr("by zero"))));
}

constexpr const char* kHalfWritten = R"(
  x = input i64[2] = [7, 8]
  blank = aten.empty.memory_format([4], dtype=torch.int64)
  half = aten.slice_scatter.default(blank, x, 0, 0, 2)
)";

TEST(Reference, UsingUnwrittenMemoryIsInvalid) {
  const auto use = [] {
    run(std::string(kHalfWritten) + "total = aten.sum.default(half)\nreturn total");
  };
  const auto giveBack = [] { run(std::string(kHalfWritten) + "return half"); };

  EXPECT_THAT(use, ThrowsMessage<InvalidCase>(
                       AllOf(HasSubstr("'total'"), HasSubstr("nothing has written"))));
  EXPECT_THAT(giveBack, ThrowsMessage<InvalidCase>(HasSubstr("'half'")));
}

TEST(Reference, TheWrittenPartOfFreshMemoryMayBeUsed) {
  const auto outputs = run(std::string(kHalfWritten) + R"(
    front = aten.slice.Tensor(half, 0, 0, 2)
    total = aten.sum.default(front)
    back = aten.slice.Tensor(half, 0, 2, 4)
    filled = aten.copy_.default(back, total)
    return half
  )");

  EXPECT_THAT(outputs[0].tensor().values<int64_t>(), ElementsAre(7, 8, 15, 15));
}

TEST(Reference, SizesMayDependOnData) {
  const auto outputs = run(R"(
    x = input i64[4] = [0, 5, 0, 2]
    places = aten.nonzero.default(x)
    count = aten.sym_size.int(places, 0)
    top = aten.max.default(x)
    value = aten._local_scalar_dense.default(top)
    length = operator.add(count, value)
    ones = aten.ones.default([length])
    return places, ones
  )");

  EXPECT_THAT(outputs[0].tensor().values<int64_t>(), ElementsAre(1, 3));
  EXPECT_THAT(outputs[1].tensor().sizes(), ElementsAre(7));
}

TEST(Reference, DividesFloatsAsPythonDoes) {
  const auto divide = [](const std::string& operands) {
    const auto outputs = run("q = operator.floordiv(" + operands + ")\nr = operator.mod(" +
                             operands + ")\nreturn q, r");
    return std::pair(outputs[0].scalar().real(), outputs[1].scalar().real());
  };

  EXPECT_EQ(divide("1.0, 0.1"), std::pair(9.0, 0.09999999999999995));
  EXPECT_EQ(divide("1.0, -0.1"), std::pair(-10.0, -5.551115123125783e-17));
  EXPECT_EQ(divide("-7.5, 2"), std::pair(-4.0, 0.5));
  EXPECT_EQ(divide("1e17, 3.0"), std::pair(3.3333333333333332e16, 1.0));
  EXPECT_EQ(divide("3.0, math.inf"), std::pair(0.0, 3.0));
}

TEST(Reference, RunsOnlyTheBranchTakenInsideALoop) {
  const auto outputs = run(R"(
    graph more { n = input; steps = input; go = aten.ne.Scalar(n, 1); return go }
    graph step {
      graph odd { a = input; b = aten.mul.Tensor(a, 3); c = aten.add.Tensor(b, 1); return c }
      graph even { a = input; b = aten.floor_divide.Scalar(a, 2); return b }
      n = input
      steps = input
      bit = aten.remainder.Scalar(n, 2)
      chosen = higher_order.cond(bit, odd, even, [n])
      next = chosen[0]
      counted = aten.add.Tensor(steps, 1)
      return next, counted
    }
    start = input i64[] = [6]
    zero = input i64[] = [0]
    end = higher_order.while_loop(more, step, [start, zero], [])
    steps = end[1]
    return steps
  )");

  EXPECT_THAT(outputs[0].tensor().values<int64_t>(), ElementsAre(8));
}

TEST(Reference, DrawsHaveTheirDistributionsAndDifferBetweenNodes) {
  const auto outputs = run(R"(
    a = aten.randn.default([20000])
    b = aten.randn.default([20000])
    u = aten.rand.default([20000])
    dropped = aten.native_dropout.default(u, 0.25, True)
    kept = dropped[1]
    squares = aten.mul.Tensor(a, a)
    products = aten.mul.Tensor(a, b)
    all = aten.stack.default([a, squares, products, u, kept])
    means = aten.mean.dim(all, [1])
    return means
  )");

  EXPECT_THAT(outputs[0].tensor().values<double>(),
              testing::Pointwise(testing::DoubleNear(0.03), {0.0, 1.0, 0.0, 0.5, 0.75}));
}

TEST(Reference, NamesEveryUnknownOp) {
  const auto act = [] {
    run("x = input f32[3]\na = lib.one.default(x)\nb = lib.two.default(a)\nreturn b");
  };

  EXPECT_THAT(act, ThrowsMessage<Unsupported>(HasSubstr("lib.one.default, lib.two.default")));
}

}  // namespace
}  // namespace pith
