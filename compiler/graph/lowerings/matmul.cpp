#include "compiler/graph/lowerings/families.h"
#include "core/ops/promotion.h"

namespace pith {
namespace {

// [batch, m, k] by [batch, k, n].
Val batchedProduct(Val left, Val right) {
  left = convert(left, arithmeticDtype(left.dtype()));
  right = convert(right, left.dtype());
  const Sizes sizes = {left.size(0), left.size(1), right.size(2)};
  // With so short a sum, loops that fuse with their neighbours beat a call.
  const bool isShort = left.size(2).isConstant() && left.size(2).hint() <= 4;
  if (isFloat(left.dtype()) && !(isShort && left.builder->allow("inline-short-matmul")))
    return library(LibraryOp::Matmul, left, right, sizes);

  const Sizes domain = {sizes[0], sizes[1], sizes[2], left.size(2)};
  const Sizes at = coordinates(domain);
  return reduce(
      reindex(left, domain, {at[0], at[1], at[3]}) * reindex(right, domain, {at[0], at[3], at[2]}),
      Fn::Add, {3});
}

Val matrixProduct(Val left, Val right) {
  const Val product = batchedProduct(reshape(left, {1, left.size(0), left.size(1)}),
                                     reshape(right, {1, right.size(0), right.size(1)}));
  return reshape(product, {left.size(0), right.size(1)});
}

// With a beta of 0, even a NaN in `self` is ignored.
Val scaleAndAdd(const Call& call, Val product) {
  const Val scaled = product * call.operand("alpha", product.dtype());
  if (!call.scalar("beta").truth()) return scaled;
  return scaled + call.operand("self", product.dtype()) * call.operand("beta", product.dtype());
}

}  // namespace

std::vector<LoweringDef> matmulLowerings() {
  return {
      {{"aten.mm.default"},
       [](Call& call) { return matrixProduct(call.tensor("self"), call.tensor("mat2")); }},
      {{"aten.bmm.default"},
       [](Call& call) { return batchedProduct(call.tensor("self"), call.tensor("mat2")); }},
      {{"aten.addmm.default"},
       [](Call& call) {
         return scaleAndAdd(call, matrixProduct(call.tensor("mat1"), call.tensor("mat2")));
       }},
      {{"aten.baddbmm.default"},
       [](Call& call) {
         return scaleAndAdd(call, batchedProduct(call.tensor("batch1"), call.tensor("batch2")));
       }},
  };
}

}  // namespace pith
