// The order in which a failing graph is shrunk. Large, cheap gains come first.
//
// 1. Drop the calls of the graph that the failure does not need.
// 2. If the inputs are huge, lower the sizes first, so that later tests are quick.
// 3. If the failure points at some nodes, keep only a small neighbourhood of those.
// 4. Remove nodes by cutting and bypassing them, and then outputs, until none can go. Settings are
//    first dropped after the large cuts.
// 5. Escape from dead ends: make inner values outputs, which changes what is fused, and repeat 4.
// 6. Simplify sizes, layouts, dtypes and ops, and repeat 4 after each gain.
// 7. Drop settings, and make arguments and data plain.
//
// Then single edits that make the result pass show what the failure needs.
#include "minifier/graphs/schedule.h"

#include <algorithm>
#include <utility>

#include "core/ir/calls.h"
#include "core/ir/verifier.h"
#include "core/process/interrupt.h"
#include "core/support/error.h"
#include "core/support/hash.h"
#include "minifier/graphs/anchors.h"
#include "minifier/graphs/names.h"
#include "minifier/graphs/queries.h"
#include "minifier/search/search.h"

namespace pith::minifier {
namespace {

constexpr std::string_view kDropCalls = "drop-calls";
// Dead ends in a row after which the search gives up.
constexpr int kPatience = 4;
// Above this, tests are slow enough that shapes are worth a try before the nodes, and that a run
// to record values is worth avoiding.
constexpr int64_t kSlowInputs = int64_t{32} << 20;
// A graph of fewer calls is halved as quickly as it is narrowed to an anchor.
constexpr int64_t kFewCalls = 8;
constexpr int64_t kTestsBeforeDoubt = 12;
constexpr int kRunsToShowAgain = 3;
constexpr size_t kTriesOfSuspects = 4;
// Neighbourhoods up to this size cost less than the probes do.
constexpr size_t kCallsBeforeProbes = 12;
// In the place of a neighbourhood's number of calls.
constexpr size_t kProbes = 0;

Reductions operator+(Reductions a, const Reductions& b) {
  a.insert(a.end(), b.begin(), b.end());
  return a;
}

Reductions removals() { return cutNodes() + inlineSubgraphs() + bypassNodes() + cutProducers(); }
Reductions simplifications() {
  return specialiseSizes() + shrinkShapes() + plainLayouts() + dropAxes() + plainDtypes();
}
Reductions rewrites() {
  return shrinkSubgraphs() + bypassReshapes() + dropOperands() + mergeValues() + plainerOps();
}
// These seldom let a node go, and a change of environment costs a new worker.
Reductions finishes() { return dropSettings() + plainArguments() + plainData(); }

Reductions valueChanges() {
  return bypassNodes() + rewrites() + plainDtypes() + plainArguments() + plainData();
}
// A failure may need the calls to differ, so these are also tried on each call by itself.
Reductions inputChanges() { return shrinkShapes() + plainLayouts() + plainDtypes() + plainData(); }

class Schedule {
 public:
  Schedule(const FirstFailure& start, TestPool& pool, const SearchOptions& options)
      : start_(start),
        pool_(pool),
        options_(options),
        property_(propertyOf(start.verdict)),
        search_({start, pool, options.filter}, pool.workers(), start.content, start.verdict),
        result_{start.content, start.verdict},
        skipped_(options.skipped),
        mayBeHidden_(options.testsMayHideIt) {
    if (property_.traits().keepsValues)
      for (const Reduction* pass : valueChanges()) skipped_.emplace(pass->name());
    tester().recall(options.earlier);
    tester().afterTest = [this](const StoredTest& test, bool wasRecalled) {
      result_.tests = tester().tests();
      if (!isExplaining_) result_.pass = search_.pass();
      if (options_.afterTest) options_.afterTest(result_, test, wasRecalled);
      if (!wasRecalled && tester().problem().showsFailure(test.verdict)) mayBeHidden_ = false;
      if (result_.tests >= kTestsBeforeDoubt && !wasRecalled) requireThatTestsShowIt();
    };
    search_.afterMove = [this] {
      current_.emplace(search_.current(), pool_.tracer(),
                       Subject::Policy{guesses_, property_.traits().keepsStructure});
    };
    search_.afterImprovement = [this] {
      result_.best = search_.best();
      result_.verdict = search_.bestVerdict();
      result_.pass = search_.pass();
      if (options_.afterImprovement) options_.afterImprovement(result_);
    };
  }

  Reduced run() && {
    pool_.workers().setDeadline(options_.seconds);
    try {
      shrink();
      result_.firstRate = tester().rate();
      if (tester().rate().isFlaky())
        result_.rate = tester().measure(result_.best, tester().rate().runs);
      const Renaming names = giveReadableNames();
      if (options_.afterShrinking) options_.afterShrinking(result_);
      explain(names);
    } catch (const Interrupted&) {
      result_.wasCutShort = true;
    }
    pool_.workers().setDeadline(0);
    try {
      result_.sideFindings = tester().confirmedSideFindings();
    } catch (const Interrupted&) {
      // The user is waiting for the main result.
    }
    result_.firstRate = tester().rate();
    // Beside a case that hardly ever fails, a pass shows nothing.
    for (const FailureRate& rate : {result_.firstRate, result_.rate})
      if (rate.runs > 0 && rate.failures == 0) result_.explanation = {};
    return std::move(result_);
  }

 private:
  Tester<GraphProblem>& tester() { return search_.tester(); }

  void shrink() {
    if (start_.mayBeFlaky) tester().noticeFlakiness(search_.best());
    search_.returnToBest();
    dropCalls();
    if (search_.best().inputBytes() > kSlowInputs) shrinkLargeCase();
    narrowToAnchor();
    runPasses(cutNodes(), [&] { return current_->graph().callCount() <= kFewCalls; });
    // Found later, each gain of these would have all passes run once more.
    runPasses(dropSettings() + (start_.shortcuts.stopAfter.empty() ? Reductions() : plainData()));
    removeUntilStuck();
    requireThatTestsShowIt();
    // A failure that showed is no fluke, so the steps so far stand. But more may have been missed.
    if (!property_.traits().dependsOnTimeLimit && tester().noticeFlakiness(search_.best()))
      removeUntilStuck();
    while (escapeDeadEnd(0)) {
    }
    simplifyUntilStuck();
    for (int round = 1, deadEnds = 0; deadEnds < kPatience; ++round) {
      const bool hasEscaped = escapeDeadEnd(round);
      deadEnds = hasEscaped ? 0 : deadEnds + 1;
      if (hasEscaped) simplifyUntilStuck();
    }
    while (runPasses(finishes()) && simplifyUntilStuck()) {
    }
  }

  // Asked only if no candidate has failed, since the first case is the dearest to test.
  void requireThatTestsShowIt() {
    if (!std::exchange(mayBeHidden_, false)) return;
    for (int run = 0; run < kRunsToShowAgain; ++run)
      if (tester().measure(search_.best(), 1).failures > 0) return;
    throw HiddenFromTests();
  }

  void explain(const Renaming& names) {
    isExplaining_ = true;
    result_.pass = "explain";
    result_.explanation = learnNeeds(*current_,
                                     allowed(simplifications() + finishes() + inlineSubgraphs() +
                                             exposeValues() + bypassNodes()),
                                     tester());
    result_.explanation.lastStage = start_.shortcuts.stopAfter;
    if (names.empty()) return;
    for (std::string& need : result_.explanation.needs) need = renamed(need, names);
    if (auto& nearest = result_.explanation.nearest)
      nearest = {renamed(nearest->content, names),
                 {renamed(nearest->need.what, names), renamed(nearest->need.when, names)}};
  }

  // Tested again, since a message may hold a name, and random numbers go by names.
  Renaming giveReadableNames() {
    Renaming names = readableNames(result_.best.graph());
    const Case candidate = renamed(result_.best, names);
    Verdict verdict = tester().testInFull(candidate);
    // The lock knows nodes by their old names.
    verdict.wrongNodes.clear();
    if (!tester().problem().showsFailure(verdict)) return {};
    result_.best = candidate;
    result_.verdict = verdict;
    return names;
  }

  bool dropCalls() {
    if (current_->content().timesCalled() == 1 || skipped_.contains(std::string(kDropCalls)))
      return false;
    const auto editsOf = [this](const Case& current) {
      return Edits<Case>{current.timesCalled(), true, [this](size_t first, size_t count) {
                           return current_->withoutCalls(first, count);
                         }};
    };
    return search_.runPasses({{kDropCalls, editsOf}});
  }

  void shrinkLargeCase() {
    guesses_ = true;
    search_.returnToBest();
    runPasses({shrinkShapes()[0]}, [&] { return search_.best().inputBytes() <= kSlowInputs; });
    guesses_ = search_.best().inputBytes() > kSlowInputs;
    if (guesses_) narrowToAnchor();
    guesses_ = false;
    search_.returnToBest();
  }

  // Probes may move the anchor upstream, but may also undo the faulty fusion, so they get one try.
  void narrowToAnchor() {
    if (allowed(cutNodes()).empty()) return;
    if (narrowToSuspects()) return;
    bool probes = !search_.currentVerdict().wrongNodes.empty() &&
                  !allowed(exposeValues()).empty() && !guesses_;
    while (current_->graph().callCount() > kFewCalls) {
      const std::optional<NodeId> anchor = anchorOf(current_->graph(), search_.currentVerdict());
      if (!anchor) return;
      std::vector<size_t> counts = countsFrom(3);
      if (std::exchange(probes, false))
        counts.insert(std::ranges::upper_bound(counts, kCallsBeforeProbes), kProbes);
      if (growAround({*anchor}, counts) != kProbes) return;
    }
  }

  // They are only a guess, so they get few tests.
  bool narrowToSuspects() {
    const std::vector<NodeId> suspects = suspectsOf(current_->graph(), search_.currentVerdict());
    if (suspects.empty() || current_->graph().callCount() <= kFewCalls) return false;
    std::vector<size_t> counts = countsFrom(suspects.size());
    counts.resize(std::min(counts.size(), kTriesOfSuspects));
    return growAround(suspects, counts).has_value();
  }

  // Of the calls in ever larger neighbourhoods.
  std::vector<size_t> countsFrom(size_t least) const {
    std::vector<size_t> counts;
    for (size_t count = least; 3 * count <= 2 * current_->graph().nodes().size(); count *= 2)
      counts.push_back(count);
    return counts;
  }

  // Returns the first of the counts at which the case still fails.
  std::optional<size_t> growAround(const std::vector<NodeId>& anchors,
                                   const std::vector<size_t>& counts) {
    std::vector<size_t> tested;
    auto next = counts.begin();
    const auto taken = search_.moveToFirstFailing([&]() -> std::optional<Candidate<Case>> {
      while (next != counts.end()) {
        pool_.workers().checkDeadline();
        const size_t count = *next++;
        const bool isProbe = count == kProbes;
        const std::optional<Case> edited = ifSound([&] {
          return current_->editAll([&](Subject& call) {
            return isProbe ? probesBefore(call, anchors[0]) : neighbourhoodOf(call, anchors, count);
          });
        });
        if (!edited || (!isProbe && !search_.isSmallerThanCurrent(*edited))) continue;
        tested.push_back(count);
        // The probes nearly always fail too, and their many kernels keep all cores busy.
        return Candidate<Case>{*edited, (isProbe ? exposeValues() : cutNodes())[0]->name(),
                               isProbe};
      }
      return std::nullopt;
    });
    return taken ? std::optional(tested[*taken]) : std::nullopt;
  }

  // Until no pass removes a node, an output or a call.
  bool removeUntilStuck() {
    bool shrank = false;
    // Outputs pin values in buffers, which lets other nodes go, so they are the last to be dropped.
    while (removeNodes() || runPasses(dropOutputs()) || dropCalls()) shrank = true;
    return shrank;
  }

  bool removeNodes() {
    const bool hasCut = runPasses(cutNodes());
    if (!runPasses(inlineSubgraphs())) return runPasses(bypassNodes() + cutProducers()) || hasCut;
    narrowToAnchor();
    return true;
  }

  // Until only the finishing passes could make the case smaller.
  bool simplifyUntilStuck() {
    search_.returnToBest();
    bool shrank = removeUntilStuck();
    while (runPasses(simplifications() + rewrites())) {
      shrank = true;
      removeUntilStuck();
    }
    return shrank;
  }

  // Real bugs are not monotonic: a cut changes what gets fused and stored. So expose values, all in
  // round 0 and then random halves, and remove nodes again from there.
  bool escapeDeadEnd(int round) {
    const int64_t before = sizeOf(search_.best()).calls;
    if (before <= 2 || allowed(exposeValues()).empty()) return false;
    const Reduction& expose = *exposeValues()[0];
    std::vector<Site> sites = expose.sites(current_->last());
    std::erase_if(sites, [&](const Site& site) {
      return round > 0 && randomWord(options_.seed + round, site.node) % 2 == 0;
    });
    std::optional<Candidate<Case>> exposed;
    if (!sites.empty()) exposed = {*current_->applyToAll(expose, sites), expose.name()};
    if (search_.moveToFirstFailing([&] { return std::exchange(exposed, std::nullopt); })) {
      // Dropping the outputs again would only lead back, unless a node has gone.
      while (runPasses(removals() + (round > 0 ? rewrites() : Reductions()))) {
      }
      if (sizeOf(search_.current()).calls < before) removeUntilStuck();
    }
    search_.returnToBest();
    return sizeOf(search_.best()).calls < before;
  }

  bool runPasses(const Reductions& wanted, const std::function<bool()>& isEnough = {}) {
    std::vector<Pass<Case>> passes;
    const size_t calls = current_->content().timesCalled();
    for (const Reduction* reduction : allowed(wanted)) {
      passes.push_back(passOf(*reduction, std::nullopt));
      if (calls == 1 || std::ranges::count(inputChanges(), reduction) == 0) continue;
      for (size_t call = 0; call < calls; ++call) passes.push_back(passOf(*reduction, call));
    }
    return search_.runPasses(passes, isEnough);
  }

  // On one call of the graph, or else on all.
  Pass<Case> passOf(const Reduction& reduction, std::optional<size_t> call) {
    const auto editsOf = [this, &reduction, call](const Case& /*current*/) {
      const std::vector<Site> sites =
          reduction.sites(call ? current_->of(*call) : current_->last());
      const bool guardsStructure = property_.traits().keepsStructure && reduction.rewires();
      const int64_t structure = guardsStructure ? structuralCalls(current_->graph()) : 0;
      const auto apply = [=, this, &reduction](size_t first, size_t length) {
        const auto chosen = std::span(sites).subspan(first, length);
        const std::optional<Case> edited = ifSound([&] {
          return call ? current_->applyToOne(*call, reduction, chosen)
                      : current_->applyToAll(reduction, chosen);
        });
        const bool losesStructure =
            edited && structure > 0 && structuralCalls(edited->graph()) < structure;
        return losesStructure ? std::nullopt : edited;
      };
      return Edits<Case>{sites.size(), reduction.combinesSites(), apply};
    };
    return {reduction.name(), editsOf};
  }

  // One candidate that cannot be made must not cost the user the search.
  std::optional<Case> ifSound(const std::function<std::optional<Case>()>& make) {
    try {
      std::optional<Case> edited = make();
      if (!edited || edited->graph().callCount() == 0) return std::nullopt;
      verify(*edited);
      if (current_->isBrokenBy(*edited) || !property_.admits(start_.content, *edited))
        return std::nullopt;
      return edited;
    } catch (const UserError&) {
      return std::nullopt;
    }
  }

  Reductions allowed(Reductions passes) const {
    std::erase_if(passes, [&](const Reduction* pass) {
      return skipped_.contains(std::string(pass->name()));
    });
    return passes;
  }

  const FirstFailure& start_;
  TestPool& pool_;
  const SearchOptions& options_;
  const Property& property_;
  Search<GraphProblem> search_;
  Reduced result_;
  std::set<std::string> skipped_;
  bool mayBeHidden_;
  bool guesses_ = false;  // As Subject::Policy.
  bool isExplaining_ = false;
  std::optional<Subjects> current_;
};

}  // namespace

Reductions allReductions() {
  return removals() + dropOutputs() + exposeValues() + rewrites() + simplifications() + finishes();
}

std::vector<std::string> passNames() {
  std::vector<std::string> names = {std::string(kDropCalls)};
  for (const Reduction* pass : allReductions())
    if (std::ranges::count(names, pass->name()) == 0) names.emplace_back(pass->name());
  return names;
}

Reduced reduce(const FirstFailure& start, TestPool& pool, const SearchOptions& options) {
  CHECK(start.verdict.failed());
  return Schedule(start, pool, options).run();
}

}  // namespace pith::minifier
