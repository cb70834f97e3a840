#include "minifier/graphs/needs.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/ir/calls.h"
#include "core/ir/verifier.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::minifier {
namespace {

// Nobody reads the needs of a larger case.
constexpr int64_t kMostCallsExplained = 30;
constexpr size_t kMostNeighboursTried = 3;

using SingleEdits = std::vector<std::pair<Candidate<Case>, Need>>;

SingleEdits singleEdits(Subjects& smallest, const Reductions& passes) {
  SingleEdits edits;
  const size_t calls = smallest.content().timesCalled();
  for (size_t call = 0; call + 1 < calls; ++call)
    edits.push_back({{*smallest.withoutCalls(call, 1), "explain"},
                     {fmt::format("call {} of the graph", call + 1), "without it"}});
  for (const Reduction* pass : passes) {
    for (const Site& site : pass->sites(smallest.last())) {
      try {
        const std::optional<Case> edited = smallest.applyToAll(*pass, {&site, 1});
        if (!edited || edited->graph().callCount() == 0 || smallest.isBrokenBy(*edited)) continue;
        verify(*edited);
        if (const auto need = pass->need(smallest.last(), site, onlyCall(*edited, calls - 1)))
          edits.push_back({{*edited, "explain"}, *need});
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
  for (const auto& [content, need] : passing) {
    std::vector<std::string>& known = cases[need.what];
    if (known.empty()) needs.push_back(need.what);
    if (std::ranges::count(known, need.when) == 0) known.push_back(need.when);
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

Explanation learnNeeds(Subjects& smallest, const Reductions& passes, Tester<GraphProblem>& tester) {
  if (smallest.graph().callCount() > kMostCallsExplained) return {};
  const auto edits = singleEdits(smallest, passes);
  std::vector<PassingNeighbour> passing;
  size_t given = 0;
  tester.testInOrder(
      [&] { return given < edits.size() ? std::optional(edits[given++].first) : std::nullopt; },
      [&](size_t index, const Candidate<Case>& candidate, const Verdict& verdict) {
        if (verdict.passed()) passing.push_back({candidate.content, edits[index].second});
        return false;
      });

  Explanation found{sentences(passing)};
  // Of the edits that show one need, the last is the mildest.
  size_t tried = 0;
  for (size_t i = 0; i < passing.size() && tried < kMostNeighboursTried && !found.nearest; ++i) {
    const auto mildest =
        std::ranges::find(passing.rbegin(), passing.rend(), passing[i].need.what,
                          [](const PassingNeighbour& one) { return one.need.what; });
    ++tried;
    if (tester.testInFull(mildest->content).passed()) found.nearest = *mildest;
  }
  return found;
}

}  // namespace pith::minifier
