#include "minifier/reduce/search.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "core/ir/verifier.h"
#include "core/process/interrupt.h"
#include "core/store/store.h"
#include "core/support/error.h"
#include "core/support/hash.h"
#include "core/support/stopwatch.h"
#include "minifier/reduce/reduction.h"

namespace pith {
namespace {

// Dead ends in a row after which the search gives up.
constexpr int kPatience = 6;
// A wrong result must stay this many times its allowed error, or it could drift into rounding.
constexpr double kClearMargin = 100;

// Above this, tests are slow enough that shapes are worth a try before the nodes.
constexpr int64_t kLargeInputs = int64_t{32} << 20;

double marginOf(const Verdict& verdict) {
  return verdict.deviation.allowed > 0 ? verdict.deviation.error / verdict.deviation.allowed
                                       : HUGE_VAL;
}

// One candidate that cannot be made or tested must not cost the user the search.
template <typename Step>
auto unlessRefused(Step step) -> decltype(step()) {
  try {
    return step();
  } catch (const UserError&) {
    return {};
  }
}

class Search {
 public:
  Search(const Case& start, const Verdict& failure, Oracle& oracle, const SearchOptions& options)
      : oracle_(oracle),
        options_(options),
        signature_(failure.signature),
        leastMargin_(std::min(kClearMargin, marginOf(failure) / 2)),
        current_(start, oracle),
        result_{start, failure} {}

  Reduced run() && {
    try {
      oracle_.focusOn(result_.best, result_.verdict);
      if (result_.best.inputBytes() > kLargeInputs) runPass(*shrinkShapes()[0]);
      descend();
      escapeDeadEnds();
      returnToBest();
      while (simplify()) descend();
    } catch (const Interrupted&) {
      result_.wasCutShort = true;
    }
    return std::move(result_);
  }

 private:
  // Until no pass makes the case smaller.
  void descend() {
    for (bool shrank = true; shrank;) {
      shrank = false;
      for (const Reduction* pass : {&cutNodes(), &bypassNodes(), &cutProducers()})
        shrank |= runPass(*pass);
      // Outputs pin values in buffers, which lets other nodes go, so they are the last to be
      // dropped.
      if (!shrank) shrank = runPass(dropOutputs());
    }
  }

  // Everything but the nodes. There are fewer of these to try once the nodes are few.
  bool simplify() {
    std::vector<const Reduction*> passes = shrinkShapes();
    passes.insert(passes.end(), {&mergeInputs(), &plainLayouts(), &dropSettings()});
    bool shrank = false;
    for (const Reduction* pass : passes) shrank |= runPass(*pass);
    return shrank;
  }

  // Real bugs are not monotonic: a cut changes what gets fused and stored. So expose all values,
  // then random halves of them, and descend again from there.
  void escapeDeadEnds() {
    for (int round = 0, deadEnds = 0; deadEnds < kPatience && sizeOf(result_.best).calls > 2;
         ++round) {
      const int64_t before = sizeOf(result_.best).calls;
      returnToBest();
      std::vector<Site> sites = exposeValues().sites(current_);
      if (deadEnds > 0)
        std::erase_if(sites, [&](const Site& site) {
          return randomWord(options_.seed + round, site.node) % 2 == 0;
        });
      if (!sites.empty() && tryCandidate(exposeValues(), exposeValues().apply(current_, sites)))
        descend();
      deadEnds = sizeOf(result_.best).calls < before ? 0 : deadEnds + 1;
    }
  }

  void returnToBest() {
    if (caseHash(current_.content()) != caseHash(result_.best))
      current_.moveTo(result_.best, false);
  }

  // Tries chunks of halving length, and goes on after a success instead of starting again.
  bool runPass(const Reduction& pass) {
    bool shrank = false;
    std::vector<Site> sites = pass.sites(current_);
    for (size_t chunk = 2 * sites.size(); !sites.empty();) {
      chunk = std::min((chunk + 1) / 2, sites.size());
      for (size_t first = 0; first < sites.size();) {
        const auto chosen = std::span(sites).subspan(first, std::min(chunk, sites.size() - first));
        const std::optional<Case> candidate =
            unlessRefused([&] { return pass.apply(current_, chosen); });
        if (candidate && sizeOf(*candidate) < sizeOf(current_.content()) &&
            tryCandidate(pass, candidate)) {
          shrank = true;
          sites = pass.sites(current_);
        } else {
          first += chunk;
        }
      }
      if (chunk == 1) break;
    }
    return shrank;
  }

  static bool isWorthTesting(const Case& candidate) {
    try {
      verify(candidate);
    } catch (const InvalidCase&) {
      return false;
    }
    return candidate.graph().callCount() > 0;
  }

  // Moves to the candidate if it fails the same way.
  bool tryCandidate(const Reduction& pass, const std::optional<Case>& candidate) {
    if (options_.seconds > 0 && watch_.seconds() > options_.seconds) throw Interrupted();
    if (!candidate || !isWorthTesting(*candidate)) return false;
    result_.pass = pass.name();
    const auto [known, isNew] = failures_.try_emplace(caseHash(*candidate));
    if (isNew) {
      Verdict verdict = unlessRefused([&] { return oracle_.test(*candidate); });
      if (verdict.failed() && verdict.signature.matches(signature_) &&
          marginOf(verdict) >= leastMargin_)
        known->second = std::move(verdict);
      ++result_.tests;
      if (options_.afterTest) options_.afterTest(result_);
    }
    if (!known->second) return false;

    current_.moveTo(*candidate, pass.keepsValues());
    if (sizeOf(*candidate) < sizeOf(result_.best)) {
      result_.best = *candidate;
      result_.verdict = *known->second;
      if (options_.afterImprovement) options_.afterImprovement(result_);
    }
    return true;
  }

  Oracle& oracle_;
  const SearchOptions& options_;
  Signature signature_;
  double leastMargin_;
  Subject current_;
  Reduced result_;
  Stopwatch watch_;
  std::unordered_map<std::string, std::optional<Verdict>> failures_;  // By the hash of the case.
};

}  // namespace

CaseSize sizeOf(const Case& subject) {
  CaseSize size{.calls = subject.graph().callCount(),
                .outputs = std::ssize(subject.graph().outputs())};
  size.settings =
      std::ssize(subject.context().settings) + std::ssize(subject.context().environment);
  for (const Node* source : subject.graph().sources()) {
    ++size.inputs;
    if (source->input->type.isTensor())
      size.elements += source->input->type.tensor().count().hint();
  }
  size.oddLayouts = std::ssize(oddlyLaidOut(subject.graph()));
  const auto addSize = [&](int64_t value) {
    size.sizeArguments += std::clamp<int64_t>(value, 0, INT32_MAX);
  };
  for (const Node& node : subject.graph().nodes()) {
    if (node.input && node.input->type.isInteger()) addSize(node.input->type.integer().hint());
    node.visitArgs([&](const Arg& arg) {
      if (arg.isInteger()) addSize(arg.number().integer());
    });
  }
  return size;
}

Reduced reduce(const Case& start, const Verdict& failure, Oracle& oracle,
               const SearchOptions& options) {
  CHECK(failure.failed());
  return Search(start, failure, oracle, options).run();
}

}  // namespace pith
