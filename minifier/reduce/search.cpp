#include "minifier/reduce/search.h"

#include <algorithm>
#include <utility>

#include "core/ir/verifier.h"
#include "core/process/interrupt.h"
#include "core/support/error.h"
#include "core/support/hash.h"
#include "minifier/reduce/anchors.h"
#include "minifier/reduce/case_size.h"
#include "minifier/reduce/chunks.h"
#include "minifier/reduce/names.h"
#include "minifier/reduce/queries.h"

namespace pith::minifier {
namespace {

// Dead ends in a row after which the search gives up.
constexpr int kPatience = 4;
// Above this, tests are slow enough that shapes are worth a try before the nodes, and that a run
// to record values is worth avoiding.
constexpr int64_t kSlowInputs = int64_t{32} << 20;
// A graph of fewer calls is halved as quickly as it is homed in on.
constexpr int64_t kFewCalls = 8;
constexpr int kRunsToNoticeFlakiness = 4;

Passes operator+(Passes a, const Passes& b) {
  a.insert(a.end(), b.begin(), b.end());
  return a;
}

Passes removals() { return cutNodes() + inlineSubgraphs() + bypassNodes() + cutProducers(); }
Passes simplifications() {
  return specialiseSizes() + shrinkShapes() + plainLayouts() + dropAxes() + plainDtypes();
}
Passes rewrites() {
  return shrinkSubgraphs() + bypassReshapes() + dropOperands() + mergeValues() + plainerOps();
}
// These seldom let a node go, and a change of environment costs a new worker.
Passes finishes() { return dropSettings() + plainArguments() + plainData(); }

FailureLock lockOn(const FirstFailure& start, TestPool& pool, const FailureFilter& filter) {
  FailureLock lock(start.content, start.verdict, filter);
  if (lock.kind() == kNonFiniteKind) {
    Subject subject(start.content, tracerOn(pool));
    lock.ruleOut(harmlessNonFinite(subject, start.verdict));
  }
  return lock;
}

class Search {
 public:
  Search(const FirstFailure& start, TestPool& pool, const SearchOptions& options)
      : pool_(pool),
        options_(options),
        tester_(pool, lockOn(start, pool, options.filter), start.shortcuts),
        result_{start.content, start.verdict},
        mayBeFlaky_(start.mayBeFlaky) {
    tester_.recall(options.earlier);
    tester_.afterTest = [this](const StoredTest& test, bool wasRecalled) {
      result_.tests = tester_.tests();
      if (options_.afterTest) options_.afterTest(result_, test, wasRecalled);
    };
    skipped_ = options.skipped;
    // An edit that changes values could make a NaN of its own.
    if (start.verdict.signature.kind == kNonFiniteKind) {
      for (const Reduction* pass :
           bypassNodes() + rewrites() + plainDtypes() + plainArguments() + plainData())
        skipped_.emplace(pass->name());
    }
  }

  Reduced run() && {
    pool_.setDeadline(options_.seconds);
    try {
      shrink();
      result_.pass = "explain";
      result_.findings = learnNeeds(*current_,
                                    allowed(simplifications() + finishes() + inlineSubgraphs() +
                                            exposeValues() + bypassNodes()),
                                    tester_);
      if (tester_.rate().isFlaky())
        result_.rate = tester_.measure(result_.best, tester_.rate().runs);
      giveReadableNames();
    } catch (const Interrupted&) {
      result_.wasCutShort = true;
    }
    pool_.setDeadline(0);
    try {
      result_.sideFindings = tester_.confirmedSideFindings();
    } catch (const Interrupted&) {
      // The user is waiting for the main result.
    }
    result_.firstRate = tester_.rate();
    // Beside a case that hardly ever fails, a pass shows nothing.
    for (const FailureRate& rate : {result_.firstRate, result_.rate})
      if (rate.runs > 0 && rate.failures == 0) result_.findings = {};
    return std::move(result_);
  }

 private:
  void shrink() {
    if (mayBeFlaky_) tester_.noticeFlakiness(result_.best, kRunsToNoticeFlakiness);
    if (result_.best.inputBytes() > kSlowInputs) shrinkLargeCase();
    returnToBest();
    homeIn();
    descend();
    // A failure that showed is no fluke, so the steps so far stand. But more may have been missed.
    if (tester_.lock().kind() != kTimeoutKind &&
        tester_.noticeFlakiness(result_.best, kRunsToNoticeFlakiness))
      descend();
    while (escape(0)) {
    }
    settle();
    for (int round = 1, deadEnds = 0; deadEnds < kPatience; ++round) {
      const bool hasEscaped = escape(round);
      deadEnds = hasEscaped ? 0 : deadEnds + 1;
      if (hasEscaped) settle();
    }
    while (runPasses(finishes()) && settle()) {
    }
  }

  // Tested again, since a message may hold a name, and random numbers go by names.
  void giveReadableNames() {
    const Renaming names = readableNames(result_.best.graph());
    const Case candidate = renamed(result_.best, names);
    Verdict verdict = tester_.testInFull(candidate);
    // The lock knows nodes by their old names.
    verdict.wrongNodes.clear();
    if (!tester_.lock().holds(verdict)) return;
    result_.best = candidate;
    result_.verdict = verdict;
    for (std::string& need : result_.findings.needs) need = renamed(need, names);
    if (auto& nearest = result_.findings.nearest)
      nearest = {renamed(nearest->content, names),
                 {renamed(nearest->lesson.need, names), renamed(nearest->lesson.when, names)}};
  }

  void shrinkLargeCase() {
    guesses_ = true;
    returnToBest();
    runPasses({shrinkShapes()[0]}, [&] { return result_.best.inputBytes() <= kSlowInputs; });
    guesses_ = result_.best.inputBytes() > kSlowInputs;
    if (guesses_) homeIn();
    guesses_ = false;
  }

  // Anchor and grow. Probes may move the anchor upstream, but may also undo the faulty fusion.
  void homeIn() {
    if (allowed(cutNodes()).empty()) return;
    bool probes = !verdict_.wrongNodes.empty() && !allowed(exposeValues()).empty() && !guesses_;
    while (current_->graph().callCount() > kFewCalls) {
      const std::optional<NodeId> anchor = anchorOf(current_->graph(), verdict_);
      if (!anchor || !growAround(*anchor, std::exchange(probes, false))) return;
    }
  }

  // Tries ever larger neighbourhoods, and the probes after the smallest. Returns whether it was the
  // probes that failed first.
  bool growAround(NodeId anchor, bool probes) {
    constexpr size_t kProbes = 0;  // In the place of a number of calls.
    std::vector<size_t> counts;
    for (size_t count = 3; 3 * count <= 2 * current_->graph().nodes().size(); count *= 3) {
      counts.push_back(count);
      if (probes && counts.size() == 1) counts.push_back(kProbes);
    }
    std::vector<size_t> tested;
    auto next = counts.begin();
    const std::optional<size_t> taken = moveToFirstFailing([&]() -> std::optional<Candidate> {
      while (next != counts.end()) {
        const size_t count = *next++;
        const bool isProbe = count == kProbes;
        const auto make = [&] {
          return isProbe ? probesBefore(*current_, anchor)
                         : neighbourhoodOf(*current_, anchor, count);
        };
        const std::optional<Case> edited = worthTesting(make, !isProbe);
        if (!edited) continue;
        tested.push_back(count);
        // The probes nearly always fail too, and their many kernels keep all cores busy.
        return Candidate{*edited, (isProbe ? exposeValues() : cutNodes())[0]->name(), isProbe};
      }
      return std::nullopt;
    });
    return taken && tested[*taken] == kProbes;
  }

  // Until no pass removes a node.
  bool descend() {
    bool shrank = false;
    // Outputs pin values in buffers, which lets other nodes go, so they are the last to be dropped.
    while (removeNodes() || runPasses(dropOutputs())) shrank = true;
    return shrank;
  }

  bool removeNodes() {
    const bool hasCut = runPasses(cutNodes());
    if (!runPasses(inlineSubgraphs())) return runPasses(bypassNodes() + cutProducers()) || hasCut;
    homeIn();
    return true;
  }

  // Until only the finishing passes could make the case smaller.
  bool settle() {
    returnToBest();
    bool shrank = descend();
    while (runPasses(simplifications() + rewrites())) {
      shrank = true;
      descend();
    }
    return shrank;
  }

  // Real bugs are not monotonic: a cut changes what gets fused and stored. So expose values, all in
  // round 0 and then random halves, and descend again from there.
  bool escape(int round) {
    const int64_t before = sizeOf(result_.best).calls;
    if (before <= 2 || allowed(exposeValues()).empty()) return false;
    const Reduction& expose = *exposeValues()[0];
    std::vector<Site> sites = expose.sites(*current_);
    std::erase_if(sites, [&](const Site& site) {
      return round > 0 && randomWord(options_.seed + round, site.node) % 2 == 0;
    });
    std::optional<Candidate> exposed;
    if (!sites.empty()) exposed = {*expose.apply(*current_, sites), expose.name()};
    if (moveToFirstFailing([&] { return std::exchange(exposed, std::nullopt); })) {
      // Dropping the outputs again would only lead back, unless a node has gone.
      while (runPasses(removals() + (round > 0 ? rewrites() : Passes()))) {
      }
      if (sizeOf(current_->content()).calls < before) descend();
    }
    returnToBest();
    return sizeOf(result_.best).calls < before;
  }

  bool runPasses(const Passes& wanted, const std::function<bool()>& isEnough = {}) {
    const Passes passes = allowed(wanted);
    bool shrank = false;
    for (Chunks::Position position; !isEnough || !isEnough(); shrank = true) {
      Chunks chunks(passes, *current_, position);
      std::vector<Chunks::Position> positions;
      const auto structure = current_->keepsStructure() ? structuralCalls(current_->graph()) : 0;
      const std::optional<size_t> taken = moveToFirstFailing([&]() -> std::optional<Candidate> {
        while (const std::optional<Chunks::Chunk> chunk = chunks.next()) {
          const auto edited =
              worthTesting([&] { return chunk->pass->apply(*current_, chunk->sites); }, true);
          if (!edited) continue;
          if (structure > 0 && chunk->pass->rewires() &&
              structuralCalls(edited->graph()) < structure)
            continue;
          positions.push_back(chunk->position);
          return Candidate{*edited, chunk->pass->name()};
        }
        return std::nullopt;
      });
      if (!taken) break;
      position = positions[*taken];
    }
    return shrank;
  }

  // One candidate that cannot be made must not cost the user the search.
  std::optional<Case> worthTesting(const std::function<std::optional<Case>()>& make,
                                   bool mustShrink) {
    pool_.checkDeadline();
    try {
      std::optional<Case> edited = make();
      if (!edited || edited->graph().callCount() == 0) return std::nullopt;
      verify(*edited);
      if ((mustShrink && sizeOf(*edited) >= size_) || current_->isBrokenBy(*edited) ||
          !tester_.lock().admits(*edited))
        return std::nullopt;
      return edited;
    } catch (const UserError&) {
      return std::nullopt;
    }
  }

  // Returns the number of the first candidate that fails the same way.
  std::optional<size_t> moveToFirstFailing(const Tester::Candidates& next) {
    std::optional<size_t> taken;
    tester_.testInOrder(next,
                        [&](size_t index, const Candidate& candidate, const Verdict& verdict) {
                          result_.pass = candidate.pass;
                          if (!tester_.lock().holds(verdict)) return false;
                          taken = index;
                          moveTo(candidate.content, verdict);
                          return true;
                        });
    if (taken && size_ < sizeOf(result_.best)) {
      result_.best = current_->content();
      result_.verdict = verdict_;
      if (options_.afterImprovement) options_.afterImprovement(result_);
    }
    return taken;
  }

  void moveTo(const Case& content, const Verdict& verdict) {
    current_.emplace(content, tracerOn(pool_),
                     Subject::Policy{guesses_, tester_.lock().kind() == kMismatchKind});
    size_ = sizeOf(content);
    verdict_ = verdict;
  }

  void returnToBest() { moveTo(result_.best, result_.verdict); }

  Passes allowed(Passes passes) const {
    std::erase_if(passes, [&](const Reduction* pass) {
      return skipped_.contains(std::string(pass->name()));
    });
    return passes;
  }

  TestPool& pool_;
  const SearchOptions& options_;
  Tester tester_;
  Reduced result_;
  bool mayBeFlaky_;
  std::set<std::string> skipped_;
  bool guesses_ = false;
  // The case at hand, which is larger than the best while values are exposed.
  std::optional<Subject> current_;
  CaseSize size_;
  Verdict verdict_;
};

}  // namespace

Passes allPasses() {
  return removals() + dropOutputs() + exposeValues() + rewrites() + simplifications() + finishes();
}

std::vector<std::string> passNames() {
  std::vector<std::string> names;
  for (const Reduction* pass : allPasses())
    if (std::ranges::count(names, pass->name()) == 0) names.emplace_back(pass->name());
  return names;
}

Reduced reduce(const FirstFailure& start, TestPool& pool, const SearchOptions& options) {
  CHECK(start.verdict.failed());
  return Search(start, pool, options).run();
}

}  // namespace pith::minifier
