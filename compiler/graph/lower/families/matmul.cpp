#include <cmath>

#include "compiler/graph/lower/families/families.h"
#include "compiler/graph/lower/families/terms.h"
#include "core/ops/infer/infer.h"
#include "core/ops/infer/promotion.h"

namespace pith::compiler {
namespace {

constexpr int64_t kShortSum = 4;

// Loops, which fuse with their neighbours, beat a call on a short sum, and on a stack of vectors or
// of small matrices.
bool suitsLoops(const Sizes& result, const Expr& length) {
  constexpr int64_t kSmallProduct = 1 << 13;
  constexpr int64_t kLongestVector = 1 << 10;
  if (length.isConstant() && length.hint() <= kShortSum) return true;
  const int64_t rows = result[1].hint();
  const int64_t columns = result[2].hint();
  return result[0].hint() > 1 && length.hint() <= kLongestVector &&
         (rows == 1 || rows * std::max<int64_t>(columns, 16) * length.hint() <= kSmallProduct);
}

// [batch, m, k] by [batch, k, n].
Val batchedProduct(Val left, Val right) {
  left = convert(left, arithmeticDtype(left.dtype()));
  right = convert(right, left.dtype());
  const Sizes sizes = {left.size(0), left.size(1), right.size(2)};
  if (isFloat(left.dtype()) &&
      !(suitsLoops(sizes, left.size(2)) && left.builder->allow("inline-short-matmul")))
    return library(LibraryOp::Matmul, left, right, sizes);
  // A concatenation has a row-major buffer, whose rows every row of the result then reads as
  // vectors.
  if (sizes[1].hint() > 2 && left.size(2).hint() > kShortSum) right = concat({right}, 0);

  const Sizes domain = {sizes[0], sizes[1], sizes[2], left.size(2)};
  const Sizes at = coordinates(domain);
  return reduce(
      reindex(left, domain, {at[0], at[1], at[3]}) * reindex(right, domain, {at[0], at[3], at[2]}),
      Fn::Add, {3});
}

// With a beta of 0, even a NaN in `self` is ignored.
Val scaleAndAdd(const Call& call, Val product) {
  const Val scaled = product * call.operand("alpha", product.dtype());
  if (!call.scalar("beta").truth()) return scaled;
  return scaled + call.operand("self", product.dtype()) * call.operand("beta", product.dtype());
}

// A vector counts as one row on the left, and as one column on the right.
Val anyProduct(const Call& call, Val left, Val right) {
  return reshape(matrixProduct(left.rank() == 1 ? insertAxis(left, 0) : left,
                               right.rank() == 1 ? insertAxis(right, 1) : right),
                 call.result().sizes);
}

Lowering productOf(std::string_view left, std::string_view right) {
  return [=](Call& call) {
    const Val result = anyProduct(call, working(call, left), working(call, right));
    return call.has("alpha") ? scaleAndAdd(call, result) : result;
  };
}

Lowered linear(Call& call) {
  const Val result = anyProduct(call, call.tensor("input"), transposed(call.tensor("weight")));
  return call.has("bias") ? result + working(call, "bias") : result;
}

Lowered scaledProduct(Call& call) {
  const DType dtype = call.tensorType("scale_a").dtype;
  const Val result = matrixProduct(call.operand("self", dtype), call.operand("mat2", dtype)) *
                     call.tensor("scale_a") * call.tensor("scale_b");
  return call.has("bias") ? result + call.operand("bias", dtype) : result;
}

// Each group is multiplied in full, with what lies outside it masked.
Lowered groupedProduct(Call& call) {
  const Val left = working(call, "self");
  const Val right = working(call, "mat2");
  if (!call.has("offs")) return matrixProduct(left, right);
  const Val ends =
      reshape(call.operand("offs", DType::I64), {call.tensorType("offs").count(), 1, 1});
  const Expr group = coordinate(0, ends.size(0));
  const Val starts = gather(ends, ends.sizes(), {{group - 1, 0, 0}, {group - 1}}, {});
  const auto masked = [&](Val value, int64_t back) {
    const Val at = coordinateAlong(value, value.rank() - back);
    return select((at >= starts) & (at < ends), value, 0);
  };
  if (left.rank() == right.rank()) return matrixProduct(masked(left, 1), masked(right, 2));
  return reduce(masked(matrixProduct(left, right), left.rank() == 2 ? 2 : 1), Fn::Add, {0});
}

Val distances(const Call& call, Val a, Val b) {
  const Val differences = insertAxis(a, a.rank() - 1) - insertAxis(b, b.rank() - 2);
  const double p = call.scalar("p").real();
  const Val norms = vectorNorm(differences, p, {differences.rank() - 1});
  // The largest of no differences is 0.
  return std::isinf(p) ? max(norms, 0) : norms;
}

Lowered distancesWithin(Call& call) {
  const Val rows = working(call, "self");
  const Val all = distances(call, rows, rows);
  const Sizes at = coordinates(all.sizes());
  const Val i = coordinateAlong(all, 0);
  // The pairs above the diagonal, row by row.
  const Val place = i * (numberLike(i, rows.size(0) * 2 - 3) - i) / 2 + coordinateAlong(all, 1) - 1;
  const Expr count = call.result().count();
  return scatter(call.builder().constant(all.dtype(), 0, {count}), all,
                 {{indirect(0, count)}, {at[1] - at[0] - 1}, {count}},
                 {select(i < coordinateAlong(all, 1), place, 0)});
}

}  // namespace

Val matrixProduct(Val left, Val right) {
  const Sizes a = left.sizes();
  const Sizes b = right.sizes();
  // The shape rule has recorded what this relies on.
  Constraints recorded;
  Sizes sizes = broadcastSizes({a.begin(), a.end() - 2}, {b.begin(), b.end() - 2}, recorded);
  // Matrices that all meet the same one are the rows of a taller matrix.
  if (a.size() > 2 && b.size() == 2 && left.builder->allow("fold-batch-into-rows")) {
    sizes.insert(sizes.end(), {a.end()[-2], b.back()});
    return reshape(
        matrixProduct(reshape(left, {product({a.begin(), a.end() - 1}), a.back()}), right), sizes);
  }
  const auto asStack = [&](Val matrices) {
    const Sizes own = matrices.sizes();
    Sizes whole = sizes;
    whole.insert(whole.end(), own.end() - 2, own.end());
    const Val spread = broadcast(matrices, whole);
    return sizes.size() == 1 ? spread
                             : reshape(spread, {product(sizes), own.end()[-2], own.back()});
  };
  const Val stack = batchedProduct(asStack(left), asStack(right));
  sizes.insert(sizes.end(), {a.end()[-2], b.back()});
  return reshape(stack, sizes);
}

std::vector<LoweringDef> matmulLowerings() {
  return {
      {{"aten.mm", "aten.bmm", "aten._int_mm"}, productOf("self", "mat2")},
      {{"aten.matmul"}, productOf("self", "other")},
      {{"aten.mv"}, productOf("self", "vec")},
      {{"aten.dot"}, productOf("self", "tensor")},
      {{"aten.addmm"}, productOf("mat1", "mat2")},
      {{"aten.baddbmm"}, productOf("batch1", "batch2")},
      {{"aten.addmv"}, productOf("mat", "vec")},
      {{"aten.linear"}, linear},
      {{"aten._scaled_mm"}, scaledProduct},
      {{"aten._grouped_mm"}, groupedProduct},
      {{"aten._cdist_forward"},
       [](Call& call) {
         return reshape(distances(call, working(call, "x1"), working(call, "x2")),
                        call.result().sizes);
       }},
      {{"aten._pdist_forward"}, distancesWithin},
  };
}

}  // namespace pith::compiler
