// Collectives, as one rank sees them when it is alone. A graph written for a larger group keeps
// its sizes: every rank is taken to hold the same data, and a reduction to change nothing.
#include "core/ops/families/families.h"
#include "core/ops/kernels/positions.h"

namespace pith::inline core {
namespace {

// The result is the input's elements, over and over or cut short.
void copyRound(const Args& args, const Tensor& out) {
  const Tensor& input = args.tensor("input");
  Positions positions = evenSteps(out.count(), 1);
  for (int64_t& position : positions) position %= input.count();
  takeElements(out, input, positions);
}

TensorType withRows(const Infer& in, const std::function<Expr(const Expr&)>& rows) {
  const TensorType& input = in.tensor("input");
  Sizes sizes = input.rank() == 0 ? Sizes{1} : input.sizes;
  if (in.has("group_size")) in.requireAtMost(1, in.size("group_size"));
  sizes[0] = rows(sizes[0]);
  if (input.count().hint() == 0) in.requireEqual(product(sizes), 0);
  return {input.dtype, sizes};
}

Type sameRule(Infer& in) { return TensorType{in.tensor("input").dtype, in.tensor("input").sizes}; }

Type gatherRule(Infer& in) {
  return withRows(in, [&](const Expr& rows) { return rows * in.size("group_size"); });
}

Type scatterRule(Infer& in) {
  return withRows(in, [&](const Expr& rows) {
    in.requireEqual(mod(rows, in.size("group_size")), 0);
    return floorDiv(rows, in.size("group_size"));
  });
}

Type exchangeRule(Infer& in) {
  return withRows(in, [&](const Expr&) {
    Expr rows = 0;
    for (const Expr& part : in.newSizes("output_split_sizes")) rows = rows + part;
    return rows;
  });
}

OpDef collective(const std::string& name, const std::string& options, Type (*rule)(Infer&),
                 const std::string& arguments) {
  return {
      .signature = "_c10d_functional." + name + ".default(Tensor input, " + options +
                   ", str group_name) -> Tensor",
      .infer = rule,
      .reference = reference(copyRound),
      .samples = {"f32[4,3], " + arguments + ", '0'"},
      .reads = Reads::ToMove,
  };
}

OpDef gatherInto() {
  return {
      .signature =
          "_c10d_functional.all_gather_into_tensor_out.default(Tensor input, int group_size, str "
          "group_name, *, Tensor(a!) out) -> Tensor(a!)",
      .infer =
          [](Infer& in) {
            in.sameDtype(in.tensor("input"), in.tensor("out"));
            in.requireEqual(gatherRule(in).tensor().count(), in.tensor("out").count());
            return in.tensor("out");
          },
      .reference =
          [](const Args& args, const Type&) {
            const Tensor& out = args.tensor("out");
            const Tensor gathered = Tensor::zeros(out.dtype(), out.sizes());
            copyRound(args, gathered);
            out.copyFrom(gathered);
            return Value(out);
          },
      .samples = {"f32[4,3], 1, '0', out=f32[4,3]"},
      .reads = Reads::ToMove,
  };
}

}  // namespace

std::vector<OpDef> collectiveOps() {
  return {
      alsoInPlace(collective("all_reduce", "str reduce_op", sameRule, "'sum'")),
      alsoInPlace(collective("broadcast", "int src", sameRule, "0")),
      collective("all_gather_into_tensor", "int group_size", gatherRule, "1"),
      collective("reduce_scatter_tensor", "str reduce_op, int group_size", scatterRule, "'sum', 1"),
      collective("all_to_all_single", "SymInt[] output_split_sizes, SymInt[] input_split_sizes",
                 exchangeRule, "[4], [4]"),
      gatherInto(),
  };
}

}  // namespace pith::inline core
