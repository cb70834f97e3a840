#include "minifier/graphs/anchors.h"

#include <algorithm>
#include <queue>

#include "core/support/text.h"
#include "minifier/graphs/queries.h"

namespace pith::minifier {
namespace {

// Each costs the compiler a buffer. Fewer would save little, since most kernels change anyway.
constexpr size_t kMostProbes = 200;
// A wrong value is more often the work of its producers than of its users or siblings.
constexpr int kStepToUser = 3;
constexpr size_t kMostAnchorsCompared = 32;

std::vector<NodeId> callsNamed(const Graph& graph, const std::vector<std::string>& names) {
  const std::set<std::string> wanted(names.begin(), names.end());
  std::vector<NodeId> calls;
  for (const Node& node : graph.nodes())
    if (node.isCall() && wanted.contains(node.name)) calls.push_back(node.id);
  return calls;
}

}  // namespace

std::optional<NodeId> anchorOf(const Graph& graph, const Verdict& failure) {
  std::vector<NodeId> wrong = callsNamed(graph, failure.wrongNodes);
  wrong.resize(std::min(wrong.size(), kMostAnchorsCompared));
  const auto producers = [&](NodeId id) {
    return std::ranges::count(upstreamOf(graph, {graph.node(id).name}), true);
  };
  if (!wrong.empty()) return std::ranges::min(wrong, {}, producers);
  for (auto node = graph.nodes().rbegin(); node != graph.nodes().rend(); ++node)
    if (node->isCall() && contains(failure.detail, "target: " + node->target)) return node->id;
  return std::nullopt;
}

std::vector<NodeId> suspectsOf(const Graph& graph, const Verdict& failure) {
  std::vector<NodeId> suspects = callsNamed(graph, failure.suspects);
  if (failure.wrongNodes.empty()) return suspects;
  // Beside a wrong result that does not depend on them, they only got the fault from it.
  const std::optional<NodeId> anchor = anchorOf(graph, failure);
  if (!anchor) return suspects;
  const std::vector<bool> upstream = upstreamOf(graph, {graph.node(*anchor).name});
  if (!std::ranges::all_of(suspects, [&](NodeId id) { return upstream[id]; })) suspects.clear();
  return suspects;
}

std::optional<Case> neighbourhoodOf(Subject& current, const std::vector<NodeId>& anchors,
                                    size_t count) {
  const Graph& graph = current.graph();
  const std::vector<std::vector<NodeId>> users = graph.users();
  std::vector<bool> isNear(graph.idLimit());
  using Step = std::pair<int, NodeId>;
  std::priority_queue<Step, std::vector<Step>, std::greater<>> frontier;
  for (const NodeId anchor : anchors) frontier.emplace(0, anchor);
  while (!frontier.empty() && count > 0) {
    const auto [distance, id] = frontier.top();
    frontier.pop();
    if (isNear[id]) continue;
    isNear[id] = true;
    const Node& node = graph.node(id);
    if (node.isCall() && !node.isGetItem()) --count;
    for (const NodeId operand : node.operands()) frontier.emplace(distance + 1, operand);
    for (const NodeId user : users[id]) frontier.emplace(distance + kStepToUser, user);
  }
  std::vector<Site> far;
  for (const Node& node : graph.nodes()) {
    const bool isItemOfNear =
        node.isGetItem() && std::ranges::any_of(node.operands(), [&](NodeId id) {
          return isNear[id] && !current.isPlainValue(id);
        });
    if (node.isCall() && !isNear[node.id] && !isItemOfNear) far.push_back({node.id});
  }
  return cutNodes()[0]->apply(current, far);
}

std::optional<Case> probesBefore(Subject& current, NodeId anchor) {
  const Graph& graph = current.graph();
  const std::vector<bool> upstream = upstreamOf(graph, {graph.node(anchor).name});
  std::vector<NodeId> values;
  for (const Node& node : graph.nodes())
    if (node.isCall() && upstream[node.id] && node.id != anchor &&
        current.typeOf(node.id).isTensor())
      values.push_back(node.id);
  std::vector<Arg> outputs = {Arg::value(anchor)};
  for (size_t i = 0; i < values.size(); i += values.size() / kMostProbes + 1)
    outputs.push_back(Arg::value(values[i]));
  CaseEditor edit(current.content());
  edit.setOutputs(std::move(outputs));
  return std::move(edit).finish();
}

}  // namespace pith::minifier
