// Embedding tables, and runs of elements that share a number, as those of a bag do.
#include "compiler/graph/lower/families/families.h"
#include "compiler/graph/lower/families/terms.h"

namespace pith::compiler {
namespace {

Lowered embedding(Call& call) {
  return reshape(takeAlong(call.tensor("weight"), 0, column(call.tensor("indices"))),
                 call.result().sizes);
}

Lowered embeddingGradient(Call& call) {
  const Sizes& sizes = call.result().sizes;
  const Val given = column(call.operand("indices", DType::I64));
  const Val counts = ~equal(given, call.operand("padding_idx", DType::I64));
  const Val rows = select(counts, given, 0);
  Val gradient = reshape(working(call, "grad_output"), {rows.size(0), sizes[1]});
  if (call.flag("scale_grad_by_freq")) {
    const Val none = call.builder().constant(gradient.dtype(), 0, {sizes[0], 1});
    gradient =
        gradient /
        takeAlong(putAlong(none, 0, rows, convert(counts, gradient.dtype()), Fn::Add), 0, rows);
  }
  return putAlong(call.builder().constant(gradient.dtype(), 0, sizes), 0, rows,
                  select(counts, gradient, 0), Fn::Add);
}

// For each of 0 to count - 1, how many of `marks` are at most it.
Val marksPassed(Val marks, const Expr& count) {
  const Val passed = convert(marks, DType::I64) <= positions(*marks.builder, {count, 1});
  return reduce(convert(passed, DType::I64), Fn::Add, {1});
}

enum BagMode : uint8_t { kSum, kMean, kMax };

Lowered embeddingBag(Call& call) {
  Builder& builder = call.builder();
  const Sizes& sizes = call.resultType().items()[0].tensor().sizes;
  const Val rows = column(call.operand("indices", DType::I64));
  const Val numbers = marksPassed(slice(call.tensor("offsets"), 0, 0, sizes[0]), rows.size(0)) - 1;
  const Val bags = column(numbers);
  const Val counts = ~equal(rows, call.operand("padding_idx", DType::I64));
  const Val bagSizes = putAlong(builder.constant(DType::I64, 0, {sizes[0], 1}), 0, bags,
                                convert(counts, DType::I64), Fn::Add);
  Val vectors = takeAlong(working(call, "weight"), 0, rows);
  if (call.has("per_sample_weights"))
    vectors = vectors * column(working(call, "per_sample_weights"));
  const auto joined = [&](Val values, Val wanted, Fn combine) {
    const Scalar none = identityOf(combine, values.dtype());
    return putAlong(builder.constant(values.dtype(), none, sizes), 0, bags,
                    select(wanted, values, none), combine);
  };

  Val result = joined(vectors, counts, call.integer("mode") == kMax ? Fn::Max : Fn::Add);
  const Val reported =
      call.integer("mode") == kSum ? builder.constant(DType::I64, 0) : flatten(bagSizes);
  Val winners = reported;
  if (call.integer("mode") == kMean) result = result / convert(max(bagSizes, 1), result.dtype());
  if (call.integer("mode") == kMax) {
    const Val first = joined(coordinateAlong(vectors, 0),
                             counts & equal(vectors, takeAlong(result, 0, bags)), Fn::Min);
    winners =
        select(bagSizes > 0, takeFlat(rows, min(first, numberLike(first, rows.size(0) - 1))), 0);
    result = select(bagSizes > 0, result, 0);
  }
  return std::vector<Lowered>{result, numbers, reported, winners};
}

Lowered embeddingBagGradient(Call& call) {
  const Val gradient = working(call, "grad");
  const Val zeros = call.builder().constant(gradient.dtype(), 0, call.result().sizes);
  const Val bagSizes = column(call.operand("bag_size", DType::I64));
  if (call.integer("mode") == kMax) {
    const Val isFilled = ~equal(bagSizes, 0);
    return putAlong(zeros, 0, select(isFilled, call.operand("maximum_indices", DType::I64), 0),
                    select(isFilled, gradient, 0), Fn::Add);
  }
  const Val rows = column(call.operand("indices", DType::I64));
  const Val bags = column(call.constraints().equal(call.tensorType("offset2bag").count(), 0)
                              ? marksPassed(call.tensor("offsets"), rows.size(0)) - 1
                              : call.operand("offset2bag", DType::I64));
  Val shares = takeAlong(gradient, 0, bags);
  if (call.has("per_sample_weights")) shares = shares * column(working(call, "per_sample_weights"));
  if (call.integer("mode") == kMean) {
    const Val counts = takeAlong(bagSizes, 0, bags);
    shares = shares / convert(select(equal(counts, 0), 1, counts), shares.dtype());
  }
  const Val isPadding = equal(rows, call.operand("padding_idx", DType::I64));
  return putAlong(zeros, 0, rows, select(isPadding, 0, shares), Fn::Add);
}

}  // namespace

std::vector<LoweringDef> embeddingLowerings() {
  return {
      {{"aten.embedding"}, embedding},
      {{"aten.embedding_dense_backward"}, embeddingGradient},
      {{"aten._embedding_bag", "aten._embedding_bag_forward_only"}, embeddingBag},
      {{"aten._embedding_bag_backward"}, embeddingBagGradient},
      {{"aten.repeat_interleave.Tensor"},
       [](Call& call) {
         return marksPassed(running(call.tensor("repeats"), Fn::Add, 0), call.result().dim(0));
       }},
  };
}

}  // namespace pith::compiler
