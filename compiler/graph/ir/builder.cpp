#include "compiler/graph/ir/builder.h"

#include <algorithm>

#include "core/ops/infer/promotion.h"
#include "core/support/error.h"

namespace pith::compiler {
namespace {

std::vector<PrimId> withIndexTensors(std::vector<PrimId> operands, const std::vector<Val>& indices,
                                     const Sizes& domain) {
  for (const Val index : indices)
    operands.push_back(broadcast(convert(index, DType::I64), domain).id);
  return operands;
}

IndexMap withoutProvenConditions(IndexMap map) {
  std::erase_if(map.conditions, provablyNonNegative);
  return map;
}

}  // namespace

const PrimNode& Val::node() const { return builder->node(id); }

Val Builder::add(PrimNode node) {
  node.origin = origin_;
  graph_->nodes.push_back(std::move(node));
  return {this, static_cast<PrimId>(graph_->nodes.size() - 1)};
}

Val Builder::constant(DType dtype, const Scalar& value, Sizes sizes) {
  return add({.prim = Prim::Constant, .dtype = dtype, .sizes = std::move(sizes), .value = value});
}

Val Builder::index(Sizes sizes, const Expr& value) {
  return add(
      {.prim = Prim::Index, .dtype = DType::I64, .sizes = std::move(sizes), .map = {{value}}});
}

Val apply(Fn fn, std::vector<Val> operands) {
  Sizes sizes;
  for (const Val operand : operands) {
    const Sizes& own = operand.node().sizes;
    if (own.size() > sizes.size()) sizes.insert(sizes.begin(), own.size() - sizes.size(), 1);
    for (size_t axis = 0; axis < own.size(); ++axis) {
      Expr& size = sizes[sizes.size() - own.size() + axis];
      if (size == 1 || (size.hint() == 1 && own[axis].hint() != 1)) size = own[axis];
    }
  }
  PrimNode node{.prim = Prim::Map,
                .dtype = isComparison(fn) ? DType::Bool : operands.back().dtype(),
                .sizes = sizes,
                .fn = fn};
  for (const Val operand : operands) node.operands.push_back(broadcast(operand, sizes).id);
  return operands[0].builder->add(std::move(node));
}

Val convert(Val value, DType dtype) {
  if (value.dtype() == dtype) return value;
  return value.builder->add(
      {.prim = Prim::Map, .dtype = dtype, .sizes = value.sizes(), .operands = {value.id}});
}

Val bitcast(Val value, DType dtype) {
  return value.builder->add({.prim = Prim::Map,
                             .dtype = dtype,
                             .sizes = value.sizes(),
                             .operands = {value.id},
                             .fn = Fn::Bitcast});
}

Val realPart(Val z) { return convert(z, realDtype(z.dtype())); }

Val imaginaryPart(Val z) { return realPart(apply(Fn::Imaginary, {z})); }

Val fromParts(Val real, Val imaginary) {
  const DType dtype = promote(real.dtype(), DType::C64);
  return apply(Fn::Join, {convert(real, dtype), convert(imaginary, dtype)});
}

Val constantLike(Val like, const Scalar& value) {
  return like.builder->constant(like.dtype(), value, like.sizes());
}

Val reindex(Val source, Sizes sizes, Sizes targets) {
  if (sizes == source.node().sizes && targets == coordinates(sizes)) return source;
  return gather(source, std::move(sizes), {std::move(targets)}, {});
}

Val gather(Val source, Sizes sizes, IndexMap map, const std::vector<Val>& indices,
           const Scalar& fill) {
  std::vector<PrimId> operands = withIndexTensors({source.id}, indices, sizes);
  return source.builder->add({.prim = Prim::Reindex,
                              .dtype = source.dtype(),
                              .sizes = std::move(sizes),
                              .operands = std::move(operands),
                              .map = withoutProvenConditions(std::move(map)),
                              .value = fill});
}

Val scatter(Val base, Val values, IndexMap map, const std::vector<Val>& indices,
            std::optional<Fn> combine) {
  std::vector<PrimId> operands = withIndexTensors({base.id, values.id}, indices, values.sizes());
  return base.builder->add({.prim = Prim::Scatter,
                            .dtype = base.dtype(),
                            .sizes = base.sizes(),
                            .operands = std::move(operands),
                            .map = withoutProvenConditions(std::move(map)),
                            .combine = combine});
}

Val broadcast(Val value, const Sizes& sizes) {
  const Sizes own = value.sizes();
  if (own == sizes) return value;
  CHECK(own.size() <= sizes.size());
  Sizes targets;
  for (size_t axis = sizes.size() - own.size(); axis < sizes.size(); ++axis) {
    // The shape rules have guarded on whether a symbolic size is 1.
    const bool stretched = own[targets.size()].hint() == 1 && own[targets.size()] != sizes[axis];
    targets.push_back(stretched ? 0 : coordinate(static_cast<int64_t>(axis), sizes[axis]));
  }
  return reindex(value, sizes, targets);
}

Val permute(Val value, const std::vector<int64_t>& axes) {
  Sizes sizes;
  Sizes targets(axes.size());
  for (const int64_t axis : axes) {
    targets[axis] = coordinate(std::ssize(sizes), value.size(axis));
    sizes.push_back(value.size(axis));
  }
  return reindex(value, sizes, targets);
}

Val reshape(Val value, const Sizes& sizes) {
  if (sizes == value.node().sizes) return value;
  // There are no elements to keep in order, and no size to divide by.
  if (product(sizes).hint() == 0) return reindex(value, sizes, Sizes(value.rank()));
  const TensorType from{value.dtype(), value.sizes()};
  const Expr flat = offsetOf({value.dtype(), sizes}, coordinates(sizes));
  Sizes targets;
  for (int64_t axis = 0; axis < from.rank(); ++axis) {
    const Expr steps = floorDiv(flat, from.strides[axis]);
    targets.push_back(axis == 0 && from.dim(0) != 1 ? steps : mod(steps, from.dim(axis)));
  }
  return reindex(value, sizes, targets);
}

Val slice(Val value, int64_t axis, const Expr& start, const Expr& length, const Expr& step) {
  Sizes sizes = value.sizes();
  sizes[axis] = length;
  Sizes targets = coordinates(sizes);
  targets[axis] = start + step * targets[axis];
  return reindex(value, sizes, targets);
}

Val concat(const std::vector<Val>& parts, int64_t axis) {
  PrimNode node{
      .prim = Prim::Concat, .dtype = parts[0].dtype(), .sizes = parts[0].sizes(), .axes = {axis}};
  node.sizes[axis] = 0;
  for (const Val part : parts) {
    node.sizes[axis] = node.sizes[axis] + part.size(axis);
    node.operands.push_back(part.id);
  }
  return parts[0].builder->add(std::move(node));
}

Val reduce(Val value, Fn combine, std::vector<int64_t> axes, bool keepAxes) {
  if (axes.empty()) return value;
  std::ranges::sort(axes);
  Sizes kept;
  Sizes withOnes;
  for (int64_t axis = 0; axis < value.rank(); ++axis) {
    const bool reduced = std::ranges::binary_search(axes, axis);
    if (!reduced) kept.push_back(value.size(axis));
    withOnes.push_back(reduced ? 1 : value.size(axis));
  }
  const Val result = value.builder->add({.prim = Prim::Reduce,
                                         .dtype = value.dtype(),
                                         .sizes = kept,
                                         .operands = {value.id},
                                         .combine = combine,
                                         .axes = axes});
  return keepAxes ? reshape(result, withOnes) : result;
}

Val running(Val value, Fn combine, int64_t axis) {
  return value.builder->add({.prim = Prim::Scan,
                             .dtype = value.dtype(),
                             .sizes = value.sizes(),
                             .operands = {value.id},
                             .combine = combine,
                             .axes = {axis}});
}

Val library(LibraryOp op, Val left, Val right, Sizes sizes, ConvolutionGeometry geometry) {
  return left.builder->add({.prim = Prim::Library,
                            .dtype = left.dtype(),
                            .sizes = std::move(sizes),
                            .operands = {left.id, right.id},
                            .library = op,
                            .geometry = std::move(geometry)});
}

}  // namespace pith::compiler
