#include "minifier/judge/properties/slowness.h"

#include <gmock/gmock.h>

#include "minifier/graphs/failure_lock.h"
#include "tests/support/program.h"

namespace pith::minifier {
namespace {

using testing::HasSubstr;

// Against a reference that takes `unit` seconds, and a ratio of 2.
Verdict judged(const std::vector<double>& ratios, double unit = 1) {
  size_t round = 0;
  const Verdict verdict = judgeSlowness(
      2, [&] { return Timing{.runSeconds = unit * ratios.at(round++)}; },
      [&] { return Timing{.runSeconds = unit}; }, "ref");
  EXPECT_EQ(round, ratios.size());
  return verdict;
}

TEST(Slowness, MostRoundsDecide) {
  EXPECT_TRUE(judged({9, 1.5, 8, 1.4, 1.6}).passed());
  EXPECT_TRUE(judged({1.5, 3, 4, 5}).failed());
  EXPECT_THAT(judged({3, 50, 4}).summary, HasSubstr("4 times as long as ref"));
  EXPECT_TRUE(judged({0.9}).passed());
}

TEST(Slowness, WaitingForACoreIsNotTakenForSlowness) {
  const auto statusOf = [](Timing subject, Timing reference) {
    return judgeSlowness(2, [&] { return subject; }, [&] { return reference; }, "ref").status;
  };
  const auto crowded = [](double seconds, double share) {
    return Timing{.runSeconds = seconds, .waitingShare = share};
  };
  const Timing calm{.runSeconds = 1};
  EXPECT_EQ(statusOf(crowded(1000, 1.02), calm), Status::HarnessFault);
  EXPECT_EQ(statusOf(crowded(3, 0.5), calm), Status::HarnessFault);
  EXPECT_EQ(statusOf(calm, crowded(1000, 1.02)), Status::HarnessFault);
  EXPECT_EQ(statusOf(crowded(5, 0.5), calm), Status::Fail);
  EXPECT_EQ(statusOf(crowded(1.9, 0.5), calm), Status::Pass);
  EXPECT_EQ(statusOf(crowded(2.1, 0.09), calm), Status::Fail);
}

TEST(Slowness, ASmallerCaseHasToLoseHalfAsMuchTime) {
  const FailureLock lock({}, judged({5, 5, 5}, 1e-2), {});
  EXPECT_TRUE(lock.holds(judged({20, 20, 20}, 1e-3)));
  EXPECT_FALSE(lock.holds(judged({20, 20, 20}, 1e-6)));
}

// The interpreter takes hundreds of times as long as compiled code, far more than any noise.
TEST(Slowness, IsAFailureThatCanBeBisected) {
  const Workspace here;
  here.write("g.pith", "pith 1\nx = input f32[50000]\ny = aten.neg.default(x)\nreturn y\n");
  const auto run = [&](const char* command) {
    return here.pith({command, "g.pith", "--set", "interpret=loops", "--slower-than", "10",
                      "--against", "cpu", "--json"});
  };
  const ProgramRun checked = run("check");
  EXPECT_EQ(checked.code, 1) << checked.errors;
  EXPECT_EQ(checked.json()["kind"], "slow");
  EXPECT_THAT(run("bisect").json().value("cause", ""), HasSubstr("pith.interpret"));
  EXPECT_EQ(here.pith({"check", "g.pith", "--slower-than", "0"}).code, 2);
}

}  // namespace
}  // namespace pith::minifier
