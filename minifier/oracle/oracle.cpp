#include "minifier/oracle/oracle.h"

#include "core/ops/schema/schema.h"
#include "core/support/error.h"
#include "core/support/stopwatch.h"
#include "minifier/oracle/comparison.h"
#include "minifier/oracle/run_results.h"
#include "minifier/oracle/slowness.h"

namespace pith::minifier {
namespace {

// A candidate is smaller than the case, so one that takes much longer has met another problem.
constexpr double kSlowdownAllowed = 10;
constexpr double kShortestTimeLimit = 60;
constexpr double kSecondsOfARound = 0.2;

}  // namespace

Verdict verdictOf(const std::function<Verdict()>& test) {
  try {
    return test();
  } catch (const Unsupported& error) {
    return Verdict::untested(Status::Unsupported, error.what(), error.hint());
  } catch (const InvalidCase& error) {
    return Verdict::untested(Status::Invalid, error.what());
  }
}

Verdict Oracle::tryTest(const Case& subject, const Shortcuts& shortcuts) {
  return verdictOf([&] { return test(subject, shortcuts); });
}

Outcome Oracle::tryRun(const Case& subject, const Job& job) {
  Outcome outcome;
  const Verdict verdict = verdictOf([&] {
    outcome = backendOf(subject).run(subject, job);
    return unlessLeftToEager(blame(subject, outcome.verdict), outcome);
  });
  outcome.verdict = verdict;
  return outcome;
}

std::string Oracle::referenceName(const Case& subject) const {
  if (!options_.against.empty()) return options_.against;
  if (!options_.command) return referenceFor(subject.context().backend);
  // A command's user need not have PyTorch.
  return unknownTargets(subject.graph()).empty() ? "ref" : "torch:eager";
}

Verdict Oracle::blame(const Case& subject, const Verdict& verdict) {
  if (!verdict.failed()) return verdict;
  const std::string reference = referenceName(subject);
  if (reference == subject.context().backend && !options_.command)
    return rejection(verdict, reference);
  const Verdict validity = backends_[reference].run(subject, {}).verdict;
  return validity.passed() ? verdict : rejection(validity, reference);
}

Verdict Oracle::testByCommand(const Case& subject, const Shortcuts& shortcuts) {
  Verdict verdict = runTestCommand(*options_.command, subject, backends_.options());
  if (!verdict.failed() || shortcuts.needsReference == false) return verdict;
  const Verdict blamed = verdictOf([&] { return blame(subject, verdict); });
  referenceRan_ = blamed.failed();
  // A command may well be after a case that no reference runs. But if the first case is valid, the
  // smaller ones have to be too.
  return shortcuts.needsReference.has_value() ? blamed : verdict;
}

Verdict Oracle::testSpeed(const Case& subject) {
  const std::string reference = referenceName(subject);
  Verdict trouble;
  const auto timerOf = [&](const std::string& backend, bool isReference) {
    return [&, backend, isReference] {
      if (!trouble.passed()) return Timing{.runSeconds = 1};
      // What is being tried out on the subject is not for the back end that it is measured by.
      Context context = subject.context();
      if (isReference) context.settings.clear();
      if (isReference) context.fault.clear();
      const Outcome outcome =
          backends_[backend].run(subject.with(context), {.benchSeconds = kSecondsOfARound});
      trouble = isReference ? rejection(outcome.verdict, backend) : blame(subject, outcome.verdict);
      return trouble.passed() ? outcome.timing : Timing{.runSeconds = 1};
    };
  };
  const Stopwatch watch;
  const Verdict verdict =
      judgeSlowness(options_.slowerThan, timerOf(subject.context().backend, false),
                    timerOf(reference, true), reference);
  furthestStage_ = "run";
  seconds_ = watch.seconds();
  return trouble.passed() ? verdict : trouble;
}

Verdict Oracle::test(const Case& subject, const Shortcuts& shortcuts) {
  backends_.setTimeLimit(shortcuts.seconds > 0 ? shortcuts.seconds
                                               : options_.backends.limits.seconds);
  if (options_.command) return testByCommand(subject, shortcuts);
  if (options_.slowerThan > 0) return testSpeed(subject);
  const std::string reference = referenceName(subject);
  requireBackendName(reference);
  const bool compares = options_.comparesResults && reference != subject.context().backend;
  const bool wantsResults = (compares || options_.failsOnNan) && !shortcuts.skipsResults;

  // The subject goes first because most candidates do not fail, and those need no reference.
  const Stopwatch watch;
  const Outcome actual = backends_[subject.context().backend].run(
      subject, {.wantsResults = wantsResults, .stopAfter = shortcuts.stopAfter});
  furthestStage_ = actual.furthestStage;
  compileSeconds_ = actual.timing.compileSeconds;
  seconds_ = watch.seconds();
  if (actual.verdict.failed()) return blame(subject, actual.verdict);
  if (actual.verdict.passed() && options_.comparesResults && !compares && !wantsResults)
    return {.summary = "it runs, and is its own reference", .notes = actual.verdict.notes};
  if (!actual.verdict.passed() || !wantsResults) return actual.verdict;
  if (options_.failsOnNan) {
    const Verdict found = findNonFinite(resultsOf(subject, actual, writtenBy({&actual})));
    return unlessLeftToEager(reference == subject.context().backend ? found : blame(subject, found),
                             actual);
  }

  const Verdict verdict = compareWithBackend(
      subject, actual,
      {reference, options_.rule, options_.comparesAliasing, options_.findsAllSymptoms},
      [&](const std::string& backend, const Case& variant, const Job& job) {
        return backends_[backend].run(variant, job);
      });
  return unlessLeftToEager(verdict, actual);
}

Shortcuts Oracle::shortcutsTo(const Verdict& failure) const {
  const std::string kind = failure.signature.kind;
  if (kind == "command") return {.needsReference = referenceRan_};
  Shortcuts shortcuts{.skipsResults = kind != kMismatchKind && kind != kNonFiniteKind};
  if (kind == kExceptionKind && furthestStage_ != "run") shortcuts.stopAfter = furthestStage_;
  const double limit = options_.backends.limits.seconds;
  const double enough = std::max(kShortestTimeLimit, kSlowdownAllowed * seconds_);
  if (kind != kTimeoutKind) shortcuts.seconds = limit > 0 ? std::min(limit, enough) : enough;
  return shortcuts;
}

void Oracle::warmUp(const Case& subject) {
  if (!options_.command && options_.slowerThan == 0)
    backends_[subject.context().backend].warmUp(subject);
}

std::string Oracle::versions(const Case& subject) {
  return backends_[options_.command ? "ref" : subject.context().backend].versions();
}

Trace Oracle::trace(const Case& subject, const std::vector<NodeId>& wanted, int64_t spareBytes) {
  // The text that carries a case to a child numbers its nodes anew, so ask by position.
  const Graph& graph = subject.graph();
  std::vector<NodeId> positions;
  for (const NodeId id : wanted) positions.push_back(graph.positionOf(id));
  Trace byPosition = backends_[referenceFor(referenceName(subject))]
                         .run(subject, {.trace = positions, .traceBytes = spareBytes})
                         .trace;
  Trace trace;
  for (auto& [position, type] : byPosition.types)
    trace.types[graph.nodes()[position].id] = std::move(type);
  for (auto& [position, value] : byPosition.values)
    trace.values[graph.nodes()[position].id] = std::move(value);
  return trace;
}

}  // namespace pith::minifier
