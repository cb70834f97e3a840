#include "minifier/oracle/oracle.h"

#include <fmt/core.h>

#include <set>

#include "core/ir/editor.h"
#include "core/ir/input_values.h"
#include "core/support/stopwatch.h"

namespace pith {
namespace {

// A candidate is smaller than the case, so one that takes much longer has met another problem.
constexpr double kSlowdownAllowed = 10;
constexpr double kShortestTimeLimit = 60;

// The same case on other values for its inputs.
Case withValues(const Case& subject, const std::vector<Value>& values) {
  std::map<const Input*, const Value*> valueOf;
  const Value* next = values.data();
  for (const Node* source : subject.graph().sources()) valueOf[source->input.get()] = next++;
  std::map<const Storage*, std::shared_ptr<const StorageSpec>> specs;
  return mapInputs(subject, [&](const Node& node) {
    Input input = *node.input;
    const auto found = valueOf.find(node.input.get());
    if (found == valueOf.end() || !found->second->isTensor()) return input;
    const std::shared_ptr<Storage>& data = found->second->tensor().storage();
    auto& spec = specs[data.get()];
    if (!spec)
      spec = std::make_shared<StorageSpec>(
          StorageSpec{data->size(), input.storage->dtype, input.storage->device, data});
    input.storage = spec;
    return input;
  });
}

// The outputs, then the given inputs as the run left them.
Results resultsOf(const Case& subject, const Outcome& outcome, const std::set<size_t>& inputs) {
  Results results;
  for (const Value& output : outcome.outputs)
    results.push_back({fmt::format("output {}", results.size()), output});
  std::vector<Value> untouched;
  for (const size_t position : inputs) {
    const auto written = outcome.writtenInputs.find(position);
    if (written == outcome.writtenInputs.end() && untouched.empty())
      untouched = makeInputs(subject);
    results.push_back(
        {fmt::format("input '{}'", subject.graph().sources()[position]->name),
         written == outcome.writtenInputs.end() ? untouched[position] : written->second});
  }
  return results;
}

// What it means for the case that its reference did not get through.
Verdict rejection(Verdict verdict, const std::string& reference) {
  if (!verdict.failed()) return verdict;
  const bool isTimeout = verdict.signature.kind == FailureKind::Timeout;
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

}  // namespace

std::string Oracle::referenceName(const Case& subject) const {
  return options_.against.empty() ? referenceFor(subject.context().backend) : options_.against;
}

Verdict Oracle::blame(const Case& subject, const Verdict& verdict) {
  if (!verdict.failed()) return verdict;
  const std::string reference = referenceName(subject);
  if (reference == subject.context().backend) return rejection(verdict, reference);
  const Verdict validity = backends_[reference].run(subject, {}).verdict;
  return validity.passed() ? verdict : rejection(validity, reference);
}

Verdict Oracle::test(const Case& subject) {
  const std::string reference = referenceName(subject);
  Backend& referee = backends_[reference];
  const bool compares = options_.comparesResults && reference != subject.context().backend &&
                        (!focus_ || focus_->kind == FailureKind::Mismatch);

  // The subject goes first because most candidates do not fail, and those need no reference.
  const Stopwatch watch;
  const Outcome actual =
      backendOf(subject).run(subject, {.wantsResults = compares, .stopAfter = stopAfter_});
  lastStage_ = actual.stage;
  lastSeconds_ = watch.seconds();
  const bool isOfInterest = !focus_ || actual.verdict.signature.matches(*focus_);
  if (actual.verdict.failed() && isOfInterest) return blame(subject, actual.verdict);
  if (!actual.verdict.passed() || !compares) return actual.verdict;

  const Outcome expected = referee.run(subject, {.wantsResults = true});
  if (!expected.verdict.passed()) return rejection(expected.verdict, reference);
  Verdict verdict;
  if (actual.drewFromPyTorch || expected.drewFromPyTorch) {
    verdict.summary =
        "it runs, but its results were not compared, since each back end draws other random "
        "numbers";
  } else {
    verdict = compare(subject, actual, expected);
  }
  verdict.notes.insert(verdict.notes.end(), actual.verdict.notes.begin(),
                       actual.verdict.notes.end());
  return verdict;
}

Verdict Oracle::compare(const Case& subject, const Outcome& actual, const Outcome& expected) {
  std::set<size_t> written;
  for (const Outcome* outcome : {&actual, &expected})
    for (const auto& [position, value] : outcome->writtenInputs) written.insert(position);
  const auto rerun = [&](const Case& variant, Precision precision) -> std::optional<Results> {
    const Outcome outcome = backends_[referenceFor(referenceName(subject))].run(
        variant, {.wantsResults = true, .precision = precision});
    if (!outcome.verdict.passed()) return std::nullopt;
    return resultsOf(variant, outcome, written);
  };
  const Evidence evidence{.inFloat64 = [&] { return rerun(subject, Precision::Widened); },
                          .perturbed =
                              [&](int round) {
                                return rerun(
                                    withValues(subject, perturbValues(makeInputs(subject), round)),
                                    Precision::AsWritten);
                              }};
  return compareResults(resultsOf(subject, actual, written), resultsOf(subject, expected, written),
                        options_.rule, evidence);
}

void Oracle::focusOn(const Case& subject, const Verdict& failure) {
  focus_ = failure.signature;
  const double limit = options_.backends.limits.seconds;
  const double enough = std::max(kShortestTimeLimit, kSlowdownAllowed * lastSeconds_);
  if (focus_->kind != FailureKind::Timeout)
    backends_.setTimeLimit(limit > 0 ? std::min(limit, enough) : enough);
  if (!isPyTorchBackend(subject.context().backend)) return;

  const auto stillFails = [&] {
    const Verdict again = test(subject);
    return again.failed() && again.signature.matches(*focus_);
  };
  backendOf(subject).warmUp(subject);
  if (focus_->kind == FailureKind::Exception) {
    // A program of several graphs enters each stage more than once, so this can stop too early.
    stopAfter_ = lastStage_;
    if (stillFails()) return;
    stopAfter_.clear();
  }
  if (!stillFails()) backendOf(subject).coolDown();
}

Trace Oracle::trace(const Case& subject, const std::vector<NodeId>& wanted, int64_t spareBytes) {
  // The text that carries a case to a child numbers its nodes anew, so ask by position.
  const Graph& graph = subject.graph();
  std::vector<NodeId> positions;
  for (const NodeId id : wanted) positions.push_back(graph.positionOf(id));
  Trace byPosition = backends_[referenceFor(subject.context().backend)]
                         .run(subject, {.trace = positions, .traceBytes = spareBytes})
                         .trace;
  Trace trace;
  for (auto& [position, type] : byPosition.types)
    trace.types[graph.nodes()[position].id] = std::move(type);
  for (auto& [position, value] : byPosition.values)
    trace.values[graph.nodes()[position].id] = std::move(value);
  return trace;
}

}  // namespace pith
