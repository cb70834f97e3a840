// Claims about every case, tried on seeded random ones.
#include <gmock/gmock.h>

#include <fmt/core.h>
#include "core/formats/read.h"
#include "core/ir/input_values.h"
#include "core/ir/verifier.h"
#include "core/ops/infer/infer.h"
#include "core/reference/executor.h"
#include "core/store/store.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "minifier/fuzz/campaign.h"
#include "minifier/toolchains/torch/forms.h"
#include "tests/support/shrinking.h"

namespace pith::minifier {
namespace {

Case seeded(int64_t number, const std::string& fault = "") {
  return fuzzCase({.context = {.backend = "cpu", .fault = fault}}, number);
}

TEST(Property, ThePithFormGivesBackTheSameCase) {
  for (int64_t number = 0; number < 500; ++number) {
    const Case subject = seeded(number);
    const std::string text = printCase(subject);
    const Case again = parseDocument(text, "case").graphs.at(0).content;
    ASSERT_EQ(printCase(again), text);
    ASSERT_EQ(caseHash(again), caseHash(subject)) << text;
    const std::vector<Value> before = makeInputs(subject);
    const std::vector<Value> after = makeInputs(again);
    for (size_t i = 0; i < before.size(); ++i)
      ASSERT_EQ(after.at(i).tensor().storage()->hash(), before[i].tensor().storage()->hash());
  }
}

TEST(Property, AReproScriptGivesBackTheSameGraph) {
  for (int64_t number = 0; number < 500; ++number) {
    const Case subject = seeded(number);
    const std::string script = writeCase(subject, "aot", "repro.py", {.trust = true})[0].bytes;
    const Case again = parseDocument(script, "repro.py").graphs.at(0).content;
    ASSERT_EQ(graphListing(again.graph()), graphListing(subject.graph())) << script;
    ASSERT_EQ(again.storages().size(), subject.storages().size()) << script;
  }
}

bool isValid(const Case& subject) try {
  runReference(subject.graph(), makeInputs(subject));
  return true;
} catch (const UserError&) {
  return false;
}

// A pass may offer an edit that breaks a shape rule, if the search can tell. Whatever else it
// offers goes to a compiler.
TEST(Property, EveryEditOfEveryPassIsAWellFormedCase) {
  Judge judge(builtinJudge());
  std::map<std::string, int> edits;
  for (int64_t number = 0; number < 60; ++number) {
    Subject subject(seeded(number), std::bind_front(&Judge::trace, &judge));
    if (!isValid(subject.content())) continue;
    for (const Reduction* pass : allReductions()) {
      const std::vector<Site> sites = pass->sites(subject);
      std::vector<std::span<const Site>> choices;
      for (size_t i = 0; i < sites.size(); i += 1 + sites.size() / 6)
        choices.emplace_back(&sites[i], 1);
      if (pass->combinesSites() && sites.size() > 1) choices.emplace_back(sites);
      for (const std::span<const Site> chosen : choices) {
        const std::optional<Case> edited = pass->apply(subject, chosen);
        if (!edited || subject.isBrokenBy(*edited)) continue;
        const std::string text = printCase(*edited);
        SCOPED_TRACE(fmt::format("{} on case {}:\n{}", pass->name(), number, text));
        ASSERT_NO_THROW(verify(*edited));
        ASSERT_NO_THROW(inferTypes(edited->graph()));
        ASSERT_NO_THROW(makeInputs(*edited));
        ASSERT_EQ(printCase(parseCase(text)), text);
        ++edits[std::string(pass->name())];
      }
    }
  }
  EXPECT_GE(edits.size(), 12) << testing::PrintToString(edits);
}

TEST(Property, EachStepOfASearchIsValidAndWorkersDoNotChangeThem) {
  Judge judge(builtinJudge());
  int searches = 0;
  for (int64_t number = 0; searches < 3; ++number) {
    ASSERT_LT(number, 2000) << "the planted fault shows too rarely";
    const Case subject = seeded(number, "sum-drops-tail");
    if (!contains(printCase(subject), "sum") || !judge.test(subject).failed()) continue;
    ++searches;
    const auto stepsOn = [&](int workers) {
      std::vector<std::string> steps;
      const auto record = [&](const Reduced& state) {
        steps.push_back(printCase(state.best));
        EXPECT_TRUE(isValid(state.best)) << steps.back();
      };
      steps.push_back(printCase(shrunk(subject, {.afterImprovement = record}, workers).best));
      return steps;
    };
    EXPECT_EQ(stepsOn(1), stepsOn(2 + searches % 3)) << "case " << number;
  }
}

}  // namespace
}  // namespace pith::minifier
