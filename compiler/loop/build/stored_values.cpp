#include "compiler/loop/build/stored_values.h"

#include <algorithm>

namespace pith::compiler {
namespace {

// Up to about the cost of a store and a load, computing a value twice is free.
constexpr int kCheap = 5;
constexpr int kLoadCost = 2;
// Bounds the recursion that builds a kernel's body.
constexpr int kDeepest = 100;

bool needsBuffer(const PrimNode& node) {
  return node.prim != Prim::Map && node.prim != Prim::Reindex && node.prim != Prim::Constant &&
         node.prim != Prim::Index;
}

double elementsOf(const PrimNode& node) { return static_cast<double>(product(node.sizes).hint()); }

// The cost of one element if everything that can be fused into it is, up to just past kCheap.
std::vector<int> fusedCosts(const PrimGraph& graph) {
  std::vector<int> costs;
  for (const PrimNode& node : graph.nodes) {
    int cost = node.prim == Prim::Map ? costOf(node.fn) : 0;
    if (!node.map.isPlain()) cost += kLoadCost;
    for (const PrimId operand : node.operands) cost += costs[operand];
    // What is broadcast is either stored or cheap, and is in the cache.
    if (node.isPlainView() && elementsOf(node) > 2 * elementsOf(graph.nodes[node.operands[0]]))
      cost = std::min(cost, 1);
    costs.push_back(needsBuffer(node) ? kLoadCost : std::min(cost, kCheap + 1));
  }
  return costs;
}

}  // namespace

std::vector<bool> chooseStoredValues(const PrimGraph& graph, std::vector<bool> stored, Gate& gate) {
  const std::vector<int> costs = fusedCosts(graph);
  std::vector<double> reads(graph.nodes.size());
  std::vector<int> depths(graph.nodes.size());
  for (size_t id = graph.nodes.size(); id-- > 0;) {
    const PrimNode& node = graph.nodes[id];
    if (needsBuffer(node) || depths[id] >= kDeepest) stored[id] = true;
    if (!stored[id] && !node.operands.empty()) {
      const bool isRepeated = reads[id] > elementsOf(node) && !node.isPlainView();
      stored[id] =
          (isRepeated && costs[id] > kCheap) || !gate.allow("fuse-into-users", node.origin);
    }

    const double evaluations = stored[id] ? elementsOf(node) : reads[id];
    for (size_t i = 0; i < node.operands.size(); ++i) {
      const PrimId operand = node.operands[i];
      // x * x reads x once.
      if (node.prim == Prim::Map && i > 0 && operand == node.operands[i - 1]) continue;
      reads[operand] += needsBuffer(node) ? elementsOf(graph.nodes[operand]) : evaluations;
      depths[operand] = std::max(depths[operand], stored[id] ? 1 : depths[id] + 1);
    }
  }
  return stored;
}

}  // namespace pith::compiler
