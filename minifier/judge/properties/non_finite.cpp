#include <fmt/core.h>

#include <algorithm>

#include "core/ir/calls.h"
#include "core/ir/input_values.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "minifier/judge/properties/table.h"
#include "minifier/judge/run_results.h"

namespace pith::minifier {
namespace {

constexpr const char* kAssertion = R"(for got in run(compiled):
    if torch.is_tensor(got) and got.{}().any():
        raise FloatingPointError(got)
)";

// By node id. Nothing if the reference cannot tell.
std::optional<std::vector<bool>> finiteNodesOf(const Case& call, const Tracer& tracer) try {
  std::vector<NodeId> calls;
  for (const Node& node : call.graph().nodes())
    if (node.isCall()) calls.push_back(node.id);
  const Trace trace = tracer(call, calls, 0);
  if (trace.types.empty()) return std::nullopt;
  std::vector<bool> isClean(call.graph().idLimit());
  for (const auto& [id, value] : trace.values)
    isClean[id] =
        call.graph().node(id).isCall() && value.type.isTensor() && isFinite(tensorOf(value));
  return isClean;
} catch (const Unsupported&) {
  return std::nullopt;
}

// A result holds a NaN or an infinity. Nothing is compared.
class NonFinite final : public Property {
 public:
  PropertyTraits traits() const override {
    return {.kind = kNonFiniteKind,
            .title = "A value that is not finite",
            .failsOn = "nan",
            .keepsValues = true};
  }

  Verdict judge(Trial& trial) const override {
    const Outcome actual = trial.runSubject({.wantsResults = true});
    if (!actual.verdict.passed()) return actual.verdict;
    Verdict found;
    for (size_t index = 0; index < actual.calls.size() && found.passed(); ++index) {
      const CallOutcome& call = actual.calls[index];
      found = findNonFinite(resultsOf(onlyCall(trial.subject(), index), call, writtenBy({&call})));
      found.call = index;
    }
    if (found.failed() && trial.reference() != trial.backend()) return trial.ifValid(found);
    return unlessLeftToEager(found, actual);
  }

  // Their values are not finite, but no chain of such values leads from them to the failing ones. A
  // `where` has masked them, for example.
  std::vector<std::string> bystandersOf(const Case& subject, const Verdict& failure,
                                        const Tracer& tracer) const override {
    const std::optional<std::vector<bool>> isClean =
        finiteNodesOf(onlyCall(subject, failure.call), tracer);
    if (!isClean) return {};
    const Graph& graph = subject.graph();
    std::vector<bool> leadsOn(graph.idLimit());
    std::vector<std::string> harmless;
    for (auto node = graph.nodes().rbegin(); node != graph.nodes().rend(); ++node) {
      if ((*isClean)[node->id]) continue;
      // A write reaches its readers through memory.
      if (leadsOn[node->id] || hasSideEffect(*node) ||
          std::ranges::count(failure.wrongNodes, node->name) > 0) {
        for (const NodeId operand : node->operands()) leadsOn[operand] = true;
      } else {
        harmless.push_back(node->name);
      }
    }
    return harmless;
  }

  // A cut must not turn the NaN into an input.
  bool admits(const Case& start, const Case& candidate) const override {
    std::set<std::string_view> given;
    for (const Node* source : start.graph().sources()) given.insert(source->name);
    for (const Case& call : splitCalls(candidate))
      for (const Node* source : call.graph().sources())
        if (source->input->type.isTensor() && !given.contains(source->name) &&
            !isFinite(tensorOf(*source->input)))
          return false;
    return true;
  }

  ScriptCheck scriptCheck(const Case& /*subject*/, const Verdict& failure,
                          const JudgeOptions& /*options*/) const override {
    const char* test = contains(failure.signature.type, "NaN") ? "isnan" : "isinf";
    return {[test](const ScriptParts& parts) {
      // An input that was never finite is not the graph's doing.
      return parts.defineRun({.hasInputs = parts.writes}) + fmt::format(kAssertion, test);
    }};
  }

  bool isShownByScript(const Verdict& /*failure*/, const Verdict& ending) const override {
    return ending.signature.type == "FloatingPointError";
  }
};

}  // namespace

const Property& nonFiniteProperty() { return instanceOf<NonFinite>(); }

}  // namespace pith::minifier
