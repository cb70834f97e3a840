#include "core/formats/common/node_list.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "core/formats/common/limits.h"
#include "core/formats/common/spelling.h"
#include "core/formats/python/lexer.h"

namespace pith::inline core {
namespace {

struct Extent {
  int64_t nodes = 0;
  int depth = 0;
};

Extent measure(const Graph& graph, std::unordered_map<const Graph*, Extent>& known) {
  if (const auto found = known.find(&graph); found != known.end()) return found->second;
  Extent extent{std::ssize(graph.nodes())};
  for (const Node& node : graph.nodes()) {
    node.visitArgs([&](const Arg& arg) {
      if (!arg.body()) return;
      const Extent inner = measure(*arg.body(), known);
      extent.nodes = std::min(extent.nodes + inner.nodes, kMaxExpandedCalls + 1);
      extent.depth = std::max(extent.depth, inner.depth + 1);
    });
  }
  return known[&graph] = extent;
}

}  // namespace

std::string NamePool::claim(std::string_view wanted) {
  std::string name(wanted);
  std::ranges::replace_if(name, std::not_fn(python::isWordChar), '_');
  if (name.empty() || python::isDigit(name[0])) name.insert(name.begin(), 'v');
  if (isReservedWord(name)) name += '_';
  if (nextSuffix_.insert(name, 1)) return name;
  while (true) {
    std::string candidate = fmt::format("{}_{}", name, nextSuffix_[name]++);
    if (nextSuffix_.insert(candidate, 1)) return candidate;
  }
}

void NodeList::expect(size_t count) {
  nodes_.reserve(count);
  names_.expect(count);
}

Arg NodeList::add(Node node) {
  node.id = static_cast<NodeId>(nodes_.size());
  node.name = names_.claim(node.name);
  return Arg::value(nodes_.emplace_back(std::move(node)).id);
}

Arg NodeList::looseEnds() const {
  std::vector<bool> used(nodes_.size());
  for (const Node& node : nodes_)
    for (const NodeId operand : node.operands()) used[operand] = true;
  std::vector<Arg> ends;
  for (const Node& node : nodes_)
    if (node.isCall() && !used[node.id]) ends.push_back(Arg::value(node.id));
  return Arg::tuple(std::move(ends));
}

Graph NodeList::finish(const Arg& result) && {
  const auto isInput = [](const Node& node) { return node.kind == NodeKind::Input; };
  if (std::ranges::is_partitioned(nodes_, isInput)) return {std::move(nodes_), result};
  std::ranges::stable_partition(nodes_, isInput);
  std::vector<NodeId> newIds(nodes_.size());
  for (size_t i = 0; i < nodes_.size(); ++i) newIds[nodes_[i].id] = static_cast<NodeId>(i);
  const auto renumber = [&](const Arg& leaf) {
    return leaf.isValue() ? Arg::value(newIds[leaf.node()]) : leaf;
  };
  for (Node& node : nodes_) {
    node = node.mapLeaves(renumber);
    node.id = newIds[node.id];
  }
  return {std::move(nodes_), result.mapLeaves(renumber)};
}

void requireModestSubgraphs(const Graph& graph, const std::string& file) {
  std::unordered_map<const Graph*, Extent> known;
  const Extent extent = measure(graph, known);
  if (extent.depth > kMaxSubgraphDepth) throw LimitError({file}, "subgraphs nest too deeply");
  if (extent.nodes > kMaxExpandedCalls)
    throw LimitError({file}, "subgraphs expand to too many calls");
}

}  // namespace pith::inline core
