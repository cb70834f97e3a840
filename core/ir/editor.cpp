#include "core/ir/editor.h"

#include <algorithm>

namespace pith::inline core {

Graph mapNodes(const Graph& graph, const std::function<Node(Node)>& change) {
  const auto descend = [&](const Arg& leaf) {
    if (!leaf.body()) return leaf;
    return Arg::subgraph(leaf.text(), std::make_shared<Graph>(mapNodes(*leaf.body(), change)));
  };
  std::vector<Node> nodes;
  for (const Node& node : graph.nodes()) nodes.push_back(change(node.mapLeaves(descend)));
  return {std::move(nodes), graph.result()};
}

CaseEditor::CaseEditor(const Case& original)
    : original_(original),
      nodes_(original.graph().nodes()),
      erased_(original.graph().idLimit()),
      result_(original.graph().result()) {}

void CaseEditor::replaceUses(NodeId node, Arg replacement) {
  replacements_[node] = std::move(replacement);
}

void CaseEditor::replace(Node node) {
  Node& slot = nodes_[original_.graph().positionOf(node.id)];
  slot = std::move(node);
}

void CaseEditor::turnIntoInput(NodeId node, Input input) {
  const Node& old = original_.graph().node(node);
  replace({.id = node,
           .name = old.name,
           .kind = NodeKind::Input,
           .input = std::make_shared<Input>(std::move(input)),
           .line = old.line});
}

Arg CaseEditor::insertBefore(NodeId place, Node node) {
  if (names_.empty())
    for (const Node& old : nodes_) names_.insert(old.name);
  const std::string wanted = node.name;
  for (int number = 1; !names_.insert(node.name).second; ++number)
    node.name = wanted + "_" + std::to_string(number);
  node.id = static_cast<NodeId>(erased_.size());
  erased_.push_back(false);
  return Arg::value(inserted_[place].emplace_back(std::move(node)).id);
}

void CaseEditor::erase(NodeId node) { erased_[node] = true; }

void CaseEditor::setOutputs(std::vector<Arg> outputs) { result_ = Arg::tuple(std::move(outputs)); }

Arg CaseEditor::resolve(const Arg& leaf) const {
  const Arg* current = &leaf;
  while (current->isValue()) {
    const auto found = replacements_.find(current->node());
    if (found == replacements_.end()) break;
    current = &found->second;
  }
  return *current;
}

Case CaseEditor::finish() && {
  const auto resolveLeaf = [this](const Arg& leaf) { return resolve(leaf); };
  std::vector<bool> needed(erased_.size());
  const auto markNeeded = [&](const Arg& arg) {
    if (arg.isValue()) needed[arg.node()] = true;
  };
  Arg result = result_.mapLeaves(resolveLeaf);
  result.visit(markNeeded);

  std::vector<Node> kept;
  const auto keepIfNeeded = [&](Node& node) {
    if (erased_[node.id] || !(needed[node.id] || hasSideEffect(node))) return;
    kept.push_back(replacements_.empty() ? std::move(node) : node.mapLeaves(resolveLeaf));
    kept.back().visitArgs(markNeeded);
  };
  for (auto node = nodes_.rbegin(); node != nodes_.rend(); ++node) {
    const auto added = inserted_.find(node->id);
    keepIfNeeded(*node);
    if (added != inserted_.end())
      std::for_each(added->second.rbegin(), added->second.rend(), keepIfNeeded);
  }
  std::ranges::reverse(kept);
  std::ranges::stable_partition(kept,
                                [](const Node& node) { return node.kind == NodeKind::Input; });
  return original_.with(Graph(std::move(kept), std::move(result)));
}

Case mapInputs(const Case& original, const std::function<Input(const Node&)>& change) {
  const Case changed = original.with(mapNodes(original.graph(), [&](Node node) {
    if (node.input) node.input = std::make_shared<Input>(change(node));
    return node;
  }));
  std::vector<CallInputs> later = original.laterCalls();
  for (CallInputs& call : later) {
    for (const Node* source : original.graph().sources()) {
      const auto given = call.find(source->name);
      if (given == call.end()) continue;
      Node node = *source;
      node.input = std::make_shared<Input>(given->second);
      given->second = change(node);
    }
  }
  return changed.withLaterCalls(std::move(later));
}

Case mapStorages(const Case& original,
                 const std::function<StorageSpec(const StorageSpec&)>& change) {
  std::unordered_map<const StorageSpec*, std::shared_ptr<const StorageSpec>> changed;
  for (const auto& storage : original.storages())
    changed[storage.get()] = std::make_shared<StorageSpec>(change(*storage));
  return mapInputs(original, [&](const Node& node) {
    Input input = *node.input;
    if (input.storage) input.storage = changed.at(input.storage.get());
    return input;
  });
}

Case onDevice(const Case& original, const std::string& device) {
  const Case moved = mapStorages(original, [&](StorageSpec storage) {
    storage.device = device;
    return storage;
  });
  return moved.with(mapNodes(moved.graph(), [&](const Node& call) {
    Node node = call.mapLeaves([&](const Arg& leaf) {
      return leaf.kind() == Arg::Kind::Device ? Arg::device(device) : leaf;
    });
    for (Keyword& keyword : node.keywords)
      if (keyword.name == "device" && keyword.value.kind() == Arg::Kind::String)
        keyword.value = Arg::string(device);
    return node;
  }));
}

}  // namespace pith::inline core
