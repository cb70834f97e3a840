// Each planted fault, buried in one graph that holds every trigger, shrinks to its own.
#include <gmock/gmock.h>

#include "compiler/faults.h"
#include "compiler/pipeline.h"
#include "tests/support/shrinking.h"

namespace pith::minifier {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kGraph = R"(
  x = input f32[6,37]
  w = input f32[37,37] strides [1,37]
  rows = input i64[9] = [0, 5, 2, 2, 1, 0, 3, 4, 2]
  a = aten.tanh.default(x)
  b = aten.mul.Tensor(a, x)
  scaled = aten.mul.Tensor(w, 0.1)
  h = aten.mm.default(b, scaled)
  gap = aten.sub.Tensor(h, a)
  flipped = aten.neg.default(gap)
  e = aten.sigmoid.default(flipped)
  picked = aten.index.Tensor(e, [rows])
  doubled = aten.add.Tensor(picked, picked)
  spread = aten.index_put.default(h, [rows], doubled, True)
  t = aten.permute.default(spread, [1,0])
  part = aten.slice.Tensor(t, 0, 2, 34)
  moved = aten.add.Tensor(part, -1.0)
  positive = aten.relu.default(moved)
  columns = aten.sum.dim_IntList(positive, [0])
  square = aten.mul.Tensor(b, b)
  totals = aten.sum.dim_IntList(square, [1])
  y = aten.add.Tensor(columns, totals)
  shifted = aten.sub.Tensor(b, x)
  grown = aten.exp.default(shifted)
  norm = aten.sum.dim_IntList(grown, [1])
  return y, e, norm
)";

Case withFault(const std::string& fault) { return onCpu(kGraph, fault); }

Reduced shrink(const std::string& fault, const std::string& kind, double seconds = 0) {
  Judge judge(builtinJudge(seconds));
  const Verdict failure = judge.test(withFault(fault));
  EXPECT_TRUE(failure.failed()) << failure.summary;
  EXPECT_EQ(failure.signature.kind, kind);
  Reduced reduced = shrunk(withFault(fault), {}, 2, builtinJudge(seconds));

  EXPECT_EQ(Judge(builtinJudge(seconds)).test(reduced.best).signature, failure.signature);
  EXPECT_TRUE(Judge(builtinJudge()).test(reduced.best.with(Context{.backend = "cpu"})).passed());
  EXPECT_LE(reduced.best.inputBytes(), 256);
  EXPECT_LE(reduced.tests, 80);
  return reduced;
}

TEST(PlantedFaults, TheGraphPassesWithoutOne) {
  EXPECT_TRUE(Judge(builtinJudge()).test(withFault("")).passed());
  EXPECT_EQ(compiler::allFaults().size(), 12) << "a new fault needs a test";
}

// A busy machine can only add to the time, so the lower bound always holds.
TEST(PlantedFaults, ASlowRunTakesLongerAndIsStillRight) {
  double own = 0;
  compiler::Executable slowed = compiler::slowedDown(compiler::Executable([&](const auto& inputs) {
    const Stopwatch inner;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    own = inner.seconds();
    return inputs;
  }));
  const Stopwatch outer;
  slowed.run({});
  EXPECT_GE(outer.seconds(), 1.3 * own);

  // Only what has been wrapped so has no plan of its own.
  EXPECT_TRUE(compiler::compile(withFault("slow-run")).plan().procedures.empty());
  EXPECT_FALSE(compiler::compile(withFault("")).plan().procedures.empty());
  EXPECT_TRUE(Judge(builtinJudge()).test(withFault("slow-run")).passed());
}

TEST(PlantedFaults, ACrashInAPass) {
  const Reduced reduced = shrink("merge-views-crash", kExceptionKind);
  // A view that is only returned is never merged, so some user has to stay.
  EXPECT_THAT(targets(reduced.best),
              ElementsAre("aten.permute.default", "aten.slice.Tensor", testing::_));
  EXPECT_THAT(reduced.verdict.signature.message, HasSubstr("after merge-views"));
}

TEST(PlantedFaults, ASegfaultInAKernel) {
  const Reduced reduced = shrink("gather-segfault", kSignalKind);
  EXPECT_THAT(targets(reduced.best), ElementsAre(testing::StartsWith("aten.index")));
  EXPECT_EQ(reduced.verdict.signature.phase, "run");
}

TEST(PlantedFaults, AHang) {
  EXPECT_THAT(targets(shrink("simplify-hang", kTimeoutKind, 4).best),
              ElementsAre("aten.sub.Tensor", "aten.neg.default"));
}

TEST(PlantedFaults, AWrongVectorTail) {
  EXPECT_THAT(targets(shrink("sum-drops-tail", kMismatchKind).best),
              ElementsAre("aten.sum.dim_IntList"));
}

TEST(PlantedFaults, AWrongFusionKeepsBothItsOps) {
  const Case best = shrink("fused-relu-sum", kMismatchKind).best;
  EXPECT_THAT(targets(best), ElementsAre("aten.relu.default", "aten.sum.dim_IntList"));

  Context unfused = best.context();
  unfused.settings["pith.refuse"] = Arg::string("fuse-into-users");
  EXPECT_TRUE(Judge(builtinJudge()).test(best.with(unfused)).passed());
}

TEST(PlantedFaults, AWrongFusionOfThreeOps) {
  EXPECT_THAT(targets(shrink("fused-shift-lost", kMismatchKind).best),
              ElementsAre("aten.sub.Tensor", "aten.exp.default", "aten.sum.dim_IntList"));
}

TEST(PlantedFaults, IgnoredStridesKeepANonContiguousInput) {
  const Case best = shrink("ignored-strides", kMismatchKind).best;
  EXPECT_EQ(best.graph().callCount(), 1);
  EXPECT_THAT(best.graph().sources(), testing::Contains(testing::Truly([](const Node* source) {
                return !source->input->type.tensor().isContiguous();
              })));
}

TEST(PlantedFaults, AnOverrunShrinksUnderTheSanitizer) {
  Context context{.backend = "cpu", .fault = "tail-overruns"};
  context.settings["pith.sanitize"] = Scalar(true);
  const Reduced reduced = shrunk(parseCase(R"(
    x = input f32[5,37]
    a = aten.tanh.default(x)
    b = aten.cos.default(a)
    c = aten.mul.Tensor(b, x)
    return c
  )")
                                     .with(context),
                                 {}, 2, builtinJudge());
  EXPECT_THAT(targets(reduced.best), ElementsAre("aten.cos.default"));
  EXPECT_THAT(reduced.verdict.summary, HasSubstr("outside a buffer"));
}

TEST(PlantedFaults, AScatterThatOverwrites) {
  EXPECT_THAT(targets(shrink("scatter-overwrites", kMismatchKind).best),
              ElementsAre("aten.index_put.default"));
}

}  // namespace
}  // namespace pith::minifier
