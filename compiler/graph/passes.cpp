#include "compiler/graph/passes.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "compiler/graph/algebra.h"
#include "compiler/graph/patterns.h"
#include "core/tensor/tensor.h"

namespace pith {
namespace {

// A short reduction is cheaper as straight-line code, which can also fuse into its users.
Val unrollReduction(Val value) {
  constexpr int64_t kLongest = 4;
  if (value.node().prim != Prim::Reduce) return value;
  const PrimNode node = value.node();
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
  if (value.node().prim != Prim::Reduce) return value;
  const PrimNode node = value.node();
  const Val source = value.operand(0);
  // A last axis that is kept goes to the vector lanes.
  const bool keepsLast = !std::ranges::count(node.axes, std::ssize(source.sizes()) - 1);
  if (node.axes.empty() || product(value.sizes()).hint() >= (keepsLast ? 32 : 8)) return value;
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
  const bool viewsPadding =
      outer.isPlainView() && inner.prim == Prim::Reindex && inner.map.limits.empty();
  if (!inner.isPlainView() && !viewsPadding) return value;
  if (!inner.isPlainView()) {
    outer.map.conditions = evaluateAt(inner.map.conditions, outer.map.targets);
    std::erase_if(outer.map.conditions, provablyNonNegative);
    outer.value = inner.value;
  }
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

Rule shareDuplicates() {
  return [seen = std::unordered_map<std::string, PrimId>()](Val value, const IsUsedOnce&) mutable {
    const auto [found, isNew] = seen.emplace(value.node().text(), value.id);
    if (isNew || !value.builder->allow("share-duplicates")) return value;
    return Val{value.builder, found->second};
  };
}

// Each rule is given what the one before it has left.
Rule inTurn(std::vector<Val (*)(Val)> rules) {
  return [rules = std::move(rules)](Val value, const IsUsedOnce&) {
    for (const auto rule : rules) value = rule(value);
    return value;
  };
}

}  // namespace

PrimGraph simplify(PrimGraph graph, const Target& target, Gate& gate) {
  const auto run = [&](std::string_view name, const Rule& rule) {
    graph = rewrite(std::move(graph), gate, rule);
    verify(graph, name);
  };
  const Rule tidy = inTurn({mergeViews, foldConstants, simplifyArithmetic});
  graph = dropUnused(std::move(graph));
  run("merge-views", tidy);
  run("share-duplicates", shareDuplicates());  // Merging views exposes duplicates.
  run("match-patterns", inTurn({matchSoftmax, matchVariance, expandErf}));
  run("fuse-bias", fuseBias);
  if (target.multipliesBfloat16) run("narrow-library-operands", inTurn({narrowLibraryOperands}));
  run("shape-reductions", inTurn({unrollReduction, splitReduction}));
  run("merge-views", tidy);  // The passes above add views.
  run("share-duplicates", shareDuplicates());
  return graph;
}

}  // namespace pith
