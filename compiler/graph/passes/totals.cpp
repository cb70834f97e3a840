#include "compiler/graph/passes/totals.h"

#include <algorithm>

#include "compiler/graph/lower/families/terms.h"
#include "core/ops/infer/promotion.h"
#include "core/tensor/tensor.h"

namespace pith::compiler {
namespace {

// Those writes of `whole` that lie at `positions`, which run over `domain`. With a `copy`, that is
// their coordinate on a first axis that `base` has in addition.
Val scatterSome(Val whole, Val base, const Sizes& domain, const Sizes& positions,
                const std::optional<Expr>& copy) {
  const PrimNode node = whole.node();
  Sizes indirects;
  std::vector<Val> indices;
  for (size_t i = 0; i < node.map.limits.size(); ++i) {
    indirects.push_back(indirect(static_cast<int64_t>(i), node.map.limits[i]));
    indices.push_back(reindex(whole.operand(2 + i), domain, positions));
  }
  IndexMap map{evaluateAt(node.map.targets, positions, indirects),
               evaluateAt(node.map.conditions, positions, indirects), node.map.limits};
  if (copy) map.targets.insert(map.targets.begin(), *copy);
  return scatter(base, reindex(whole.operand(1), domain, positions), map, indices, node.combine);
}

struct Split {
  int64_t axis = 0;
  int64_t parts = 1;
};

// A last axis that is kept goes to the vector lanes, or to the threads of a warp.
bool keepsLastAxis(const PrimNode& reduction, const Sizes& domain) {
  return std::ranges::count(reduction.axes, std::ssize(domain) - 1) == 0;
}

// Along the first axis that is long enough, or else the longest.
int64_t axisToSplit(const PrimNode& reduction, const Sizes& domain, int64_t parts) {
  return *std::ranges::max_element(reduction.axes, {},
                                   [&](int64_t a) { return std::min(domain[a].hint(), parts); });
}

Split splitForCores(const PrimNode& reduction, const Sizes& domain) {
  constexpr int64_t kParts = 64;
  const int64_t axis = axisToSplit(reduction, domain, kParts);
  if (product(reduction.sizes).hint() >= (keepsLastAxis(reduction, domain) ? 32 : 8) ||
      product(domain).hint() < (1 << 16) || domain[axis].hint() < kParts)
    return {};
  return {axis, kParts};
}

Split splitForBlocks(const PrimNode& reduction, const Sizes& domain) {
  constexpr int64_t kWantedBlocks = 512;
  constexpr int64_t kLeastForABlock = 1 << 13;
  const int64_t results = std::max<int64_t>(product(reduction.sizes).hint(), 1);
  const int64_t blocks = keepsLastAxis(reduction, domain) ? (results - 1) / kWarpSize + 1 : results;
  const int64_t wanted = std::min(kWantedBlocks, product(domain).hint() / kLeastForABlock) / blocks;
  if (wanted < 4) return {};
  const int64_t axis = axisToSplit(reduction, domain, wanted);
  const int64_t length = domain[axis].hint();
  // Equal parts need no mask.
  for (int64_t parts = std::min(wanted, length); parts > wanted / 4; --parts)
    if (length % parts == 0 && (length % 4 != 0 || length / parts % 4 == 0 || parts == length))
      return {axis, parts};
  return {axis, std::min(wanted, length)};
}

}  // namespace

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

Val splitReduction(Val value, const Target& target) {
  if (value.node().prim != Prim::Reduce || value.node().axes.empty()) return value;
  const PrimNode node = value.node();
  const Val source = value.operand(0);
  const auto [axis, count] = (target.isGpu ? splitForBlocks : splitForCores)(node, source.sizes());
  if (count < 2 || !value.builder->allow("split-reduction")) return value;

  Sizes sizes = source.sizes();
  sizes[axis] = ceilDiv(sizes[axis], count);
  sizes.insert(sizes.begin(), count);
  Sizes targets = coordinates(sizes);
  targets[axis + 1] = targets[0] * sizes[axis + 1] + targets[axis + 1];
  targets.erase(targets.begin());
  const Val parts = gather(source, sizes, {targets, {source.size(axis) - 1 - targets[axis]}}, {},
                           identityOf(*node.combine, node.dtype));
  std::vector<int64_t> axes = node.axes;
  for (int64_t& shifted : axes) ++shifted;
  return reduce(reduce(parts, *node.combine, axes), *node.combine, {0});
}

Val splitScatter(Val value) {
  constexpr int64_t kMostParts = 16;
  if (value.node().prim != Prim::Scatter || !value.node().combine) return value;
  const PrimNode node = value.node();
  const Sizes whole = value.operand(1).sizes();
  const int64_t writes = product(whole).hint();
  // Narrow floats are rounded after each write, so their order shows.
  if (writes < (1 << 16) || arithmeticDtype(node.dtype) != node.dtype) return value;
  // A part of a product can overflow where the whole, after a zero, does not.
  if (node.combine == Fn::Mul && isFloat(node.dtype)) return value;
  for (int64_t axis = 0; axis < std::ssize(whole); ++axis)
    if (whole[axis] != 1 && separatesWrites(node, coordinate(axis, whole[axis]))) return value;
  const int64_t axis = std::ranges::max_element(whole, {}, &Expr::hint) - whole.begin();
  const int64_t parts = std::min({kMostParts, whole[axis].hint(),
                                  writes / (4 * std::max<int64_t>(product(node.sizes).hint(), 1))});
  if (parts < 2 || !value.builder->allow("split-scatter")) return value;

  const Expr length = floorDiv(whole[axis], parts);
  Sizes domain = whole;
  domain[axis] = length;
  domain.insert(domain.begin(), parts);
  Sizes positions = coordinates(domain);
  positions[axis + 1] = positions[0] * length + positions[axis + 1];
  positions.erase(positions.begin());
  Sizes copies = node.sizes;
  copies.insert(copies.begin(), parts);
  const Fn combine = *node.combine;
  const Val blank = value.builder->constant(node.dtype, identityOf(combine, node.dtype), copies);
  const Val totals =
      reduce(scatterSome(value, blank, domain, positions, coordinate(0, parts)), combine, {0});
  const Val base = value.operand(0);
  // Adding nothing would clear the sign of a zero.
  const Val joined = combine == Fn::Add ? select(equal(totals, 0), base, base + totals)
                                        : apply(combine, {base, totals});
  Sizes rest = whole;
  rest[axis] = mod(whole[axis], parts);
  if (rest[axis] == 0) return joined;
  positions = coordinates(rest);
  positions[axis] = positions[axis] + length * parts;
  return scatterSome(value, joined, rest, positions, std::nullopt);
}

}  // namespace pith::compiler
