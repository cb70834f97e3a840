#include "minifier/diagnose/locate.h"

#include <algorithm>

#include "core/ir/calls.h"
#include "core/ir/editor.h"
#include "core/support/error.h"
#include "minifier/graphs/anchors.h"
#include "minifier/graphs/input_data.h"
#include "minifier/graphs/queries.h"
#include "minifier/graphs/reduction.h"

namespace pith::minifier {
namespace {

// An inner value may stray a little past its allowance and do no harm.
constexpr double kLeastMargin = 10;

std::vector<std::string> namesOfCalls(const Graph& graph, NodeId except) {
  std::vector<std::string> names;
  for (const Node& node : graph.nodes())
    if (node.isCall() && !node.isGetItem() && node.id != except) names.push_back(node.name);
  return names;
}

std::vector<Value> outputsOf(const Outcome& outcome) {
  return outcome.calls.empty() ? std::vector<Value>() : outcome.lastCall().outputs;
}

class Locator {
 public:
  Locator(const FirstFailure& failure, TestPool& pool)
      : failure_(failure),
        pool_(pool),
        graph_(failure.content.graph()),
        subject_(failure.content, pool.tracer()) {}

  Located run() {
    const std::vector<std::string>& wrong = failure_.verdict.wrongNodes;
    if (!wrong.empty() && std::ranges::count(wrong, "") == std::ssize(wrong)) {
      throw Unsupported("what is wrong is a gradient, which is no node of this graph")
          .withHint("pith convert --lower writes the backward graph");
    }
    Located found{};
    std::optional<NodeId> value = wrong.empty() ? std::nullopt : probe(found);
    found.hidesFromProbes = !wrong.empty() && !value;
    const bool wasProbed = value.has_value();
    if (!value) value = endOfShortestStart(found);
    found.node = *value;
    while (graph_.node(found.node).isGetItem()) found.node = graph_.node(found.node).operands()[0];
    assignBlame(found, *value, wasProbed);
    return found;
  }

 private:
  Verdict test(const Case& candidate) { return pool_.tryTest(candidate, failure_.shortcuts); }

  bool isAlike(const Verdict& verdict) const {
    return verdict.failed() && verdict.signature.matches(failure_.verdict.signature) &&
           (traitsOf(verdict).comparesResults
                ? verdict.margin() >= std::min(kLeastMargin, failure_.verdict.margin() / 2)
                : propertyOf(verdict).isAsClear(failure_.verdict, verdict));
  }

  // Also returns each value that a wrong one depends on, as it was before any later write.
  Case withProbes(const std::vector<bool>& isWanted) {
    const bool writes = std::ranges::any_of(graph_.nodes(), hasSideEffect);
    CaseEditor edit(failure_.content);
    std::vector<Arg> outputs = graph_.outputs();
    probed_.assign(outputs.size(), -1);
    for (size_t at = 0; at < graph_.nodes().size(); ++at) {
      const Node& node = graph_.nodes()[at];
      if (!node.isCall() || !isWanted[node.id] || !subject_.typeOf(node.id).isTensor()) continue;
      outputs.push_back(Arg::value(node.id));
      if (writes && at + 1 < graph_.nodes().size()) {
        outputs.back() =
            edit.insertBefore(graph_.nodes()[at + 1].id, {.name = node.name + "_seen",
                                                          .target = "aten.clone.default",
                                                          .args = {outputs.back()}});
      }
      probed_.push_back(node.id);
    }
    edit.setOutputs(std::move(outputs));
    return std::move(edit).finish();
  }

  // Nothing if the failure does not survive being looked at.
  std::optional<NodeId> probe(Located& found) {
    probes_ = withProbes(upstreamOf(graph_, failure_.verdict.wrongNodes));
    const Verdict verdict = test(probes_);
    const auto named = [&](const std::string& name) -> std::optional<NodeId> {
      const std::vector<Arg> outputs = probes_.graph().outputs();
      for (size_t i = 0; i < outputs.size(); ++i)
        if (probed_[i] >= 0 && probes_.graph().node(outputs[i].node()).name == name)
          return probed_[i];
      return std::nullopt;
    };
    std::map<int, NodeId> wrongByPosition;
    const double least = std::min(kLeastMargin, verdict.margin());
    std::set<NodeId> recorded;
    for (ValueError error : verdict.errors) {
      const std::optional<NodeId> id = named(error.node);
      if (!id || !recorded.insert(*id).second) continue;
      error.node = graph_.node(*id).name;
      if (error.wrong > 0 && error.deviation.margin() >= least)
        wrongByPosition[graph_.positionOf(*id)] = *id;
      found.errors.push_back(error);
    }
    for (const std::string& name : verdict.wrongNodes)
      if (const std::optional<NodeId> id = named(name))
        wrongByPosition[graph_.positionOf(*id)] = *id;

    const bool survives = std::ranges::any_of(wrongByPosition, [&](const auto& entry) {
      return std::ranges::count(failure_.verdict.wrongNodes, graph_.node(entry.second).name) > 0;
    });
    if (!isAlike(verdict) || !survives) return std::nullopt;
    const NodeId first = wrongByPosition.begin()->second;
    const auto error = std::ranges::find(found.errors, graph_.node(first).name, &ValueError::node);
    found.what =
        error == found.errors.end() || error->summary.empty() ? verdict.summary : error->summary;
    return first;
  }

  // Bisects. Only the values that the rest would have used are returned, so fusions stay whole.
  NodeId endOfShortestStart(Located& found) {
    std::vector<Site> calls;
    for (const Node& node : graph_.nodes())
      if (node.isCall()) calls.push_back({node.id});
    if (calls.empty()) throw Unsupported("the graph has no call to blame");
    Verdict shortest = failure_.verdict;
    size_t passing = 0;
    size_t failing = calls.size();
    while (passing + 1 < failing) {
      const size_t middle = (passing + failing) / 2;
      const std::optional<Case> start =
          cutNodes()[0]->apply(subject_, std::span(calls).subspan(middle));
      const Verdict verdict = start ? test(*start) : Verdict();
      (isAlike(verdict) ? failing : passing) = middle;
      if (isAlike(verdict)) shortest = verdict;
    }
    found.errors = shortest.errors;
    const auto worst = std::ranges::max_element(
        found.errors, {}, [](const ValueError& error) { return error.deviation.margin(); });
    found.what = worst == found.errors.end() ? shortest.summary : worst->summary;
    return calls[failing - 1].node;
  }

  // Whether the reference, given the operands that the back end computed, agrees with its result.
  bool isRightForItsOperands(const Case& alone, NodeId value) {
    return pool_.run([alone, value, probes = probes_, probed = probed_](Judge& judge) {
      const std::vector<Value> seen = outputsOf(judge.runBackend(probes, {.wantsResults = true}));
      const auto valueOf = [&](NodeId id) -> const Value* {
        const auto at = static_cast<size_t>(std::ranges::find(probed, id) - probed.begin());
        return at < std::min(probed.size(), seen.size()) ? &seen[at] : nullptr;
      };
      const Case given = mapInputs(alone, [&](const Node& source) {
        if (!valueOf(source.id) || !isTensorInput(source)) return *source.input;
        const Tensor tensor = tensorOf(*source.input);
        tensor.copyFrom(valueOf(source.id)->tensor());
        return Input::recorded(tensor, source.input->storage->device);
      });
      const std::vector<Arg> outputs = given.graph().outputs();
      const auto at =
          static_cast<size_t>(std::ranges::find(outputs, Arg::value(value)) - outputs.begin());
      const std::vector<Value> expected =
          outputsOf(judge.runReference(given, {.wantsResults = true}));
      return valueOf(value) && at < expected.size() &&
             compareResults({{"", *valueOf(value)}}, {{"", expected[at]}}, judge.options().rule)
                 .passed();
    });
  }

  void assignBlame(Located& found, NodeId value, bool wasProbed) {
    const std::optional<Case> alone = neighbourhoodOf(subject_, {value}, 1);
    found.blame = Blame::Itself;
    const Verdict byItself = alone ? test(*alone) : Verdict::untested(Status::Invalid, "");
    found.passesAlone = byItself.passed();
    if (isAlike(byItself)) return;
    if (alone && wasProbed && isRightForItsOperands(*alone, value)) {
      found.blame = Blame::Amplifies;
      const std::vector<bool> upstream = upstreamOf(graph_, {graph_.node(found.node).name});
      // The error enters where it is largest for its allowance, of all that lies before.
      const ValueError* largest = nullptr;
      for (const Node& node : graph_.nodes()) {
        const auto error = std::ranges::find(found.errors, node.name, &ValueError::node);
        if (node.id == found.node) break;
        if (upstream[node.id] && error != found.errors.end() &&
            error->deviation.margin() > (largest ? 2 * largest->deviation.margin() : 0))
          largest = &*error;
      }
      if (largest) found.others = {largest->node};
      return;
    }
    found.blame = Blame::Together;
    for (size_t count = 2; count < graph_.nodes().size(); count += count / 2) {
      const std::optional<Case> near = neighbourhoodOf(subject_, {value}, count);
      if (!near || !isAlike(test(*near))) continue;
      found.others = namesOfCalls(near->graph(), found.node);
      return;
    }
    found.others = namesOfCalls(graph_, found.node);
  }

  const FirstFailure& failure_;
  TestPool& pool_;
  const Graph& graph_;
  Subject subject_;
  Case probes_;
  std::vector<NodeId> probed_;  // By output of `probes_`; -1 for the graph's own.
};

}  // namespace

Located locate(const FirstFailure& failure, TestPool& pool) {
  CHECK(failure.verdict.failed());
  if (failure.content.timesCalled() == 1) return Locator(failure, pool).run();
  const FirstFailure alone = testFirst(onlyCall(failure.content, failure.verdict.call), pool);
  if (alone.isFound && alone.verdict.signature.matches(failure.verdict.signature))
    return Locator(alone, pool).run();
  throw Unsupported("the failing call passes by itself, so no one node is to blame")
      .withHint("pith shrink finds the calls and nodes that it needs");
}

}  // namespace pith::minifier
