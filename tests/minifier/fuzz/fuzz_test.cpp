#include <gmock/gmock.h>

#include "core/ir/verifier.h"
#include "core/ops/infer/infer.h"
#include "core/store/store.h"
#include "minifier/fuzz/campaign.h"
#include "tests/support/program.h"
#include "tests/support/shrinking.h"

namespace pith::minifier {
namespace {

const FuzzOptions kOnCpu{.context = {.backend = "cpu"}};

TEST(Fuzz, GraphsAreValidAndVaried) {
  std::set<std::string> ops;
  int strided = 0;
  int aliased = 0;
  int writing = 0;
  for (int64_t number = 0; number < 1000; ++number) {
    const Case subject = fuzzCase(kOnCpu, number);
    verify(subject);
    EXPECT_NO_THROW(inferTypes(subject.graph())) << printCase(subject);
    for (const std::string& target : targets(subject)) ops.insert(target);
    const std::vector<const Node*> sources = subject.graph().sources();
    strided += std::ranges::any_of(
        sources, [](const Node* source) { return !source->input->type.tensor().isContiguous(); });
    aliased += subject.storages().size() < sources.size();
    writing += std::ranges::any_of(subject.graph().nodes(), hasSideEffect);
  }
  EXPECT_GT(ops.size(), 400);
  EXPECT_GT(strided, 300);
  EXPECT_GT(aliased, 30);
  EXPECT_GT(writing, 200);
}

TEST(Fuzz, ASeedGivesTheSameGraphs) {
  EXPECT_EQ(caseHash(fuzzCase(kOnCpu, 7)), caseHash(fuzzCase(kOnCpu, 7)));
  EXPECT_NE(caseHash(fuzzCase(kOnCpu, 7)),
            caseHash(fuzzCase({.context = kOnCpu.context, .seed = 1}, 7)));
}

// About a minute's worth.
TEST(Fuzz, TheCompilerAgreesWithTheReference) {
  const Workspace here;
  const ProgramRun run =
      here.pith({"fuzz", "--count", "1500", "--sanitize", "--no-shrink", "--json"});
  EXPECT_EQ(run.code, 0) << run.json()["failures"];
  EXPECT_GT(run.json()["passed"], 1350);
}

TEST(Fuzz, FindsAndShrinksAPlantedFault) {
  const Workspace here;
  const ProgramRun run =
      here.pith({"fuzz", "--count", "100", "--inject", "gather-segfault", "-o", "out", "--json"});
  ASSERT_EQ(run.code, 1) << run.errors;
  const nlohmann::json failure = run.json()["failures"].at(0);
  EXPECT_EQ(failure["kind"], "signal");
  EXPECT_EQ(failure["planted"], "gather-segfault");
  EXPECT_EQ(failure["ops"].size(), 1);
  EXPECT_EQ(here.pith({"check", failure["folder"].get<std::string>() + "/case.pith"}).code, 1);
}

TEST(Fuzz, AMissingBackEndIsNoPass) {
  EXPECT_EQ(
      Workspace().pith({"fuzz", "--backend", "torch:inductor", "--python", "/no/python"}).code,
      125);
}

}  // namespace
}  // namespace pith::minifier
