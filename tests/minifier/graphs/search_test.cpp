#include <gmock/gmock.h>

#include "core/support/files.h"
#include "minifier/graphs/names.h"
#include "tests/support/shrinking.h"

namespace pith::minifier {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kViews = R"(
  x = input f32[4,6]
  n = aten.neg.default(x)
  t = aten.permute.default(n, [1,0])
  s = aten.slice.Tensor(t, 0, 1, 5)
  y = aten.neg.default(s)
  return y
)";

constexpr const char* kSums = R"(
  x = input f32[6,50]
  a = aten.tanh.default(x)
  b = aten.mul.Tensor(a, x)
  s = aten.sum.dim_IntList(b, [1])
  e = aten.exp.default(s)
  return e
)";

TEST(Search, TakesNoCandidateThatFailsAnotherWayButSavesIt) {
  TestPool pool(builtinJudge(), 1);
  FirstFailure first = testFirst(onCpu(kViews, "merge-views-crash"), pool);
  EXPECT_EQ(reduce(first, pool).best.graph().callCount(), 3);

  const Signature real = first.verdict.signature;
  first.verdict.signature.frame = "elsewhere.cpp:function";
  const Reduced stuck = reduce(first, pool);
  EXPECT_EQ(stuck.best.graph().callCount(), 4);
  ASSERT_FALSE(stuck.sideFindings.empty());
  EXPECT_EQ(stuck.sideFindings[0].verdict.signature, real);
}

TEST(Search, APatternTakesThePlaceOfTheSignature) {
  TestPool pool(builtinJudge(), 1);
  FirstFailure first = testFirst(onCpu(kViews, "merge-views-crash"), pool);
  first.verdict.signature.frame = "elsewhere.cpp:function";
  EXPECT_EQ(reduce(first, pool, {.filter = matching("after m.rge-views")}).best.graph().callCount(),
            3);
}

TEST(Search, LanesNeverChangeTheAnswer) {
  const Reduced one = shrunk(onCpu(kSums, "sum-drops-tail"), {}, 1);
  const Reduced many = shrunk(onCpu(kSums, "sum-drops-tail"), {}, 3);
  EXPECT_EQ(printCase(one.best), printCase(many.best));
  EXPECT_EQ(one.tests, many.tests);
}

TEST(Search, SaysWhichLengthTheFailureNeedsAndGivesACaseThatPasses) {
  const Reduced reduced = shrunk(onCpu(kSums, "sum-drops-tail"));
  EXPECT_THAT(reduced.explanation.needs,
              Contains(testing::ContainsRegex("a length of [0-9]+ or more on axis . of `x`")));
  ASSERT_TRUE(reduced.explanation.nearest);
  EXPECT_TRUE(Judge(builtinJudge()).test(reduced.explanation.nearest->content).passed());
}

TEST(Search, RecalledVerdictsAreNotTestedAgain) {
  SearchOptions again;
  const auto keep = [&](const Reduced&, const StoredTest& test, bool) {
    again.earlier.push_back(test);
  };
  const Reduced first = shrunk(onCpu(kSums, "sum-drops-tail"), {.afterTest = keep});
  int fresh = 0;
  again.afterTest = [&](const Reduced&, const StoredTest&, bool wasRecalled) {
    fresh += wasRecalled ? 0 : 1;
  };
  EXPECT_EQ(printCase(shrunk(onCpu(kSums, "sum-drops-tail"), again).best), printCase(first.best));
  EXPECT_EQ(fresh, 0);
}

TEST(Search, FindsTheSourceOfANaN) {
  JudgeOptions judge = builtinJudge();
  judge.failsOn = "nan";
  const Case start = onCpu(R"(
    x = input f32[4] = [3, 0.5, 2, 4]
    a = aten.sub.Tensor(x, 1)
    b = aten.sqrt.default(a)
    c = aten.mul.Tensor(b, x)
    d = aten.sum.default(c)
    return d
  )");
  EXPECT_THAT(targets(shrunk(start, {}, 2, judge).best), ElementsAre("aten.sqrt.default"));
}

TEST(Search, ANaNThatIsMaskedIsNotTheSource) {
  JudgeOptions judge = builtinJudge();
  judge.failsOn = "nan";
  const Case start = onCpu(R"(
    x = input f32[2] = [-1, 4]
    root = aten.sqrt.default(x)
    positive = aten.gt.Scalar(x, 0)
    safe = aten.where.self(positive, root, x)
    y = aten.acos.default(safe)
    return y
  )");
  EXPECT_THAT(targets(shrunk(start, {}, 2, judge).best), ElementsAre("aten.acos.default"));
}

TEST(Search, AWrongResultKeepsEveryLengthAboveOne) {
  const Case best = shrunk(onCpu(kSums, "sum-drops-tail")).best;
  EXPECT_EQ(best.graph().sources()[0]->input->type.tensor().dim(0), 2);
}

TEST(Search, RepeatsTestsForAFailureThatShowsEveryThirdTime) {
  const ScratchFolder scratch;
  JudgeOptions judge = builtinJudge();
  const std::string counter = "'" + scratch.file("runs") + "'";
  judge.command = {"grep -q tanh \"$1\" && echo >> " + counter + " && test $(( $(wc -l < " +
                       counter + ") % 3 )) = 1",
                   true};
  const Reduced reduced = shrunk(onCpu(kSums), {}, 1, judge);
  EXPECT_THAT(targets(reduced.best), ElementsAre("aten.tanh.default"));
  ASSERT_TRUE(reduced.rate.isFlaky());
  EXPECT_NEAR(static_cast<double>(reduced.rate.failures) / static_cast<double>(reduced.rate.runs),
              0.33, 0.06);
}

TEST(FailureLock, AWrongResultMayNotFadeIntoRoundingOrMoveToAnotherValue) {
  const Case start =
      parseCase("x = input f32[2]\na = aten.exp.default(x)\nb = aten.sin.default(x)\nreturn a, b");
  const auto wrong = [](double error, const std::string& node) {
    return Verdict{.status = Status::Fail,
                   .signature = {kMismatchKind},
                   .deviation = {error, 1e-6},
                   .wrongNodes = {node}};
  };
  const FailureLock lock(start, wrong(1, "a"));
  EXPECT_TRUE(lock.holds(wrong(0.01, "a")));
  EXPECT_FALSE(lock.holds(wrong(2e-6, "a")));
  EXPECT_FALSE(lock.holds(wrong(1, "b")));
}

TEST(Names, AreShortAndDistinct) {
  const Case subject = parseCase(R"(
    arg7_1 = input f32[2]
    mul_41 = input f32[2]
    add_9 = aten.add.Tensor(arg7_1, mul_41)
    add_12 = aten.add.Tensor(add_9, mul_41)
    return add_12
  )");
  const Renaming names = readableNames(subject.graph());
  EXPECT_THAT(graphListing(renamed(subject, names).graph()),
              HasSubstr("add = aten.add.Tensor(x, y)\nadd_2 = "));
  EXPECT_EQ(renamed("add_9 needs `mul_41`", names), "add_9 needs `y`");
}

}  // namespace
}  // namespace pith::minifier
