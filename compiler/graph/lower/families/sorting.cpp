// Scans, sorts and searches.
#include "compiler/graph/lower/families/families.h"
#include "compiler/graph/lower/families/terms.h"
#include "core/ops/infer/promotion.h"

namespace pith::compiler {
namespace {

// With no `combine`, it is a logarithm of a sum of powers.
Lowering cumulative(std::optional<Fn> combine) {
  return [=](Call& call) {
    const Val self = withAnAxis(widen(call.operand("self", call.result().dtype)));
    if (combine && (combine == Fn::Add || !isComplex(self.dtype())))
      return reshape(running(self, *combine, axisOf(call)), call.result().sizes);
    const auto join = [=](Val a, Val b) {
      return combine ? apply(*combine, {a, b}) : logAddExp(a, b);
    };
    return reshape(scan(call.constraints(), self, axisOf(call), join), call.result().sizes);
  };
}

Lowered valuesAndPlaces(const Call& call, Val values, Val places) {
  const Sizes& sizes = call.resultType().items()[0].tensor().sizes;
  return std::vector<Lowered>{reshape(values, sizes), reshape(places, sizes)};
}

Lowering runningExtremum(Fn fn) {
  return [=](Call& call) {
    const int64_t axis = axisOf(call);
    const Val self = withAnAxis(working(call, "self"));
    const Val best = running(self, fn, axis);
    const Val leads = select(equal(self, best) | isNan(self), coordinateAlong(self, axis), 0);
    return valuesAndPlaces(call, best, running(leads, Fn::Max, axis));
  };
}

// The elements from place `start` of the sorted order.
Lowered sorted(const Call& call, Fn first, const Expr& start, const std::optional<Expr>& count) {
  const int64_t axis = axisOf(call);
  const Val self = withAnAxis(widen(call.tensor("self")));
  const int64_t last = self.rank() - 1;
  const Val order = moveAxis(sortingOrder(moveAxis(self, axis, last), first), last, axis);
  const Val places = slice(order, axis, start, count.value_or(self.size(axis)));
  if (call.resultType().isTensor()) return reshape(places, call.result().sizes);
  return valuesAndPlaces(call, takeAlong(self, axis, places), places);
}

enum class Nans : uint8_t { Win, Ignored };

Lowering median(Nans nans) {
  return [=](Call& call) -> Lowered {
    const Val self = withAnAxis(widen(call.tensor("self")));
    const int64_t last = call.has("dim") ? self.rank() - 1 : 0;
    const Val lanes = call.has("dim") ? moveAxis(self, axisOf(call), last) : flatten(self);
    // NaN sorts last, so the first of them is at the place that counts the numbers.
    const Val numbers = sum(convert(~isNan(lanes), DType::I64), {last});
    const Val length = numberLike(numbers, lanes.size(last));
    const Val rank = nans == Nans::Ignored ? (select(equal(numbers, 0), length, numbers) - 1) / 2
                                           : select(numbers < length, numbers, (length - 1) / 2);
    const Val places = takeAlong(sortingOrder(lanes, Fn::Min), last, rank);
    const Val values = takeAlong(lanes, last, places);
    return call.has("dim") ? valuesAndPlaces(call, values, places) : reshape(values, {});
  };
}

Lowering search(std::string_view name) {
  return [=](Call& call) {
    const DType dtype = commonDtype(call, {name, "self"});
    Val sequence = widen(call.operand(name, dtype));
    const int64_t last = sequence.rank() - 1;
    if (call.has("sorter")) sequence = takeAlong(sequence, last, call.tensor("sorter"));
    const Val given = widen(call.operand("self", dtype));
    const Val values = last == 0 ? flatten(given) : given;
    const bool right = call.flag("right") || call.text("side") == "right";
    Val low = call.builder().constant(DType::I64, 0, values.sizes());
    Val high = call.builder().index(values.sizes(), sequence.size(last));
    const Expr length = sequence.size(last);
    const bool isBounded = !length.isConstant() && call.constraints().atMost(length, INT32_MAX);
    for (int64_t left = isBounded ? INT32_MAX : call.constraints().fix(length); left > 0;
         left /= 2) {
      const Val open = low < high;
      const Val middle = select(open, (low + high) / 2, 0);
      const Val probe = takeAlong(sequence, last, middle);
      const Val isPast = right ? probe > values : probe >= values;
      high = select(open & isPast, middle, high);
      low = select(open & ~isPast, middle + 1, low);
    }
    return reshape(low, call.result().sizes);
  };
}

}  // namespace

std::vector<LoweringDef> sortingLowerings() {
  return {
      {{"aten.cumsum"}, cumulative(Fn::Add)},
      {{"aten.cumprod"}, cumulative(Fn::Mul)},
      {{"aten.logcumsumexp"}, cumulative(std::nullopt)},
      {{"aten.cummax"}, runningExtremum(Fn::Max)},
      {{"aten.cummin"}, runningExtremum(Fn::Min)},
      {{"aten.median"}, median(Nans::Win)},
      {{"aten.nanmedian"}, median(Nans::Ignored)},
      {{"aten.sort", "aten.argsort"},
       [](Call& call) {
         return sorted(call, call.flag("descending") ? Fn::Max : Fn::Min, 0, std::nullopt);
       }},
      {{"aten.topk"},
       [](Call& call) {
         return sorted(call, call.flag("largest") ? Fn::Max : Fn::Min, 0, call.size("k"));
       }},
      {{"aten.kthvalue"}, [](Call& call) { return sorted(call, Fn::Min, call.size("k") - 1, 1); }},
      {{"aten.bucketize"}, search("boundaries")},
      {{"aten.searchsorted"}, search("sorted_sequence")},
  };
}

}  // namespace pith::compiler
