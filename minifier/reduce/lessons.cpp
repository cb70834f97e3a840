#include "minifier/reduce/lessons.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/ir/verifier.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::minifier {
namespace {

// Nobody reads the needs of a larger case.
constexpr int64_t kMostCallsExplained = 30;
constexpr size_t kMostNeighboursTried = 3;

std::vector<std::pair<Candidate, Lesson>> singleEdits(Subject& smallest, const Passes& passes) {
  std::vector<std::pair<Candidate, Lesson>> edits;
  for (const Reduction* pass : passes) {
    for (const Site& site : pass->sites(smallest)) {
      try {
        const std::optional<Case> edited = pass->apply(smallest, {&site, 1});
        if (!edited || edited->graph().callCount() == 0 || smallest.isBrokenBy(*edited)) continue;
        verify(*edited);
        if (const std::optional<Lesson> lesson = pass->lesson(smallest, site, *edited))
          edits.push_back({{*edited, "explain"}, *lesson});
      } catch (const UserError&) {
        continue;
      }
    }
  }
  return edits;
}

// "at 2" and "at 3" give "at 2 and at 3".
std::vector<std::string> sentences(const std::vector<PassingNeighbour>& passing) {
  std::vector<std::string> needs;
  std::map<std::string, std::vector<std::string>> cases;
  for (const auto& [content, lesson] : passing) {
    std::vector<std::string>& known = cases[lesson.need];
    if (known.empty()) needs.push_back(lesson.need);
    if (std::ranges::count(known, lesson.when) == 0) known.push_back(lesson.when);
  }
  for (std::string& need : needs) {
    const std::span<const std::string> all = cases[need];
    need =
        fmt::format("It needs {}: it passes {}{}{}.", need, join(all.first(all.size() - 1), ", "),
                    all.size() > 1 ? " and " : "", all.back());
  }
  return needs;
}

}  // namespace

Findings learnNeeds(Subject& smallest, const Passes& passes, Tester& tester) {
  if (smallest.graph().callCount() > kMostCallsExplained) return {};
  const auto edits = singleEdits(smallest, passes);
  std::vector<PassingNeighbour> passing;
  size_t given = 0;
  tester.testInOrder(
      [&] { return given < edits.size() ? std::optional(edits[given++].first) : std::nullopt; },
      [&](size_t index, const Candidate& candidate, const Verdict& verdict) {
        if (verdict.passed()) passing.push_back({candidate.content, edits[index].second});
        return false;
      });

  Findings findings{sentences(passing), tester.shortcuts().stopAfter};
  // Of the edits that show one need, the last is the mildest.
  size_t tried = 0;
  for (size_t i = 0; i < passing.size() && tried < kMostNeighboursTried && !findings.nearest; ++i) {
    const auto mildest =
        std::ranges::find(passing.rbegin(), passing.rend(), passing[i].lesson.need,
                          [](const PassingNeighbour& one) { return one.lesson.need; });
    ++tried;
    if (tester.testInFull(mildest->content).passed()) findings.nearest = *mildest;
  }
  return findings;
}

}  // namespace pith::minifier
