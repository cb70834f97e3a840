// Compares a back end's results with the reference's, one call at a time.
//
// Each of PyTorch's back ends draws its own random numbers, so a case that draws takes up to three
// steps:
//
// 1. On the case as it is, shapes, dtypes, aliasing and all values that no draw reaches.
// 2. Both sides draw through the same kernels, which number the draws of each kind and length. If
//    the results agree, the case passes.
// 3. A compiler may swap two such draws, so a difference is a failure only if it remains when all
//    draws have the same seed. If it does not, a swap cannot be told from a mix-up.
#include "minifier/judge/comparison.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/compare/nudging.h"
#include "core/ir/calls.h"
#include "core/ir/input_values.h"
#include "core/support/text.h"
#include "minifier/judge/run_results.h"
#include "minifier/judge/trial.h"

namespace pith::minifier {
namespace {

Verdict uncompared(const std::string& why, std::string hint = "") {
  Verdict verdict = Verdict::untested(
      Status::Unsupported, "it runs, but not all of its results could be compared: " + why,
      std::move(hint));
  verdict.coverage.gap = why;
  return verdict;
}

Verdict withNotes(Verdict verdict, const std::vector<std::string>& notes) {
  for (const std::string& note : notes)
    if (std::ranges::count(verdict.notes, note) == 0) verdict.notes.push_back(note);
  return verdict;
}

// A kind of draw that `fewer` has more of than `more`, or "".
std::string surplusOf(const DrawCounts& fewer, const DrawCounts& more) {
  for (const auto& [kind, count] : fewer)
    if (!more.contains(kind) || more.at(kind) < count) return kind;
  return "";
}

std::string referenceFor(const std::string& backend) { return toolchainOf(backend).reference(); }

// Whether one call can leave something for the next, even in the reference.
bool hasState(const Case& subject) {
  bool hasAttributes = false;
  bool writes = false;
  subject.graph().visitNested([&](const Node& node) {
    hasAttributes |= node.kind == NodeKind::Attribute;
    writes |= hasSideEffect(node);
  });
  return (hasAttributes && writes) || !subject.context().layers.empty();
}

// Of one call. In each outcome here, that call is the last.
class Comparison {
 public:
  Comparison(const Case& whole, size_t call, const ComparisonOptions& options,
             const RunFunction& run)
      : whole_(whole),
        call_(call),
        subject_(onlyCall(whole, call)),
        backend_(whole.context().backend),
        options_(options),
        runWhole_(run) {}

  Verdict judge(const Outcome& actual, const Outcome& expected) const {
    const std::optional<Reach> reach = reachOfDraws(actual, expected);
    Verdict verdict = compareValues(actual, expected, DrawSource::Own, reach);
    const auto goesOn = [&] {
      return verdict.passed() || (verdict.failed() && options_.findsAllSymptoms);
    };
    if (goesOn() && options_.comparesAliasing && !(reach && reach->reachesSizes)) {
      const Verdict aliasing = compareAliases(actual, expected);
      if (!aliasing.passed()) verdict = alongside(verdict, aliasing);
      verdict = withNotes(verdict, aliasing.notes);
    }
    if (reach) verdict.draws = Draws::Own;
    if (goesOn() && reach)
      verdict = withNotes(alongside(verdict, compareDrawnValues(*reach)), verdict.notes);
    if (verdict.passed() && reach) verdict = unlessOwnDrawsOverflow(verdict, actual, expected);
    verdict.coverage.compared = comparedNames(actual, expected, verdict, reach);
    return withNotes(verdict, actual.verdict.notes);
  }

 private:
  bool needsEarlierCalls(const std::string& backend) const {
    return call_ > 0 && (backend != referenceFor(backend) || hasState(whole_));
  }

  // Runs a variant of this call, after the earlier calls if they can matter.
  Outcome run(const std::string& backend, const Case& variant, const Job& job) const {
    if (!needsEarlierCalls(backend)) return runWhole_(backend, variant, job);
    std::vector<Case> calls = splitCalls(upToCall(whole_, call_));
    calls.back() = variant;
    return runWhole_(backend, joinCalls(variant, calls), job);
  }

  std::vector<std::string> comparedNames(const Outcome& actual, const Outcome& expected,
                                         const Verdict& verdict,
                                         const std::optional<Reach>& reach) const {
    const CallOutcome& call = expected.lastCall();
    const std::set<size_t> written = writtenBy({&actual.lastCall(), &call});
    Results results = resultsOf(subject_, call, written);
    const bool hasSharedDraws = verdict.passed() || verdict.draws == Draws::Shared;
    if (reach && !hasSharedDraws) leaveOutDrawn(results, call.outputs.size(), written, *reach);
    const std::string place = whole_.timesCalled() > 1 ? fmt::format(" of call {}", call_ + 1) : "";
    std::vector<std::string> names;
    for (const NamedValue& result : results)
      if (!result.isDrawn && (reach || !verdict.wasOnlyRun())) names.push_back(result.name + place);
    return names;
  }

  // Nothing if no result depends on a draw of PyTorch's.
  std::optional<Reach> reachOfDraws(const Outcome& actual, const Outcome& expected) const {
    const bool referenceDrew = expected.lastCall().drew;
    const std::string eager = referenceFor(referenceDrew ? options_.reference : backend_);
    if (!referenceDrew && (!actual.lastCall().drew || options_.reference == eager))
      return std::nullopt;
    const Outcome followed =
        run(eager, subject_, {.draws = DrawSource::InTurn, .followsDraws = true});
    // Older versions cannot look inside a higher-order op.
    if (!followed.verdict.passed() || !followed.lastCall().reach)
      return Reach{.reachesAll = true, .reachesSizes = true};
    Reach reach = *followed.lastCall().reach;
    if (reach.outputs.empty() && reach.sources.empty()) return std::nullopt;
    return reach;
  }

  Verdict compareDrawnValues(const Reach& reach) const {
    if (!toolchainOf(backend_).controlsChance() ||
        !toolchainOf(options_.reference).controlsChance()) {
      return uncompared(fmt::format("{} and {} cannot be given the same random numbers", backend_,
                                    options_.reference),
                        "the rest agrees; compare it with " + referenceFor(backend_));
    }
    const Shared inTurn = compareWithSharedDraws(DrawSource::InTurn);
    if (!inTurn.verdict.failed()) return inTurn.verdict;
    const DrawCounts& needed = reach.reachesAll ? inTurn.expectedDraws : reach.used;
    if (const std::string kind = surplusOf(needed, inTurn.actualDraws); !kind.empty()) {
      return uncompared(
          fmt::format("they differ, and {} makes fewer draws of {} than eager", backend_, kind),
          "it has a generator of its own, or else has merged or lost a draw");
    }
    Verdict verdict = compareWithSharedDraws(DrawSource::OneSeed).verdict;
    if (verdict.failed() && !reach.unsharedOps.empty()) {
      return uncompared(fmt::format("they differ, which may come from the draws of {}",
                                    join(reach.unsharedOps, ", ")));
    }
    if (verdict.passed()) {
      return uncompared(
          fmt::format("they differ unless all draws of one size are equal: {}",
                      inTurn.verdict.summary),
          backend_ + " either reorders such draws, which is harmless, or mixes them up");
    }
    if (verdict.failed()) verdict.summary.insert(0, "on the same random numbers, ");
    verdict.draws = Draws::Shared;
    return verdict;
  }

  // The back end's own generator has been set aside so far. Chance can give a NaN too, so this is
  // no failure.
  Verdict unlessOwnDrawsOverflow(const Verdict& passed, const Outcome& actual,
                                 const Outcome& expected) const {
    const std::set<size_t> written = writtenBy({&actual.lastCall(), &expected.lastCall()});
    const Results got = resultsOf(subject_, actual.lastCall(), written);
    const Results wanted = resultsOf(subject_, expected.lastCall(), written);
    for (size_t i = 0; i < got.size(); ++i) {
      const Verdict found = findNonFinite({got[i]});
      if (found.failed() && findNonFinite({wanted[i]}).passed()) {
        return uncompared(
            fmt::format("on the back end's own random numbers {}, and on eager's it is finite",
                        found.summary),
            "they agree on the same numbers, so look at the back end's generator");
      }
    }
    return passed;
  }

  struct Shared {
    Verdict verdict;
    DrawCounts actualDraws;
    DrawCounts expectedDraws;
  };

  Shared compareWithSharedDraws(DrawSource source) const {
    const Job job{.wantsResults = true, .draws = source};
    const Outcome actual = run(backend_, subject_, job);
    const Outcome expected = run(options_.reference, subject_, job);
    // The case ran as it is, so this is no failure that its user would meet.
    for (const Verdict* ran : {&actual.verdict, &expected.verdict})
      if (!ran->passed()) return {uncompared("with shared random numbers, " + ran->summary)};
    if (!actual.leftToEager.empty()) return {uncompared(actual.leftToEager)};
    return {compareValues(actual, expected, source, std::nullopt), actual.lastCall().draws,
            expected.lastCall().draws};
  }

  Verdict compareAliases(const Outcome& actual, const Outcome& expected) const {
    const auto compare = [&](const Outcome& outcome) {
      return compareAliasing(placesOf(subject_, outcome.lastCall()),
                             placesOf(subject_, expected.lastCall()),
                             outcome.keepsViews ? Views::MustStay : Views::MayBeCopied);
    };
    const Verdict verdict = compare(actual);
    const std::optional<Case> asCalled = toolchainOf(backend_).throughPublicEntry(subject_);
    if (verdict.passed() || actual.keepsViews || !asCalled) return verdict;
    const Outcome whole = run(backend_, *asCalled, {.wantsResults = true});
    if (whole.verdict.passed() && whole.leftToEager.empty()) return compare(whole);
    return uncompared(verdict.summary + ", and torch.compile cannot tell whether that lasts");
  }

  Verdict compareValues(const Outcome& actual, const Outcome& expected, DrawSource draws,
                        const std::optional<Reach>& reach) const {
    const std::set<size_t> written = writtenBy({&actual.lastCall(), &expected.lastCall()});
    const auto results = [&](const Case& variant, const Outcome& outcome) {
      Results found = resultsOf(variant, outcome.lastCall(), written);
      if (reach) leaveOutDrawn(found, outcome.lastCall().outputs.size(), written, *reach);
      return found;
    };
    std::string lackOfEvidence;
    const auto rerun = [&](const Case& variant, Job job) -> std::optional<Results> {
      job.wantsResults = true;
      job.draws = draws;
      Outcome outcome = run(referenceFor(options_.reference), variant, job);
      // Without this evidence, a right result could look wrong.
      if (outcome.verdict.status == Status::HarnessFault)
        outcome = run(referenceFor(options_.reference), variant, job);
      if (outcome.verdict.passed()) return results(variant, outcome);
      if (job.precision == Precision::Widened) {
        lackOfEvidence = "it cannot be run in float64: " + outcome.verdict.summary;
      } else if (needsEarlierCalls(referenceFor(options_.reference))) {
        lackOfEvidence = "it cannot be run on nudged inputs: " + outcome.verdict.summary;
      }
      return std::nullopt;
    };
    std::vector<Value> inputs;
    const auto madeInputs = [&]() -> const std::vector<Value>& {
      if (inputs.empty()) inputs = makeInputs(subject_);
      return inputs;
    };
    const bool isCoarse = roundsCoarsely(subject_);
    const Evidence evidence{
        .inFloat64 = [&] { return rerun(subject_, {.precision = Precision::Widened}); },
        .perturbed =
            [&](int round) {
              std::optional<Results> rounded;
              if (isCoarse && toolchainOf(options_.reference).controlsChance()) {
                rounded = rerun(nudged(subject_, madeInputs(), round, NarrowInputs::Stay),
                                {.roundingSeed = round});
              }
              // Older versions cannot round by chance in a graph with a higher-order op.
              return rounded ? rounded : rerun(nudged(subject_, madeInputs(), round), {});
            },
        .inputs = madeInputs,
        .isCoarse = isCoarse,
        .isCostly = subject_.inputBytes() > kLargeInputs};
    const Results wanted = results(subject_, expected);
    const Verdict verdict =
        compareResults(results(subject_, actual), wanted, options_.rule, evidence);
    if (verdict.grade == Grade::Doubtful && !lackOfEvidence.empty()) {
      return uncompared(fmt::format("{}, and {}", verdict.summary, lackOfEvidence));
    }
    const auto isStandIn = [](const auto& storage) { return !storage->data; };
    const bool hasStandIns = std::ranges::any_of(subject_.storages(), isStandIn);
    // Memory that eager leaves unwritten is NaN too, but only in every other run.
    const auto isNanAgain = [&] {
      return !findAllNan(rerun(subject_, {}).value_or(wanted)).empty();
    };
    if (const std::string name = verdict.passed() && hasStandIns ? findAllNan(wanted) : "";
        !name.empty() && isNanAgain() && isNanAgain()) {
      return uncompared(
          fmt::format("on stand-in data, all of {} is NaN in the reference too", name),
          "give it real data with --data, or try another --seed");
    }
    return verdict;
  }

  static void leaveOutDrawn(Results& results, size_t outputs, const std::set<size_t>& written,
                            const Reach& reach) {
    auto source = written.begin();
    for (size_t i = 0; i < results.size(); ++i) {
      const bool isReached =
          i < outputs ? reach.outputs.contains(i) : reach.sources.contains(*source++);
      results[i].isDrawn = isReached || reach.reachesAll;
      if (results[i].isDrawn && reach.reachesSizes) results[i].value = {};
    }
  }

  const Case& whole_;
  size_t call_;
  Case subject_;  // That call alone.
  const std::string& backend_;
  const ComparisonOptions& options_;
  const RunFunction& runWhole_;
};

Outcome withOnlyCall(const Outcome& outcome, size_t call) {
  return {.verdict = outcome.verdict,
          .calls = {outcome.calls.at(call)},
          .keepsViews = outcome.keepsViews};
}

Verdict compareOverwrites(const Outcome& actual, const Outcome& expected) {
  for (const auto& [call, position] : actual.overwritten) {
    if (expected.overwritten.contains({call, position})) continue;
    Verdict verdict =
        Verdict::fail({.kind = kMismatchKind, .phase = "run", .type = kOverwrittenOutput},
                      fmt::format("output {} of call {} has been overwritten since it was returned",
                                  position, call + 1));
    verdict.call = actual.calls.size() - 1;
    return verdict;
  }
  return {};
}

// The first failure, else the first call that was not compared, else the closest pass.
bool outranks(const Verdict& later, const Verdict& earlier) {
  if (later.passed())
    return earlier.passed() && later.deviation.margin() > earlier.deviation.margin();
  return later.failed() || earlier.passed();
}

}  // namespace

Verdict compareWithBackend(const Case& subject, const Outcome& actual,
                           const ComparisonOptions& options, const RunFunction& run) {
  const Outcome expected = run(options.reference, subject, {.wantsResults = true});
  if (!expected.verdict.passed()) return rejection(expected.verdict, options.reference);
  Verdict overall;
  std::vector<std::string> compared;
  for (size_t call = 0; call < subject.timesCalled() && !overall.failed(); ++call) {
    Verdict verdict = Comparison(subject, call, options, run)
                          .judge(withOnlyCall(actual, call), withOnlyCall(expected, call));
    verdict.call = call;
    std::ranges::move(verdict.coverage.compared, std::back_inserter(compared));
    if (call == 0 || outranks(verdict, overall)) overall = std::move(verdict);
  }
  if (const Verdict overwrite = compareOverwrites(actual, expected);
      overwrite.failed() && !overall.failed() && options.comparesAliasing)
    overall = overwrite;
  overall.coverage.compared = std::move(compared);
  return overall;
}

}  // namespace pith::minifier
