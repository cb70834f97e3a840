#include "compiler/graph/passes/rewrite.h"

#include <utility>

namespace pith::compiler {

PrimGraph dropUnused(PrimGraph graph) {
  std::vector<bool> used(graph.nodes.size());
  graph.visitRoots([&](PrimId id) { used[id] = true; });
  for (size_t id = used.size(); id-- > 0;)
    if (used[id])
      for (const PrimId operand : graph.nodes[id].operands) used[operand] = true;

  std::vector<PrimId> renamed(used.size());
  std::vector<PrimNode> kept;
  for (size_t id = 0; id < used.size(); ++id) {
    if (!used[id]) continue;
    for (PrimId& operand : graph.nodes[id].operands) operand = renamed[operand];
    renamed[id] = static_cast<PrimId>(kept.size());
    kept.push_back(std::move(graph.nodes[id]));
  }
  graph.nodes = std::move(kept);
  graph.visitRoots([&](PrimId& id) { id = renamed[id]; });
  return graph;
}

PrimGraph rewrite(PrimGraph graph, Gate& gate, const Rule& rule) {
  std::vector<int> oldUses(graph.nodes.size());
  graph.visitRoots([&](PrimId id) { ++oldUses[id]; });
  for (const PrimNode& node : graph.nodes)
    for (const PrimId operand : node.operands) ++oldUses[operand];
  // A value that replaces a node takes over its uses, so this may count too many but never too few.
  std::vector<int> uses;
  const IsUsedOnce isUsedOnce = [&](Val value) {
    return value.id < std::ssize(uses) && uses[value.id] == 1;
  };

  std::vector<PrimNode> old = std::exchange(graph.nodes, {});
  graph.nodes.reserve(old.size());
  Builder builder(graph, gate);
  std::vector<PrimId> renamed;
  for (PrimNode& node : old) {
    for (PrimId& operand : node.operands) operand = renamed[operand];
    builder.setOrigin(node.origin);
    const PrimId id = rule(builder.add(std::move(node)), isUsedOnce).id;
    uses.resize(graph.nodes.size());
    uses[id] += oldUses[renamed.size()];
    renamed.push_back(id);
  }
  graph.visitRoots([&](PrimId& id) { id = renamed[id]; });
  return dropUnused(std::move(graph));
}

}  // namespace pith::compiler
