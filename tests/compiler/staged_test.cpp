#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/formats/pith/text.h"
#include "core/ir/input_values.h"
#include "tests/compiler/agreement.h"

namespace pith::compiler {
namespace {

TEST(Staged, CompilesForTheSizesThatTheDataGives) {
  EXPECT_TRUE(compilesRight(parseCase(R"(
    x = input f32[9,4]
    score = aten.sum.dim_IntList(x, [1])
    chosen = aten.gt.Scalar(score, 0)
    rows = aten.index.Tensor(x, [chosen])
    count = aten.sym_size.int(rows, 0)
    twice = operator.mul(count, 2)
    halves = aten.view.default(rows, [twice, 2])
    y = aten.exp.default(halves)
    return y, twice
  )"),
                            2));
}

TEST(Staged, AViewStaysAViewAcrossStretches) {
  EXPECT_TRUE(compilesRight(parseCase(R"(
    x = input f32[3,4]
    n = input i64[] = [2]
    y = aten.neg.default(x)
    row = aten.select.int(y, 0, 1)
    column = aten.select.int(x, 1, 0)
    factor = aten._local_scalar_dense.default(n)
    a = aten.mul_.Tensor(row, factor)
    b = aten.add_.Tensor(column, factor)
    return y
  )"),
                            2));
}

TEST(Staged, CompilesALoopBodyOnce) {
  const auto rewritesOver = [](int steps) {
    const Case subject = parseCase(fmt::format(R"(
      graph more {{ i = input; go = aten.lt.Scalar(i, {}); return go }}
      graph step {{ i = input; j = aten.add.Tensor(i, 1); return j }}
      zero = input i64[] = [0]
      end = higher_order.while_loop(more, step, [zero], [])
      last = end[0]
      return last
    )",
                                               steps));
    int rewrites = 0;
    const auto count = [&](const Rewrite&) { return ++rewrites > 0; };
    const std::vector<Value> outputs = compile(subject, {.policy = count}).run(makeInputs(subject));
    EXPECT_EQ(outputs[0].tensor().get({}).integer(), steps);
    EXPECT_GT(rewrites, 0);
    return rewrites;
  };

  EXPECT_EQ(rewritesOver(50), rewritesOver(2));
}

TEST(Staged, ALoopThatCountsInPythonIsNotCompiledForEachTurn) {
  const auto rewritesOver = [](int steps) {
    const Case subject = parseCase(fmt::format(R"(
      graph more {{ i = input; sum = input; x = input; go = operator.lt(i, {}); return go }}
      graph step {{
        i = input; sum = input; x = input
        j = operator.add(i, 1)
        row = aten.select.int(x, 0, i)
        term = aten.mul.Tensor(row, j)
        next = aten.add.Tensor(sum, term)
        return j, next
      }}
      x = input f32[60,3]
      start = input f32[3]
      end = higher_order.while_loop(more, step, [0, start], [x])
      last = end[1]
      return last
    )",
                                               steps));
    int rewrites = 0;
    Executable compiled =
        compile(subject, {.policy = [&](const Rewrite&) { return ++rewrites > 0; }});
    EXPECT_TRUE(compareWithReference(subject, compiled).passed());
    EXPECT_GT(rewrites, 0);
    return rewrites;
  };
  EXPECT_EQ(rewritesOver(50), rewritesOver(5));
}

TEST(Staged, ANumberFromATensorMayBeASize) {
  EXPECT_TRUE(compilesRight(parseCase(R"(
    n = input i64[] = [3]
    x = input f32[4]
    count = aten._local_scalar_dense.default(n)
    twos = aten.full.default([count, 4], 2.0)
    y = aten.mul.Tensor(twos, x)
    return y
  )"),
                            1));
}

TEST(Staged, AConversionSharesMemoryOnlyIfItChangesNothing) {
  EXPECT_TRUE(compilesRight(parseCase(R"(
    x = input f32[3,4]
    n = input i64[] = [2]
    same = aten.to.dtype(x, torch.float32)
    twin = aten.to.dtype(x, torch.float32, False, True)
    wide = aten.to.dtype(x, torch.float64)
    factor = aten.item.default(n)
    a = aten.mul_.Tensor(same, factor)
    b = aten.add_.Tensor(twin, factor)
    c = aten.sub_.Tensor(wide, factor)
    return x, twin, wide
  )"),
                            1));
}

}  // namespace
}  // namespace pith::compiler
