#include "compiler/graph/passes.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "compiler/graph/builder.h"
#include "core/tensor/tensor.h"

namespace pith {
namespace {

// Given a node whose operands are already rewritten, returns what replaces it, or the node itself.
using Rule = std::function<Val(Val)>;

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
  std::vector<PrimNode> old = std::exchange(graph.nodes, {});
  Builder builder(graph, gate);
  std::vector<PrimId> renamed;
  for (PrimNode& node : old) {
    for (PrimId& operand : node.operands) operand = renamed[operand];
    builder.setOrigin(node.origin);
    renamed.push_back(rule(builder.add(std::move(node))).id);
  }
  graph.visitRoots([&](PrimId& id) { id = renamed[id]; });
  return dropUnused(std::move(graph));
}

// A short reduction is cheaper as straight-line code, which can also fuse into its users.
Val unrollReduction(Val value) {
  constexpr int64_t kLongest = 4;
  const PrimNode node = value.node();
  if (node.prim != Prim::Reduce) return value;
  const Val source = value.operand(0);
  Sizes lengths;
  for (const int64_t axis : node.axes) lengths.push_back(source.size(axis));
  const Expr count = product(lengths);
  if (!count.isConstant() || count.hint() < 1 || count.hint() > kLongest) return value;
  if (!value.builder->allow("unroll-reduction")) return value;

  std::optional<Val> total;
  Index at(lengths.size());
  do {
    Sizes targets = coordinates(node.sizes);
    for (size_t i = 0; i < at.size(); ++i) targets.insert(targets.begin() + node.axes[i], at[i]);
    const Val element = reindex(source, node.sizes, targets);
    total = total ? apply(*node.combine, {*total, element}) : element;
  } while (advance(at, hints(lengths)));
  return *total;
}

// A long reduction to a few elements has no loop for threads to share until it is done in parts.
Val splitReduction(Val value) {
  constexpr int64_t kParts = 64;
  const PrimNode node = value.node();
  if (node.prim != Prim::Reduce || product(node.sizes).hint() >= 8) return value;
  const Val source = value.operand(0);
  const int64_t axis = *std::ranges::max_element(
      node.axes, {}, [&](int64_t a) { return std::min(source.size(a).hint(), kParts); });
  if (product(source.sizes()).hint() < (1 << 16) || source.size(axis).hint() < kParts) return value;
  if (!value.builder->allow("split-reduction")) return value;

  Sizes sizes = source.sizes();
  sizes[axis] = ceilDiv(sizes[axis], kParts);
  sizes.insert(sizes.begin(), kParts);
  Sizes targets = coordinates(sizes);
  targets[axis + 1] = targets[0] * sizes[axis + 1] + targets[axis + 1];
  targets.erase(targets.begin());
  const Val parts = gather(source, sizes, {targets, {source.size(axis) - 1 - targets[axis]}}, {},
                           identityOf(*node.combine, node.dtype));
  std::vector<int64_t> axes = node.axes;
  for (int64_t& shifted : axes) ++shifted;
  return reduce(reduce(parts, *node.combine, axes), *node.combine, {0});
}

Val mergeViews(Val value) {
  // Quotients of quotients can double in length with each view.
  constexpr size_t kLongestIndex = 400;
  if (value.node().prim != Prim::Reindex) return value;
  PrimNode outer = value.node();
  const PrimNode inner = value.operand(0).node();
  Builder& builder = *value.builder;

  if (outer.isPlainView() && inner.prim == Prim::Constant && builder.allow("merge-views"))
    return builder.constant(inner.dtype, inner.value, outer.sizes);
  if (outer.isPlainView() && inner.prim == Prim::Index && builder.allow("merge-views"))
    return builder.index(outer.sizes, evaluateAt(inner.map.targets[0], outer.map.targets));
  if (!inner.isPlainView()) return value;
  outer.map.targets = evaluateAt(inner.map.targets, outer.map.targets);
  if (listText(outer.map.targets).size() > kLongestIndex || !builder.allow("merge-views"))
    return value;

  if (builder.planted(Fault::MergeViewsCrash) && outer.origin->target == "aten.slice.Tensor" &&
      inner.origin->target == "aten.permute.default")
    outer.map.targets.pop_back();
  outer.operands[0] = inner.operands[0];
  if (!outer.isPlainView()) return builder.add(outer);
  return reindex({&builder, outer.operands[0]}, outer.sizes, outer.map.targets);
}

// Only identities that keep every bit: x + 0 would turn -0 into 0.
Val simplifyArithmetic(Val value) {
  Builder& builder = *value.builder;
  const auto isOne = [](Val v) {
    return v.node().prim == Prim::Constant && v.node().value.real() == 1;
  };
  const bool isProduct = value.node().isMap(Fn::Mul);
  if ((isProduct || value.node().isMap(Fn::Div)) && isOne(value.operand(1)) &&
      builder.allow("drop-identity"))
    return value.operand(0);
  if (isProduct && isOne(value.operand(0)) && builder.allow("drop-identity"))
    return value.operand(1);
  if (!value.node().isMap(Fn::Neg)) return value;

  const Val negated = value.operand(0);
  if (negated.node().isMap(Fn::Neg) && builder.allow("drop-identity")) return negated.operand(0);
  if (builder.planted(Fault::SimplifyHang) && negated.node().isMap(Fn::Sub)) {
    // Waits for an order of the operands that each swap undoes.
    volatile PrimId first = negated.operand(0).id;
    while (builder.allow("order-operands"))
      first = negated.operand(0).id + negated.operand(1).id - first;
  }
  return value;
}

Rule shareDuplicates() {
  return [seen = std::unordered_map<std::string, PrimId>()](Val value) mutable {
    const auto [found, isNew] = seen.emplace(value.node().text(), value.id);
    if (isNew || !value.builder->allow("share-duplicates")) return value;
    return Val{value.builder, found->second};
  };
}

}  // namespace

PrimGraph simplify(PrimGraph graph, Gate& gate) {
  const std::pair<std::string_view, Rule> passes[] = {
      {"unroll-reduction", unrollReduction},
      {"split-reduction", splitReduction},
      {"merge-views", mergeViews},  // The passes above add views.
      {"simplify-arithmetic", simplifyArithmetic},
      {"share-duplicates", shareDuplicates()},  // Merging exposes duplicates.
  };
  graph = dropUnused(std::move(graph));
  for (const auto& [name, rule] : passes) {
    graph = rewrite(std::move(graph), gate, rule);
    verify(graph, name);
  }
  return graph;
}

}  // namespace pith
