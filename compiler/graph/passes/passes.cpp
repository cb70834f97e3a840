#include "compiler/graph/passes/passes.h"

#include <unordered_map>
#include <utility>

#include "compiler/graph/passes/algebra.h"
#include "compiler/graph/passes/patterns.h"
#include "compiler/graph/passes/totals.h"

namespace pith::compiler {
namespace {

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
  run("match-patterns", inTurn({matchSoftmax, matchVariance, matchNormalisation, expandErf}));
  run("fuse-bias", fuseBias);
  run("narrow-library-operands",
      [&](Val value, const IsUsedOnce&) { return narrowLibraryOperands(value, target); });
  run("shape-reductions", [&](Val value, const IsUsedOnce&) {
    return splitReduction(unrollReduction(splitScatter(value)), target);
  });
  run("merge-views", tidy);  // The passes above add views.
  run("share-duplicates", shareDuplicates());
  return graph;
}

}  // namespace pith::compiler
