#include "compiler/graph/passes/patterns.h"

#include <algorithm>

#include "compiler/graph/lower/families/terms.h"

namespace pith::compiler {
namespace {

Val underViews(Val value) {
  while (value.node().isPlainView()) value = value.operand(0);
  return value;
}

// The coordinates of `sizes` without `axes`.
Sizes keptCoordinates(const Sizes& sizes, const std::vector<int64_t>& axes) {
  Sizes kept = coordinates(sizes);
  for (auto axis = axes.rbegin(); axis != axes.rend(); ++axis) kept.erase(kept.begin() + *axis);
  return kept;
}

// Whether `spread` gives each element of `source` the reduction that it is part of.
bool spreadsReductionOf(Val spread, Fn combine, Val source) {
  if (!spread.node().isPlainView()) return false;
  const PrimNode& total = spread.operand(0).node();
  return total.prim == Prim::Reduce && total.combine == combine && total.operands[0] == source.id &&
         spread.node().map.targets == keptCoordinates(source.sizes(), total.axes);
}

bool dependsOnAxis(const PrimNode& view, int64_t axis) {
  return std::ranges::any_of(
      view.map.targets, [&](const Expr& target) { return target.mentions(coordinateName(axis)); });
}

bool isReshape(Val view) {
  if (!view.node().isPlainView()) return false;
  const TensorType source{view.dtype(), view.operand(0).sizes()};
  const TensorType result{view.dtype(), view.sizes()};
  return source.count() == result.count() &&
         offsetOf(source, view.node().map.targets) == offsetOf(result, coordinates(result.sizes));
}

// A view that varies only along `axis`, as a vector.
std::optional<Val> vectorAlong(Val view, int64_t axis) {
  if (!view.node().isPlainView()) return std::nullopt;
  for (int64_t other = 0; other < view.rank(); ++other)
    if (other != axis && dependsOnAxis(view.node(), other)) return std::nullopt;
  Sizes position(view.rank());
  position[axis] = coordinate(0, view.size(axis));
  return reindex(view.operand(0), {view.size(axis)}, evaluateAt(view.node().map.targets, position));
}

bool isViewOrZeros(const PrimNode& node) {
  return node.prim == Prim::Reindex && node.map.limits.empty() && node.value.real() == 0;
}

// The dtype that the value was converted from, or else its own.
DType dtypeBeforeWidening(Val value) {
  if (isViewOrZeros(value.node())) return dtypeBeforeWidening(value.operand(0));
  return value.node().isMap(Fn::Convert) ? value.operand(0).dtype() : value.dtype();
}

Val beforeWidening(Val value) {
  if (!isViewOrZeros(value.node())) return value.operand(0);
  const Val source = beforeWidening(value.operand(0));
  return gather(source, value.sizes(), value.node().map, {});
}

Val polynomial(Val x, std::initializer_list<double> fromHighest) {
  std::optional<Val> total;
  for (const double coefficient : fromHighest)
    total = total ? *total * x + coefficient : constantLike(x, coefficient);
  return *total;
}

// oneDNN takes bfloat16 channels in pairs. It fills up an odd one with a neighbouring element times
// zero, which makes a NaN of an infinity.
bool convolvesWholePairs(Val call) {
  if (call.node().library != LibraryOp::Convolution) return false;
  const Expr channels = call.operand(1).sizes()[1];
  return channels.isConstant() && channels.hint() % 2 == 0;
}

}  // namespace

Val matchSoftmax(Val value) {
  if (!value.node().isMap(Fn::Div) || !value.operand(0).node().isMap(Fn::Exp)) return value;
  const Val powers = value.operand(0);
  const Val totals = value.operand(1);
  const Val shifted = powers.operand(0);
  // With the maximum taken off, a total is at least 1, and its reciprocal cannot overflow.
  if (!spreadsReductionOf(totals, Fn::Add, powers) || !shifted.node().isMap(Fn::Sub) ||
      !spreadsReductionOf(shifted.operand(1), Fn::Max, shifted.operand(0)) ||
      totals.operand(0).node().axes != shifted.operand(1).operand(0).node().axes ||
      !value.builder->allow("match-softmax"))
    return value;
  const Val shares = 1 / totals.operand(0);
  return powers * reindex(shares, value.sizes(), totals.node().map.targets);
}

// The sums are taken around the first element and in float64, so no digits cancel that float32 has.
Val matchVariance(Val value) {
  constexpr int64_t kShortest = 1 << 15;
  if (value.node().prim != Prim::Reduce) return value;
  const PrimNode node = value.node();
  if (node.combine != Fn::Add || node.dtype != DType::F32) return value;
  const Val squares = value.operand(0);
  if (!squares.node().isMap(Fn::Mul) || squares.operand(0).id != squares.operand(1).id ||
      !squares.operand(0).node().isMap(Fn::Sub))
    return value;
  const Val x = squares.operand(0).operand(0);
  const Val centres = squares.operand(0).operand(1);
  if (!centres.node().isPlainView() || !centres.operand(0).node().isMap(Fn::Div)) return value;
  const PrimNode total = underViews(centres.operand(0).operand(0)).node();
  // Around a sum, an infinite element gives NaN either way.
  if (total.prim != Prim::Reduce || total.combine != Fn::Add || total.operands[0] != x.id ||
      total.axes != node.axes)
    return value;

  Expr count = 1;
  Sizes first = coordinates(node.sizes);
  for (const int64_t axis : node.axes) {
    if (dependsOnAxis(centres.node(), axis) || !isNeverZero(x.size(axis))) return value;
    count = count * x.size(axis);
    first.insert(first.begin() + axis, 0);
  }
  if (count.hint() < kShortest || !value.builder->allow("match-variance")) return value;

  const auto wide = [](Val narrow) { return convert(narrow, DType::F64); };
  const Val origin = wide(reindex(x, node.sizes, first));
  const Val steps = wide(x) - reindex(origin, x.sizes(), keptCoordinates(x.sizes(), node.axes));
  const Val sum = reduce(steps, Fn::Add, node.axes);
  const Val sumOfSquares = reduce(steps * steps, Fn::Add, node.axes);
  const Val centre = wide(reindex(centres, node.sizes, first)) - origin;
  return convert(max(sumOfSquares + centre * (centre * numberLike(sum, count) - sum * 2), 0),
                 DType::F32);
}

// The reciprocal of a root neither overflows nor is subnormal.
Val matchNormalisation(Val value) {
  constexpr int64_t kFewestShares = 8;
  if (!value.node().isMap(Fn::Div) || !value.operand(1).node().isPlainView()) return value;
  const Val spread = value.operand(1);
  const Val deviations = spread.operand(0);
  if (!deviations.node().isMap(Fn::Sqrt) ||
      product(value.sizes()).hint() < kFewestShares * product(deviations.sizes()).hint() ||
      !value.builder->allow("match-normalisation"))
    return value;
  const Val scales = 1 / deviations;
  return value.operand(0) * reindex(scales, value.sizes(), spread.node().map.targets);
}

// Minimax fits of erf(x)/x - 1 in x*x up to 1, and of log(erfc(x)) in x - 1 up to 4, where the
// result has become 1.
Val expandErf(Val value) {
  if (!value.node().isMap(Fn::Erf) || value.dtype() != DType::F32 ||
      !value.builder->allow("expand-erf"))
    return value;
  const Val x = value.operand(0);
  const Val near =
      x + x * polynomial(x * x, {7.88912294e-05, -0.000802084222, 0.00518953567, -0.0268544443,
                                 0.112836003, -0.37612626, 0.128379166});
  const Val far = 1 - exp(polynomial(min(abs(x), 4) - 1,
                                     {0.00018557407, -0.0018261635, 0.00989089254, -0.0415006876,
                                      -0.84311831, -2.6389668, -1.84960556}));
  return select(abs(x) >= 1, select(x < 0, -far, far), near);
}

Val fuseBias(Val value, const IsUsedOnce& isUsedOnce) {
  if (!value.node().isMap(Fn::Add) || value.dtype() != DType::F32 || value.rank() == 0)
    return value;
  Val product = value.operand(0);
  while (isUsedOnce(product) && isReshape(product)) product = product.operand(0);
  PrimNode call = product.node();
  if (call.prim != Prim::Library || call.operands.size() != 2 || !isUsedOnce(product)) return value;
  const bool isLinear = call.library == LibraryOp::Matmul && call.sizes[0] == 1 &&
                        call.sizes[2] == value.sizes().back();
  const bool isConvolution = call.library == LibraryOp::Convolution && call.sizes == value.sizes();
  // The library is not called for an empty sum.
  const Expr weights = pith::product(product.operand(1).sizes());
  if (!(isLinear || isConvolution) || !weights.isConstant() || weights == 0) return value;
  const std::optional<Val> bias = vectorAlong(value.operand(1), isLinear ? value.rank() - 1 : 1);
  if (!bias || !value.builder->allow("fuse-bias")) return value;
  call.operands.push_back(bias->id);
  return reshape(value.builder->add(call), value.sizes());
}

Val narrowLibraryOperands(Val value, const Target& target) {
  if (value.node().prim != Prim::Library || value.dtype() != DType::F32) return value;
  PrimNode call = value.node();
  const bool multiplies = call.library == LibraryOp::Matmul;
  const DType narrow = dtypeBeforeWidening(value.operand(0));
  const bool isTaken = target.isGpu
                           ? multiplies && (narrow == DType::BF16 || narrow == DType::F16)
                           : target.multipliesBfloat16 && narrow == DType::BF16 &&
                                 (multiplies ? call.sizes[0] == 1 : convolvesWholePairs(value));
  if (!isTaken || dtypeBeforeWidening(value.operand(1)) != narrow ||
      !value.builder->allow("narrow-library-operands"))
    return value;
  for (const size_t i : {0, 1}) call.operands[i] = beforeWidening(value.operand(i)).id;
  return value.builder->add(call);
}

}  // namespace pith::compiler
