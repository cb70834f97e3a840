

#include "compiler/graph/lower/families/families.h"
#include "compiler/graph/lower/families/terms.h"
#include "core/ops/infer/promotion.h"

namespace pith::compiler {
namespace {

// No axes given means all of them.
std::vector<int64_t> reducedAxes(const Call& call) {
  const int64_t rank = call.tensorType("self").rank();
  if (rank > 0 && call.has("dim") && !call.sizes("dim").empty()) return call.axes("dim", rank);
  return axisRange(0, rank);
}

// For a value that still has the reduced axes.
Val asResult(const Call& call, Val value) {
  const Type& type = call.resultType();
  return reshape(value, (type.isList() ? type.items()[0] : type).tensor().sizes);
}

Val reduceTo(const Call& call, Val value, Fn combine) {
  return reduce(value, combine, reducedAxes(call), call.flag("keepdim"));
}

Val reducedCount(const Call& call, Val like) {
  Expr count = 1;
  for (const int64_t axis : reducedAxes(call)) count = count * call.tensorType("self").dim(axis);
  return numberLike(like, count);
}

Val selfAsResult(const Call& call) { return widen(call.operand("self", call.result().dtype)); }

Lowering reduction(Fn combine) {
  return [=](Call& call) { return reduceTo(call, selfAsResult(call), combine); };
}

// Loops join only real numbers, so a complex product is the end of a running one.
Lowered productOf(Call& call) {
  Val value = selfAsResult(call);
  if (!isComplex(value.dtype())) return reduceTo(call, value, Fn::Mul);
  if (call.constraints().equal(product(value.sizes()), 0))
    return call.builder().constant(value.dtype(), 1);
  for (const int64_t axis : reducedAxes(call))
    value = slice(scan(call.constraints(), value, axis, [](Val a, Val b) { return a * b; }), axis,
                  value.size(axis) - 1, 1);
  return asResult(call, value);
}

Lowered meanOf(Call& call) {
  const Val total = reduceTo(call, working(call, "self"), Fn::Add);
  return total / reducedCount(call, total);
}

Lowered sumOfNumbers(Call& call) {
  const Val self = selfAsResult(call);
  return reduceTo(call, select(isNan(self), 0, self), Fn::Add);
}

// Here an empty list of axes means none.
Lowering quantifier(Fn combine) {
  return [=](Call& call) {
    const Val flags = call.operand("self", DType::Bool);
    return call.has("dim") && call.sizes("dim").empty() ? flags : reduceTo(call, flags, combine);
  };
}

// The first extremum, where a NaN counts as one.
std::vector<Lowered> extremumAndPlace(const Call& call, Fn combine) {
  const Val self = widen(call.tensor("self"));
  const std::vector<int64_t> axes = reducedAxes(call);
  const Val best = reduce(self, combine, axes, true);
  const Val place =
      axes.size() == 1 ? coordinateAlong(self, axes[0]) : positions(call.builder(), self.sizes());
  return {asResult(call, best),
          reduceTo(call, select(equal(self, best) | isNan(self), place, INT64_MAX), Fn::Min)};
}

Lowered bothExtrema(Call& call) {
  const Val self = working(call, "self");
  return std::vector<Lowered>{reduceTo(call, self, Fn::Min), reduceTo(call, self, Fn::Max)};
}

enum class Spread : uint8_t { Variance, Deviation };

// In two passes, since the difference of two large sums would lose the variance.
Lowering spreadAndMean(Spread spread) {
  return [=](Call& call) -> Lowered {
    const Val self = widen(call.tensor("self"));
    const Val average = mean(self, reducedAxes(call));
    const Val distance = isComplex(self.dtype()) ? realPart(abs(self - average)) : self - average;
    const Val squares = reduceTo(call, distance * distance, Fn::Add);
    const Val count = reducedCount(call, squares);
    const Val correction = call.has("correction") ? call.operand("correction", count.dtype())
                                                  : constantLike(count, !call.has("unbiased") ||
                                                                            call.flag("unbiased"));
    Val result = squares / max(count - correction, 0);
    if (spread == Spread::Deviation) result = sqrt(result);
    if (call.resultType().isTensor()) return result;
    return std::vector<Lowered>{result, asResult(call, average)};
  };
}

Lowered norm(Call& call) {
  const DType dtype = arithmeticDtype(promote(call.tensorType("self").dtype, call.result().dtype));
  return asResult(
      call, vectorNorm(call.operand("self", dtype), call.scalar("ord").real(), reducedAxes(call)));
}

}  // namespace

std::vector<LoweringDef> reductionLowerings() {
  return {
      {{"aten.sum"}, reduction(Fn::Add)},
      {{"aten.nansum"}, sumOfNumbers},
      {{"aten.prod"}, productOf},
      {{"aten.amax", "aten.max.default"}, reduction(Fn::Max)},
      {{"aten.amin", "aten.min.default"}, reduction(Fn::Min)},
      {{"aten.aminmax"}, bothExtrema},
      {{"aten.max.dim"}, [](Call& call) { return extremumAndPlace(call, Fn::Max); }},
      {{"aten.min.dim"}, [](Call& call) { return extremumAndPlace(call, Fn::Min); }},
      {{"aten.argmax"}, [](Call& call) { return extremumAndPlace(call, Fn::Max)[1]; }},
      {{"aten.argmin"}, [](Call& call) { return extremumAndPlace(call, Fn::Min)[1]; }},
      {{"aten.any"}, quantifier(Fn::Max)},
      {{"aten.all"}, quantifier(Fn::Min)},
      {{"aten.count_nonzero"},
       [](Call& call) {
         return reduceTo(call, convert(call.operand("self", DType::Bool), DType::I64), Fn::Add);
       }},
      {{"aten.mean"}, meanOf},
      {{"aten.var", "aten.var_mean"}, spreadAndMean(Spread::Variance)},
      {{"aten.std", "aten.std_mean"}, spreadAndMean(Spread::Deviation)},
      {{"aten.logsumexp"},
       [](Call& call) {
         return asResult(call, logSumExp(working(call, "self"), reducedAxes(call)));
       }},
      {{"aten.linalg_vector_norm"}, norm},
  };
}

}  // namespace pith::compiler
