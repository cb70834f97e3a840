// Reading and writing along one axis, and selection by value.
#include "compiler/graph/lower/families/families.h"
#include "compiler/graph/lower/families/terms.h"

namespace pith::compiler {
namespace {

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
      {{"aten.nonzero_static"}, nonzeroStatic},
      {{"aten.masked_scatter"}, maskedScatter},
      {{"aten.masked_scatter_backward"}, maskedScatterGradient},
      {{"aten.histc"}, histogram},
  };
}

}  // namespace pith::compiler
