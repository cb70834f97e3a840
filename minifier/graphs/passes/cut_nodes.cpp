#include <algorithm>

#include "core/ir/editor.h"
#include "minifier/graphs/queries.h"
#include "minifier/graphs/reduction.h"

namespace pith::minifier {
namespace {

class CutNodes final : public Reduction {
 public:
  std::string_view name() const override { return "cut-nodes"; }

  // From the end, since what follows a failure is the likeliest to be idle.
  std::vector<Site> sites(Subject& current) const override {
    std::vector<Site> found;
    for (const Node& node : current.graph().nodes())
      if (node.isCall()) found.push_back({node.id});
    std::ranges::reverse(found);
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    const Graph& graph = current.graph();
    const std::vector<std::vector<NodeId>> users = graph.users();
    const std::vector<bool> returned = returnedNodes(graph);
    std::vector<bool> removed(graph.idLimit());
    for (const Site& site : chosen) removed[site.node] = true;
    const auto isUsed = [&](NodeId id) {
      return std::ranges::any_of(users[id], [&](NodeId user) { return !removed[user]; });
    };
    // A tuple can be neither an input nor an output, so it goes together with its items.
    for (const Node& node : graph.nodes())
      if (removed[node.id] && !current.isPlainValue(node.id))
        for (const NodeId user : users[node.id]) removed[user] = true;
    for (auto node = graph.nodes().rbegin(); node != graph.nodes().rend(); ++node) {
      if (node->isCall() && !returned[node->id] && !isUsed(node->id) && !hasSideEffect(*node) &&
          !current.typeOf(node->id).isTensor())
        removed[node->id] = true;
    }

    std::vector<Arg> outputs = graph.outputs();
    std::erase_if(outputs, [&](const Arg& output) {
      bool isGone = false;
      output.visit([&](const Arg& arg) { isGone |= arg.isValue() && removed[arg.node()]; });
      return isGone;
    });
    CaseEditor edit(current.content());
    std::vector<NodeId> newInputs;
    for (const Node& node : graph.nodes()) {
      if (removed[node.id] && isUsed(node.id)) {
        newInputs.push_back(node.id);
      } else if (removed[node.id]) {
        edit.erase(node.id);
      } else if (node.isCall() && !returned[node.id] && !users[node.id].empty() &&
                 !isUsed(node.id) && current.typeOf(node.id).isTensor()) {
        outputs.push_back(Arg::value(node.id));
      }
    }
    edit.setOutputs(std::move(outputs));
    return current.withRecordedInputs(std::move(edit), newInputs);
  }
};

class CutProducers final : public Reduction {
 public:
  std::string_view name() const override { return "cut-producers"; }

  std::vector<Site> sites(Subject& current) const override {
    const std::vector<bool> returned = returnedNodes(current.graph());
    std::vector<Site> found;
    for (const Node& node : current.graph().nodes())
      if (node.isCall() && !returned[node.id] && current.isPlainValue(node.id))
        found.push_back({node.id});
    std::ranges::reverse(found);
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    // Only those that something else still uses need their values fetched.
    CaseEditor probe(current.content());
    for (const Site& site : chosen) probe.turnIntoInput(site.node, {});
    const Case pruned = std::move(probe).finish();

    CaseEditor edit(current.content());
    std::vector<NodeId> newInputs;
    for (const Site& site : chosen) {
      if (pruned.graph().contains(site.node)) {
        newInputs.push_back(site.node);
      } else {
        edit.erase(site.node);
      }
    }
    return current.withRecordedInputs(std::move(edit), newInputs);
  }
};

}  // namespace

Reductions cutNodes() { return {passOf<CutNodes>()}; }
Reductions cutProducers() { return {passOf<CutProducers>()}; }

}  // namespace pith::minifier
