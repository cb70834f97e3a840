#pragma once

// Shorthand that the lowerings share. A number beside a tensor takes the tensor's dtype.

#include <functional>
#include <vector>

#include "compiler/graph/lower/lowering.h"

namespace pith::compiler {

inline Val operator+(Val a, Scalar b) { return a + constantLike(a, b); }
inline Val operator-(Val a, Scalar b) { return a - constantLike(a, b); }
inline Val operator*(Val a, Scalar b) { return a * constantLike(a, b); }
inline Val operator/(Val a, Scalar b) { return a / constantLike(a, b); }
inline Val operator-(Scalar a, Val b) { return constantLike(b, a) - b; }
inline Val operator/(Scalar a, Val b) { return constantLike(b, a) / b; }

inline Val operator<(Val a, Val b) { return apply(Fn::Less, {a, b}); }
inline Val operator<=(Val a, Val b) { return apply(Fn::LessEqual, {a, b}); }
inline Val operator>(Val a, Val b) { return b < a; }
inline Val operator>=(Val a, Val b) { return b <= a; }
inline Val operator<(Val a, Scalar b) { return a < constantLike(a, b); }
inline Val operator<=(Val a, Scalar b) { return a <= constantLike(a, b); }
inline Val operator>(Val a, Scalar b) { return a > constantLike(a, b); }
inline Val operator>=(Val a, Scalar b) { return a >= constantLike(a, b); }
inline Val equal(Val a, Val b) { return apply(Fn::Equal, {a, b}); }
inline Val equal(Val a, Scalar b) { return equal(a, constantLike(a, b)); }
inline Val isNan(Val x) { return apply(Fn::NotEqual, {x, x}); }

inline Val operator&(Val a, Val b) { return apply(Fn::And, {a, b}); }
inline Val operator|(Val a, Val b) { return apply(Fn::Or, {a, b}); }
inline Val operator^(Val a, Val b) { return apply(Fn::Xor, {a, b}); }
inline Val operator~(Val a) { return apply(Fn::Not, {a}); }
inline Val select(Val condition, Val a, Scalar b) {
  return select(condition, a, constantLike(a, b));
}
inline Val select(Val condition, Scalar a, Val b) {
  return select(condition, constantLike(b, a), b);
}

inline Val max(Val a, Val b) { return apply(Fn::Max, {a, b}); }
inline Val min(Val a, Val b) { return apply(Fn::Min, {a, b}); }
inline Val max(Val a, Scalar b) { return max(a, constantLike(a, b)); }
inline Val min(Val a, Scalar b) { return min(a, constantLike(a, b)); }
inline Val abs(Val x) { return apply(Fn::Abs, {x}); }
inline Val exp(Val x) { return apply(Fn::Exp, {x}); }
inline Val log(Val x) { return apply(Fn::Log, {x}); }
inline Val sqrt(Val x) { return apply(Fn::Sqrt, {x}); }
inline Val floor(Val x) { return apply(Fn::Floor, {x}); }
inline Val sigmoid(Val x) { return 1 / (exp(-x) + 1); }
Val isInfinite(Val x);
// As Python's // has it.
Val flooredQuotient(Val a, Val b);
Val logAddExp(Val a, Val b);

// In float32 if it is a narrower float.
Val widen(Val value);
// An operand in the dtype that the call's first result is computed in.
Val working(const Call& call, std::string_view name);
// The same, or `fallback` where the call has no such operand.
Val workingOr(const Call& call, std::string_view name, const Scalar& fallback);
// `fn` of `self` and `other`, in that dtype.
Lowering binary(Fn fn);
// The axis of `self` that `dim` names.
int64_t axisOf(const Call& call);
// A size as a number of the dtype of `like`.
Val numberLike(Val like, const Expr& size);
// Each element's coordinate along one axis of `like`, as int64.
Val coordinateAlong(Val like, int64_t axis);
// Each element's row-major position.
Val positions(Builder& builder, const Sizes& sizes);

Val flatten(Val value);
// A tensor of rank 0 as a vector, and any other as it is.
Val withAnAxis(Val value);
Val insertAxis(Val value, int64_t axis);
Val moveAxis(Val value, int64_t from, int64_t to);
Val transposed(Val matrices);
// Any tensor as a matrix of one column.
Val column(Val vector);
// A vector as a tensor of `rank` that varies only along `axis`.
Val alongAxis(Val vector, int64_t axis, int64_t rank);

// The map that replaces the coordinate along `axis` by an index tensor's element.
IndexMap alongIndex(const Sizes& domain, int64_t axis, const Expr& extent);
// `index` has the rank of `source`, and is broadcast to the result.
Val takeAlong(Val source, int64_t axis, Val index);
// `index` counts in row-major order.
Val takeFlat(Val source, Val index);
// `index` has the rank of `values`, and is broadcast to them.
Val putAlong(Val base, int64_t axis, Val index, Val values, std::optional<Fn> combine);
// Counts a negative index from the end.
Val wrapNegative(Val index, const Expr& size);

Val sum(Val value, const std::vector<int64_t>& axes);   // Keeps the axes.
Val mean(Val value, const std::vector<int64_t>& axes);  // Keeps the axes.
Val logSumExp(Val value, const std::vector<int64_t>& axes);
Val vectorNorm(Val value, double order, const std::vector<int64_t>& axes);
// Joins each element with all before it along `axis`, by doubling the reach at each step. Unlike
// running(), it takes any formula, but guards a symbolic length to a power of two.
Val scan(Constraints& constraints, Val value, int64_t axis,
         const std::function<Val(Val, Val)>& join);

// For each place along the last axis, which element a stable sort would put there.
Val sortingOrder(Val value, Fn first);

// Over the last two axes. The others are broadcast.
Val matrixProduct(Val left, Val right);

// Draws for each of `counters` from the stream `seed`, as core/ops/random_draws.h defines them.
Val unitDraws(Val seed, Val counters);
Val streamOf(const Call& call);

}  // namespace pith::compiler
