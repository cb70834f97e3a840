// Branches and loops that one plan holds.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/formats/pith/text.h"
#include "core/ir/input_values.h"
#include "tests/compiler/agreement.h"

namespace pith::compiler {
namespace {

// Sums a matrix's powers while a counter runs, and then branches on the sign of the total.
Case program(int rows, int turns, double sign) {
  return parseCase(fmt::format(R"(
    symbol s0 = {}
    graph more {{ i = input; x = input; w = input; n = input; go = aten.lt.Tensor(i, n); return go }}
    graph step {{
      i = input; x = input; w = input; n = input
      j = aten.add.Tensor(i, 1)
      h = aten.mm.default(x, w)
      y = aten.tanh.default(h)
      return j, y
    }}
    graph either {{
      graph flip {{ a = input; b = aten.neg.default(a); return b }}
      graph grow {{ a = input; b = aten.exp.default(a); return b }}
      a = input; s = input
      positive = aten.gt.Scalar(s, 0)
      c = higher_order.cond(positive, flip, grow, [a])
      d = c[0]
      return d
    }}
    graph centre {{
      a = input; s = input
      m = aten.mean.dim(a, [0], True)
      b = aten.sub.Tensor(a, m)
      return b
    }}
    zero = input i64[] = [0]
    turns = input i64[] = [{}]
    sign = input f32[1] = [{}]
    x = input f32[s0,20]
    w = input f32[20,20] strides [1,20] offset 5
    end = higher_order.while_loop(more, step, [zero, x], [w, turns])
    count = end[0]
    last = end[1]
    both = higher_order.cond(turns, either, centre, [last, sign])
    chosen = both[0]
    twice = aten.add.Tensor(chosen, last)
    return count, twice
  )",
                               rows, turns, sign));
}

TEST(Control, OneCompilationServesEverySizeBranchAndCount) {
  Executable compiled = compile(program(6, 3, 1));
  EXPECT_EQ(compiled.plan().procedures.size(), 7);
  for (const Case& subject :
       {program(6, 3, 1), program(2, 0, 1), program(50, 4, -1), program(9, 1, -1)}) {
    const Verdict verdict = compareWithReference(subject, compiled);
    EXPECT_TRUE(verdict.passed()) << verdict.summary;
  }
}

TEST(Control, IsRightWhateverTheGateRefuses) {
  EXPECT_TRUE(compilesRight(program(6, 2, -1)));
  EXPECT_TRUE(interpretsRight(program(6, 3, 1)));
}

TEST(Control, ABranchThatIsNotTakenRaisesNoError) {
  EXPECT_TRUE(compilesRight(parseCase(R"(
    graph look { a = input; i = input; b = aten.index.Tensor(a, [i]); return b }
    graph skip { a = input; i = input; b = aten.neg.default(a); return b }
    inside = input b8[] = [0]
    x = input f32[2]
    far = input i64[2] = [7, 9]
    y = higher_order.cond(inside, look, skip, [x, far])
    return y
  )")));
}

TEST(Control, ABodyMayReturnOneItemOfACallTwice) {
  for (const char* results : {"first, again", "both, first"}) {
    EXPECT_TRUE(compilesRight(parseCase(fmt::format(R"(
      graph spread {{
        a = input
        both = aten.var_mean.correction(a, [1])
        first = both[0]
        again = both[-2]
        return {}
      }}
      yes = input b8[] = [1]
      x = input f32[4,6]
      all = higher_order.cond(yes, spread, spread, [x])
      return all
    )",
                                                    results)),
                              0))
        << results;
  }
}

TEST(Control, ABodyThatReturnsItsOperandStillAliasesIt) {
  EXPECT_TRUE(compilesRight(parseCase(R"(
    graph same { a = input; b = aten.view.default(a, [4]); return b }
    yes = input b8[] = [1]
    x = input f32[4]
    all = higher_order.cond(yes, same, same, [x])
    y = all[0]
    z = aten.mul_.Tensor(y, 2)
    return x
  )"),
                            1));
}

}  // namespace
}  // namespace pith::compiler
