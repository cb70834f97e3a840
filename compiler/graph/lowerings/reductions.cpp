#include <numeric>

#include "compiler/graph/lowerings/families.h"
#include "core/ops/promotion.h"

namespace pith {
namespace {

// No axes given means all of them.
std::vector<int64_t> reducedAxes(const Call& call) {
  const int64_t rank = call.tensorType("self").rank();
  if (rank > 0 && call.has("dim") && !call.sizes("dim").empty()) return call.axes("dim", rank);
  std::vector<int64_t> all(rank);
  std::iota(all.begin(), all.end(), 0);
  return all;
}

Val reducedCount(const Call& call, DType dtype) {
  Expr count = 1;
  for (const int64_t axis : reducedAxes(call)) count = count * call.tensorType("self").dim(axis);
  return convert(call.builder().index({}, count), dtype);
}

Val reduceSelf(const Call& call, Fn combine) {
  const DType dtype = call.result().dtype;
  return reduce(convert(call.operand("self", dtype), arithmeticDtype(dtype)), combine,
                reducedAxes(call), call.flag("keepdim"));
}

Lowering reduction(Fn combine) {
  return [=](Call& call) { return reduceSelf(call, combine); };
}

Lowered mean(Call& call) {
  const Val sum = reduceSelf(call, Fn::Add);
  return sum / reducedCount(call, sum.dtype());
}

// In two passes, since the difference of two large sums would lose the variance.
Lowered varianceAndMean(Call& call) {
  const DType dtype = arithmeticDtype(call.tensorType("self").dtype);
  const Val self = call.operand("self", dtype);
  const std::vector<int64_t> axes = reducedAxes(call);
  const Val count = reducedCount(call, dtype);
  const Val average = reduce(self, Fn::Add, axes, true) / count;
  const Val deviation = self - average;
  const Val squares = reduce(deviation * deviation, Fn::Add, axes, call.flag("keepdim"));
  const Val correction =
      call.has("correction") ? call.operand("correction", dtype) : constantLike(count, 1);
  const Val freedom = apply(Fn::Max, {count - correction, constantLike(count, 0)});
  return std::vector<Lowered>{squares / freedom, reshape(average, squares.sizes())};
}

}  // namespace

std::vector<LoweringDef> reductionLowerings() {
  return {
      {{"aten.sum.default", "aten.sum.dim_IntList"}, reduction(Fn::Add)},
      {{"aten.prod.default", "aten.prod.dim_int"}, reduction(Fn::Mul)},
      {{"aten.amax.default", "aten.max.default"}, reduction(Fn::Max)},
      {{"aten.amin.default", "aten.min.default"}, reduction(Fn::Min)},
      {{"aten.mean.default", "aten.mean.dim"}, mean},
      {{"aten.var_mean.correction"}, varianceAndMean},
      {{"aten.var.correction"}, [](Call& call) { return varianceAndMean(call).items[0]; }},
  };
}

}  // namespace pith
