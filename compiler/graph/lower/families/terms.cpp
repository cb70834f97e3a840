#include "compiler/graph/lower/families/terms.h"

#include <algorithm>
#include <cmath>

#include "core/ops/infer/promotion.h"

namespace pith::compiler {

namespace {

// Signed integers in the order of the values, in which the zeros are equal and NaN is last.
Val sortKeys(Val value) {
  if (!isFloat(value.dtype())) {
    const Val keys = convert(value, DType::I64);
    return value.dtype() == DType::U64 ? keys ^ constantLike(keys, INT64_MIN) : keys;
  }
  const Val size = bitcast(abs(convert(value, DType::F64)), DType::I64);
  return select(isNan(value), INT64_MAX, select(value < 0, -size, size));
}

}  // namespace

Val isInfinite(Val x) {
  if (isComplex(x.dtype())) return isInfinite(realPart(x)) | isInfinite(imaginaryPart(x));
  return isFloat(x.dtype()) ? equal(abs(x), HUGE_VAL)
                            : x.builder->constant(DType::Bool, false, x.sizes());
}

Val flooredQuotient(Val a, Val b) {
  const Val rest = apply(Fn::Rem, {a, b});
  const Val below = convert(~equal(rest, 0) & ((rest < 0) ^ (b < 0)), a.dtype());
  if (!isFloat(a.dtype())) return a / b - below;
  const Val quotient = apply(Fn::Round, {(a - rest) / b}) - below;
  // A zero has the sign of the true quotient.
  return select(equal(b, 0), a / b, select(equal(quotient, 0), a / b * 0, quotient));
}

Val logAddExp(Val a, Val b) {
  if (isComplex(a.dtype())) {
    const Val swaps = realPart(a) < realPart(b);
    return select(swaps, b, a) + apply(Fn::Log1p, {exp(select(swaps, a - b, b - a))});
  }
  const Val joined = max(a, b) + apply(Fn::Log1p, {exp(-abs(a - b))});
  return select(equal(a, b) & isInfinite(a), a, joined);
}

Val widen(Val value) { return convert(value, arithmeticDtype(value.dtype())); }

Val working(const Call& call, std::string_view name) {
  const Type& result = call.resultType();
  const std::vector<Type> results = result.isList() ? result.items() : std::vector{result};
  const auto first = std::ranges::find_if(results, &Type::isTensor);
  // A backward op may be asked for no gradient at all.
  return call.operand(name,
                      first == results.end() ? DType::F32 : arithmeticDtype(first->tensor().dtype));
}

Val workingOr(const Call& call, std::string_view name, const Scalar& fallback) {
  if (call.has(name)) return working(call, name);
  return call.builder().constant(arithmeticDtype(call.result().dtype), fallback);
}

Lowering binary(Fn fn) {
  return [=](Call& call) { return apply(fn, {working(call, "self"), working(call, "other")}); };
}

int64_t axisOf(const Call& call) { return call.axis("dim", call.tensorType("self").rank()); }

Val numberLike(Val like, const Expr& size) {
  return convert(like.builder->index({}, size), like.dtype());
}

Val coordinateAlong(Val like, int64_t axis) {
  return like.builder->index(like.sizes(), coordinate(axis, like.size(axis)));
}

Val positions(Builder& builder, const Sizes& sizes) {
  return builder.index(sizes, offsetOf({DType::I64, sizes}, coordinates(sizes)));
}

Val flatten(Val value) { return reshape(value, {product(value.sizes())}); }

Val withAnAxis(Val value) { return value.rank() == 0 ? flatten(value) : value; }

Val insertAxis(Val value, int64_t axis) {
  Sizes sizes = value.sizes();
  sizes.insert(sizes.begin() + axis, 1);
  Sizes targets = coordinates(sizes);
  targets.erase(targets.begin() + axis);
  return reindex(value, sizes, targets);
}

Val moveAxis(Val value, int64_t from, int64_t to) {
  std::vector<int64_t> axes = axisRange(0, value.rank());
  axes.erase(axes.begin() + from);
  axes.insert(axes.begin() + to, from);
  return permute(value, axes);
}

Val transposed(Val matrices) {
  return moveAxis(matrices, matrices.rank() - 1, matrices.rank() - 2);
}

Val column(Val vector) { return insertAxis(flatten(vector), 1); }

Val alongAxis(Val vector, int64_t axis, int64_t rank) {
  Sizes sizes(rank, 1);
  sizes[axis] = product(vector.sizes());
  return reshape(vector, sizes);
}

IndexMap alongIndex(const Sizes& domain, int64_t axis, const Expr& extent) {
  IndexMap map{coordinates(domain), {}, {extent}};
  map.targets[axis] = indirect(0, extent);
  return map;
}

Val takeAlong(Val source, int64_t axis, Val index) {
  Sizes sizes = source.sizes();
  sizes[axis] = index.size(axis);
  return gather(source, sizes, alongIndex(sizes, axis, source.size(axis)), {index});
}

Val takeFlat(Val source, Val index) {
  const Expr count = product(source.sizes());
  return gather(flatten(source), index.sizes(), {{indirect(0, count)}, {}, {count}}, {index});
}

Val putAlong(Val base, int64_t axis, Val index, Val values, std::optional<Fn> combine) {
  return scatter(base, values, alongIndex(values.sizes(), axis, base.size(axis)), {index}, combine);
}

Val wrapNegative(Val index, const Expr& size) {
  index = convert(index, DType::I64);
  return select(index < 0, index + numberLike(index, size), index);
}

Val sum(Val value, const std::vector<int64_t>& axes) { return reduce(value, Fn::Add, axes, true); }

Val mean(Val value, const std::vector<int64_t>& axes) {
  Expr count = 1;
  for (const int64_t axis : axes) count = count * value.size(axis);
  return sum(value, axes) / numberLike(value, count);
}

Val logSumExp(Val value, const std::vector<int64_t>& axes) {
  const Val top = reduce(realPart(value), Fn::Max, axes, true);
  const Val shift = convert(select(isInfinite(top), 0, top), value.dtype());
  return log(sum(exp(value - shift), axes)) + shift;
}

Val vectorNorm(Val value, double order, const std::vector<int64_t>& axes) {
  const Val size = convert(abs(value), realDtype(value.dtype()));
  if (std::isinf(order)) return reduce(size, order > 0 ? Fn::Max : Fn::Min, axes, true);
  if (order == 0) return sum(convert(~equal(size, 0), size.dtype()), axes);
  if (order == 1) return sum(size, axes);
  if (order == 2) return sqrt(sum(size * size, axes));
  const Val total = sum(apply(Fn::Pow, {size, constantLike(size, order)}), axes);
  return apply(Fn::Pow, {total, constantLike(total, 1 / order)});
}

Val scan(Constraints& constraints, Val value, int64_t axis,
         const std::function<Val(Val, Val)>& join) {
  for (int64_t reach = 1; constraints.less(reach, value.size(axis)); reach *= 2) {
    Sizes earlier = coordinates(value.sizes());
    earlier[axis] = earlier[axis] - reach;
    const Val before = gather(value, value.sizes(), {earlier, {earlier[axis]}}, {});
    value = select(coordinateAlong(value, axis) < reach, value, join(before, value));
  }
  return value;
}

Val sortingOrder(Val value, Fn first) {
  constexpr int64_t kLongestToCount = 32;
  const int64_t last = value.rank() - 1;
  const Expr length = value.size(last);
  if (!length.isConstant() || length.hint() > kLongestToCount ||
      !value.builder->allow("sort-by-counting")) {
    const Val keys = first == Fn::Min ? sortKeys(value) : ~sortKeys(value);
    return library(LibraryOp::SortingOrder, keys, keys, keys.sizes());
  }
  // An element's place is the number of those that come before it.
  const Val mine = insertAxis(value, last + 1);
  const Val other = insertAxis(value, last);
  const auto isBelow = [](Val a, Val b) { return (a < b) | (isNan(b) & ~isNan(a)); };
  const Val ahead = first == Fn::Min ? isBelow(other, mine) : isBelow(mine, other);
  const Val behind = first == Fn::Min ? isBelow(mine, other) : isBelow(other, mine);
  const Val earlier = coordinateAlong(ahead, last + 1) < coordinateAlong(ahead, last);
  const Val places = reduce(convert(ahead | (earlier & ~behind), DType::I64), Fn::Add, {last + 1});
  return putAlong(constantLike(places, 0), last, places, coordinateAlong(value, last),
                  std::nullopt);
}

}  // namespace pith::compiler
