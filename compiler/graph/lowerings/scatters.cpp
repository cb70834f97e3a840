// Reading and writing along one axis, embedding tables, and selection by value.
#include "compiler/graph/lowerings/families.h"
#include "compiler/graph/lowerings/terms.h"

namespace pith {
namespace {

int64_t axisOf(const Call& call) { return call.axis("dim", call.tensorType("self").rank()); }

Val sliceIndex(const Call& call) {
  return alongAxis(call.tensor("index"), axisOf(call), withAnAxis(call.tensor("self")).rank());
}

Lowered gatherElements(Call& call) {
  const Val self = withAnAxis(call.tensor("self"));
  const Val index = withAnAxis(call.tensor("index"));
  const IndexMap map = alongIndex(index.sizes(), axisOf(call), self.size(axisOf(call)));
  return reshape(gather(self, index.sizes(), map, {index}), call.result().sizes);
}

std::optional<Fn> combinerOf(const Call& call, std::optional<Fn> fallback) {
  const std::string how = call.text("reduce");
  if (how.empty()) return fallback;
  if (how == "amax" || how == "amin") return how == "amax" ? Fn::Max : Fn::Min;
  return how == "prod" || how == "multiply" ? Fn::Mul : Fn::Add;
}

Val scatterInto(const Call& call, Val index, Val values, std::optional<Fn> combine) {
  const int64_t axis = axisOf(call);
  Val result = withAnAxis(working(call, "self"));
  const bool includesSelf = !call.has("include_self") || call.flag("include_self");
  if (!includesSelf)
    result = putAlong(result, axis, index,
                      constantLike(values, identityOf(*combine, values.dtype())), std::nullopt);
  result = putAlong(result, axis, index, values, combine);
  if (call.text("reduce") == "mean") {
    const Val before = call.builder().constant(DType::I64, includesSelf, result.sizes());
    const Val ones = call.builder().constant(DType::I64, 1, values.sizes());
    const Val counts =
        convert(max(putAlong(before, axis, index, ones, Fn::Add), 1), result.dtype());
    result = isInexact(result.dtype()) ? result / counts : flooredQuotient(result, counts);
  }
  return reshape(result, call.result().sizes);
}

Lowering scatterElements(std::optional<Fn> fallback) {
  return [=](Call& call) {
    const Val index = withAnAxis(call.tensor("index"));
    if (call.constraints().equal(product(index.sizes()), 0)) return call.tensor("self");
    const Val values =
        call.has("src")
            ? reindex(withAnAxis(working(call, "src")), index.sizes(), coordinates(index.sizes()))
            : broadcast(widen(call.operand("value", call.result().dtype)), index.sizes());
    return scatterInto(call, index, values, combinerOf(call, fallback));
  };
}

Lowering scatterSlices(std::optional<Fn> fallback) {
  return [=](Call& call) {
    Val values = withAnAxis(working(call, "source"));
    if (call.has("alpha")) values = values * working(call, "alpha");
    return scatterInto(call, sliceIndex(call), values, combinerOf(call, fallback));
  };
}

Lowered indexFill(Call& call) {
  Sizes sizes = withAnAxis(call.tensor("self")).sizes();
  const Val index = wrapNegative(sliceIndex(call), sizes[axisOf(call)]);
  sizes[axisOf(call)] = index.size(axisOf(call));
  return scatterInto(call, index, broadcast(working(call, "value"), sizes), std::nullopt);
}

Val takeFlat(Val source, Val index) {
  const Expr count = product(source.sizes());
  return gather(flatten(source), index.sizes(), {{indirect(0, count)}, {}, {count}}, {index});
}

Val column(Val vector) { return insertAxis(flatten(vector), 1); }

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

// For each element of a mask, in row-major order, how many before it are true.
Val truesBefore(Val flags) {
  const Val ones = convert(flags, DType::I64);
  return running(ones, Fn::Add, 0) - ones;
}

Lowered nonzeroStatic(Call& call) {
  const Val self = call.operand("self", DType::Bool);
  const Expr size = call.size("size");
  const Val rank = truesBefore(flatten(self));
  // Elements that are false or one too many all go to a spare place at the end.
  const Val spare = numberLike(rank, size);
  const Val places = select(flatten(self), min(rank, spare), spare);
  const Val found = column(slice(putAlong(call.builder().constant(DType::I64, -1, {size + 1}), 0,
                                          places, coordinateAlong(rank, 0), std::nullopt),
                                 0, 0, size));
  const Sizes steps = contiguousStrides(self.sizes());
  std::vector<Val> columns;
  for (int64_t axis = 0; axis < self.rank(); ++axis) {
    const Val along = apply(
        Fn::Rem, {found / numberLike(found, steps[axis]), numberLike(found, self.size(axis))});
    columns.push_back(select(found < 0, working(call, "fill_value"), along));
  }
  return concat(columns, 1);
}

Lowered maskedScatter(Call& call) {
  const Sizes& sizes = call.result().sizes;
  if (call.constraints().equal(call.tensorType("source").count(), 0)) return call.tensor("self");
  const Val mask = flatten(broadcast(call.tensor("mask"), sizes));
  const Val taken = takeFlat(call.tensor("source"), select(mask, truesBefore(mask), 0));
  return select(call.tensor("mask"), reshape(taken, sizes), call.tensor("self"));
}

Lowered maskedScatterGradient(Call& call) {
  const Val gradient = call.tensor("grad_output");
  const Val mask = flatten(broadcast(call.tensor("mask"), gradient.sizes()));
  const Expr count = call.result().count();
  const Val rank = truesBefore(mask);
  const Val placed =
      putAlong(call.builder().constant(gradient.dtype(), 0, {count + 1}), 0,
               select(mask, rank, numberLike(rank, count)), flatten(gradient), std::nullopt);
  return reshape(slice(placed, 0, 0, count), call.result().sizes);
}

Lowered histogram(Call& call) {
  const Val x = flatten(call.operand("self", DType::F64));
  const Expr bins = call.size("bins");
  const bool fromData = call.scalar("min").real() == call.scalar("max").real();
  Val low = fromData ? reduce(x, Fn::Min, {0}) : call.operand("min", DType::F64);
  Val high = fromData ? reduce(x, Fn::Max, {0}) : call.operand("max", DType::F64);
  const Val margin = convert(equal(low, high), DType::F64);
  low = low - margin;
  high = high + margin;
  const Val counts = (x >= low) & (x <= high);
  const Val bin = min((x - low) * numberLike(x, bins) / (high - low), numberLike(x, bins - 1));
  return putAlong(call.builder().constant(DType::I64, 0, {bins}), 0, select(counts, bin, 0),
                  convert(counts, DType::I64), Fn::Add);
}

}  // namespace

std::vector<LoweringDef> scatterLowerings() {
  return {
      {{"aten.gather"}, gatherElements},
      {{"aten.index_select"},
       [](Call& call) {
         return reshape(takeAlong(withAnAxis(call.tensor("self")), axisOf(call), sliceIndex(call)),
                        call.result().sizes);
       }},
      {{"aten.take"},
       [](Call& call) {
         return takeFlat(call.tensor("self"),
                         wrapNegative(call.tensor("index"), call.tensorType("self").count()));
       }},
      {{"aten.scatter", "aten.scatter_reduce"}, scatterElements(std::nullopt)},
      {{"aten.scatter_add"}, scatterElements(Fn::Add)},
      {{"aten.index_copy", "aten.index_reduce"}, scatterSlices(std::nullopt)},
      {{"aten.index_add"}, scatterSlices(Fn::Add)},
      {{"aten.index_fill"}, indexFill},
      {{"aten.embedding"}, embedding},
      {{"aten.embedding_dense_backward"}, embeddingGradient},
      {{"aten._embedding_bag", "aten._embedding_bag_forward_only"}, embeddingBag},
      {{"aten._embedding_bag_backward"}, embeddingBagGradient},
      {{"aten.nonzero_static"}, nonzeroStatic},
      {{"aten.masked_scatter"}, maskedScatter},
      {{"aten.masked_scatter_backward"}, maskedScatterGradient},
      {{"aten.histc"}, histogram},
      {{"aten.repeat_interleave.Tensor"},
       [](Call& call) {
         return marksPassed(running(call.tensor("repeats"), Fn::Add, 0), call.result().dim(0));
       }},
  };
}

}  // namespace pith
