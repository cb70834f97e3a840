// Compares a back end's results with the reference's.
//
// Each of PyTorch's back ends draws its own random numbers, so a case that draws takes up to three
// steps:
//
// 1. On the case as it is, shapes, dtypes, aliasing and all values that no draw reaches.
// 2. Both sides draw through the same kernels, which number the draws of each kind and length. If
//    the results agree, the case passes.
// 3. A compiler may swap two such draws, so a difference is a failure only if it remains when all
//    draws have the same seed. If it does not, a swap cannot be told from a mix-up.
#include "minifier/oracle/comparison.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/compare/nudging.h"
#include "core/ir/input_values.h"
#include "core/support/text.h"
#include "minifier/oracle/run_results.h"
#include "minifier/oracle/shared_draws.h"

namespace pith::minifier {
namespace {

constexpr const char* kEager = "torch:eager";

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

class Comparison {
 public:
  Comparison(const Case& subject, const ComparisonOptions& options, const Runner& run)
      : subject_(subject), backend_(subject.context().backend), options_(options), run_(run) {}

  Verdict judge(const Outcome& actual) const {
    const Outcome expected = run_(options_.reference, subject_, {.wantsResults = true});
    if (!expected.verdict.passed()) return rejection(expected.verdict, options_.reference);
    const std::optional<Reach> reach = reachOfDraws(actual, expected);
    Verdict verdict = compareValues(subject_, actual, expected, DrawSource::Own, reach);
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
    return withNotes(verdict, actual.verdict.notes);
  }

 private:
  // Nothing if no result depends on a draw of PyTorch's.
  std::optional<Reach> reachOfDraws(const Outcome& actual, const Outcome& expected) const {
    if (!expected.drew && (!actual.drew || options_.reference == kEager)) return std::nullopt;
    const Outcome followed =
        run_(kEager, withEagerDraws(subject_), {.draws = DrawSource::InTurn, .followsDraws = true});
    // Older versions cannot look inside a higher-order op.
    if (!followed.reach) return Reach{.reachesAll = true, .reachesSizes = true};
    // Seeds are the same in every run once the draws are eager's, but not on the case as it is.
    Reach reach = *followed.reach;
    const std::vector<Arg> outputs = subject_.graph().outputs();
    for (size_t i = 0; i < outputs.size(); ++i)
      if (outputs[i].isValue() && holdsSeeds(subject_.graph().node(outputs[i].node())))
        reach.outputs.insert(i);
    if (reach.outputs.empty() && reach.sources.empty()) return std::nullopt;
    return reach;
  }

  Verdict compareDrawnValues(const Reach& reach) const {
    if (!isPyTorchBackend(backend_) || !isPyTorchBackend(options_.reference)) {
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
    const std::set<size_t> written = writtenBy({&actual, &expected});
    const Results got = resultsOf(subject_, actual, written);
    const Results wanted = resultsOf(subject_, expected, written);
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
    const Case shared = withEagerDraws(subject_);
    const Job job{.wantsResults = true, .draws = source};
    const Outcome actual = run_(backend_, shared, job);
    const Outcome expected = run_(options_.reference, shared, job);
    // The case ran as it is, so this is no failure that its user would meet.
    for (const Verdict* ran : {&actual.verdict, &expected.verdict})
      if (!ran->passed()) return {uncompared("with shared random numbers, " + ran->summary)};
    if (!actual.leftToEager.empty()) return {uncompared(actual.leftToEager)};
    return {compareValues(shared, actual, expected, source, std::nullopt), actual.draws,
            expected.draws};
  }

  Verdict compareAliases(const Outcome& actual, const Outcome& expected) const {
    const auto compare = [&](const Outcome& outcome) {
      return compareAliasing(placesOf(subject_, outcome), placesOf(subject_, expected),
                             outcome.keepsViews ? Views::MustStay : Views::MayBeCopied);
    };
    const Verdict verdict = compare(actual);
    if (verdict.passed() || actual.keepsViews || backend_ != "torch:inductor") return verdict;
    // Given an ATen graph alone, Inductor takes its outputs for values that only autograd sees.
    Context context = subject_.context();
    context.level = Level::Dynamo;
    context.gradEnabled = false;
    const Outcome whole = run_(backend_, subject_.with(context), {.wantsResults = true});
    if (whole.verdict.passed() && whole.leftToEager.empty()) return compare(whole);
    return uncompared(verdict.summary + ", and torch.compile cannot tell whether that lasts");
  }

  Verdict compareValues(const Case& subject, const Outcome& actual, const Outcome& expected,
                        DrawSource draws, const std::optional<Reach>& reach) const {
    const std::set<size_t> written = writtenBy({&actual, &expected});
    const auto results = [&](const Case& variant, const Outcome& outcome) {
      Results found = resultsOf(variant, outcome, written);
      if (reach) leaveOutDrawn(found, outcome.outputs.size(), written, *reach);
      return found;
    };
    std::string lackOfEvidence;
    const auto rerun = [&](const Case& variant, Job job) -> std::optional<Results> {
      job.wantsResults = true;
      job.draws = draws;
      Outcome outcome = run_(referenceFor(options_.reference), variant, job);
      // Without this evidence, a right result could look wrong.
      if (outcome.verdict.status == Status::HarnessFault)
        outcome = run_(referenceFor(options_.reference), variant, job);
      if (outcome.verdict.passed()) return results(variant, outcome);
      if (job.precision == Precision::Widened) lackOfEvidence = outcome.verdict.summary;
      return std::nullopt;
    };
    std::vector<Value> inputs;
    const auto madeInputs = [&]() -> const std::vector<Value>& {
      if (inputs.empty()) inputs = makeInputs(subject);
      return inputs;
    };
    const bool isCoarse = roundsCoarsely(subject);
    const Evidence evidence{
        .inFloat64 = [&] { return rerun(subject, {.precision = Precision::Widened}); },
        .perturbed =
            [&](int round) {
              std::optional<Results> run;
              if (isCoarse && isPyTorchBackend(options_.reference)) {
                run = rerun(nudged(subject, madeInputs(), round, NarrowInputs::Stay),
                            {.roundingSeed = round});
              }
              // Older versions cannot round by chance in a graph with a higher-order op.
              return run ? run : rerun(nudged(subject, madeInputs(), round), {});
            },
        .inputs = madeInputs,
        .isCoarse = isCoarse,
        .isCostly = subject.inputBytes() > kLargeInputs};
    const Results wanted = results(subject, expected);
    const Verdict verdict =
        compareResults(results(subject, actual), wanted, options_.rule, evidence);
    if (verdict.grade == Grade::Doubtful && !lackOfEvidence.empty()) {
      return uncompared(
          fmt::format("{}, and it cannot be run in float64: {}", verdict.summary, lackOfEvidence));
    }
    const auto isStandIn = [](const auto& storage) { return !storage->data; };
    const bool hasStandIns = std::ranges::any_of(subject.storages(), isStandIn);
    // Memory that eager leaves unwritten is NaN too, but only in every other run.
    const auto isNanAgain = [&] {
      return !findAllNan(rerun(subject, {}).value_or(wanted)).empty();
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

  const Case& subject_;
  const std::string& backend_;
  const ComparisonOptions& options_;
  const Runner& run_;
};

}  // namespace

Verdict compareWithBackend(const Case& subject, const Outcome& actual,
                           const ComparisonOptions& options, const Runner& run) {
  return Comparison(subject, options, run).judge(actual);
}

Verdict rejection(Verdict verdict, const std::string& reference) {
  if (!verdict.failed()) return verdict;
  const bool isTimeout = verdict.signature.kind == kTimeoutKind;
  const bool isMissingOp = verdict.summary.starts_with("AttributeError: '_OpNamespace'");
  verdict.status = isTimeout     ? Status::HarnessFault
                   : isMissingOp ? Status::Unsupported
                                 : Status::Invalid;
  verdict.summary = fmt::format("{} cannot run the case: {}", reference, verdict.summary);
  if (isTimeout) verdict.hint = "raise --timeout";
  if (isMissingOp) verdict.hint = "load the module that registers this op with --import";
  verdict.signature = {};
  return verdict;
}

}  // namespace pith::minifier
