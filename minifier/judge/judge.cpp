#include "minifier/judge/judge.h"

#include <fmt/core.h>

namespace pith::minifier {
namespace {

Verdict withCallNamed(Verdict verdict, const Case& subject) {
  if (!verdict.failed() || subject.timesCalled() == 1 || !traitsOf(verdict).runsBackend)
    return verdict;
  verdict.summary.insert(0, fmt::format("in call {} of the graph, ", verdict.call + 1));
  if (verdict.call > 0)
    verdict.symptoms = fmt::format("call {}{}{}", verdict.call + 1,
                                   verdict.symptoms.empty() ? "" : ", ", verdict.symptoms);
  return verdict;
}

}  // namespace

std::string Judge::referenceOf(const Case& subject) const {
  if (options_.against.empty()) return property_.referenceFor(subject);
  toolchainOf(options_.against);  // A bad name is told before any run.
  return options_.against;
}

Verdict Judge::test(const Case& subject, const Shortcuts& shortcuts) {
  runners_.setTimeLimit(shortcuts.seconds > 0 ? shortcuts.seconds
                                              : options_.running.limits.seconds);
  Trial trial(subject, options_, shortcuts, referenceOf(subject), runners_);
  Verdict verdict = shortcuts.onlyRuns ? trial.runSubject({}).verdict : property_.judge(trial);
  verdict.run = trial.facts;
  return withCallNamed(std::move(verdict), subject);
}

Verdict Judge::tryTest(const Case& subject, const Shortcuts& shortcuts) {
  return verdictOf([&] { return test(subject, shortcuts); });
}

Outcome Judge::tryRun(const Case& subject, const Job& job) {
  Outcome outcome;
  const Verdict verdict = verdictOf([&] {
    const Shortcuts none;
    outcome = Trial(subject, options_, none, referenceOf(subject), runners_).runSubject(job);
    return withCallNamed(unlessLeftToEager(outcome.verdict, outcome), subject);
  });
  outcome.verdict = verdict;
  return outcome;
}

Outcome Judge::runBackend(const Case& subject, const Job& job) {
  return runners_.run(subject.context().backend, subject, job);
}

Outcome Judge::runReference(const Case& subject, const Job& job) {
  return runners_.run(referenceOf(subject), subject, job);
}

void Judge::warmUp(const Case& subject) {
  const PropertyTraits traits = property_.traits();
  if (traits.runsBackend && !traits.isTimed) runners_.of(subject.context().backend).warmUp(subject);
}

std::string Judge::versions(const Case& subject) {
  const bool runsBackend = property_.traits().runsBackend;
  return runners_.of(runsBackend ? subject.context().backend : kDefaultBackend).versions();
}

Trace Judge::trace(const Case& subject, const std::vector<NodeId>& wanted, int64_t spareBytes) {
  // The text that carries a case to a child numbers its nodes anew, so ask by position.
  const Graph& graph = subject.graph();
  std::vector<NodeId> positions;
  for (const NodeId id : wanted) positions.push_back(graph.positionOf(id));
  Trace byPosition = runners_
                         .run(toolchainOf(referenceOf(subject)).reference(), subject,
                              {.trace = positions, .traceBytes = spareBytes})
                         .trace;
  Trace trace;
  for (auto& [position, type] : byPosition.types)
    trace.types[graph.nodes()[position].id] = std::move(type);
  for (auto& [position, value] : byPosition.values)
    trace.values[graph.nodes()[position].id] = std::move(value);
  return trace;
}

}  // namespace pith::minifier
