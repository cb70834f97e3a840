// Python's own operations on tuples and numbers, and a tensor's sizes as numbers.
#include <cmath>

#include "core/ops/families/families.h"
#include "core/support/error.h"

namespace pith {
namespace {

int64_t itemIndex(const Operands& call) {
  return wrapAxis(call.integer("index"), std::ssize(call.type("items").items()));
}

OpDef getItem() {
  return {
      .signature = "operator.getitem(Any(a) items, int index) -> Any(a)",
      .infer =
          [](Infer& in) {
            if (!in.type("items").isList() || !in.type("index").isInteger()) return Type();
            in.require(!in.type("items").items().empty(), "the tuple is empty");
            return in.type("items").items()[itemIndex(in)];
          },
      .reference = [](const Args& args,
                      const Type&) { return args.value("items").items()[itemIndex(args)]; },
      .samples = {"[f32[2], i64[3]], 1"},
  };
}

// A bool counts as an integer.
Expr integerOf(const Operands& call, std::string_view name) {
  return call.type(name).isInteger() ? call.size(name) : Expr(call.scalar(name).integer());
}

struct Arithmetic {
  Expr (*exact)(const Expr&, const Expr&);
  double (*real)(double, double);
  bool divides = false;
};

// The same operators also stand for tensor ops in graphs from Dynamo, where they stay opaque.
OpDef arithmetic(const std::string& name, Arithmetic rule) {
  return {
      .signature = name + "(Scalar a, Scalar b) -> Scalar",
      .infer = [rule](Infer& in) -> Type {
        const Type& a = in.type("a");
        const Type& b = in.type("b");
        if (!a.isNumber() || !b.isNumber()) return {};
        const Category category = std::max(
            {a.category(), b.category(), rule.exact ? Category::Integer : Category::Float});
        if (category == Category::Complex) return {};
        if (a.isRuntimeNumber() || b.isRuntimeNumber()) return RuntimeNumber{category};
        if (rule.divides) {
          in.require(b.isInteger() ? !in.constraints().equal(b.integer(), 0) : in.flag("b"),
                     "division by zero");
        }
        if (category == Category::Integer)
          return rule.exact(integerOf(in, "a"), integerOf(in, "b"));
        return Type::literal(Scalar(rule.real(in.scalar("a").real(), in.scalar("b").real())));
      },
      .reference = knownFromTypes,
      .samples = {"-7, 2", "2.5, 2"},
  };
}

OpDef symSize() {
  return {
      .signature = "aten.sym_size.int(Tensor self, int dim) -> SymInt",
      .infer =
          [](Infer& in) {
            const TensorType& self = in.tensor("self");
            in.require(self.rank() > 0, "a tensor of rank 0 has no dimensions");
            return self.dim(in.axis("dim", self.rank()));
          },
      .reference = knownFromTypes,
      .samples = {"f32[2,3], -1"},
  };
}

}  // namespace

std::vector<OpDef> pythonOps() {
  using E = const Expr&;
  return {
      getItem(),
      symSize(),
      arithmetic("operator.add",
                 {[](E a, E b) { return a + b; }, [](double a, double b) { return a + b; }}),
      arithmetic("operator.sub",
                 {[](E a, E b) { return a - b; }, [](double a, double b) { return a - b; }}),
      arithmetic("operator.mul",
                 {[](E a, E b) { return a * b; }, [](double a, double b) { return a * b; }}),
      arithmetic("operator.floordiv", {.exact = floorDiv,
                                       .real = [](double a, double b) { return std::floor(a / b); },
                                       .divides = true}),
  };
}

}  // namespace pith
