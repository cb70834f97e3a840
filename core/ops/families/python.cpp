// Python's own operations on tuples and numbers, and what a tensor gives as a number. The same
// operators stand for tensor ops in graphs from Dynamo, where they stay opaque.
#include <algorithm>
#include <cmath>

#include "core/ops/families/families.h"
#include "core/ops/infer/layouts.h"
#include "core/support/error.h"

namespace pith::inline core {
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

// Python's % of floats. It starts from the exact remainder, as 1.0 / 0.1 rounds up to 10.
double floatMod(double a, double b) {
  const double rest = std::fmod(a, b);
  if (rest == 0) return std::copysign(0.0, b);
  return (rest < 0) != (b < 0) ? rest + b : rest;
}

// Python's // of floats, which agrees with that remainder.
double floatFloorDiv(double a, double b) {
  const double rest = std::fmod(a, b);
  const double steps = (a - rest) / b - (rest != 0 && (rest < 0) != (b < 0) ? 1 : 0);
  if (steps == 0) return std::copysign(0.0, a / b);
  return std::floor(steps) + (steps - std::floor(steps) > 0.5 ? 1 : 0);
}

struct Arithmetic {
  Expr (*exact)(const Expr&, const Expr&);
  double (*real)(double, double);
  bool divides = false;
};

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

OpDef fromTypes(std::string signature, std::function<Type(Infer&)> infer,
                std::vector<std::string> samples) {
  return {.signature = std::move(signature),
          .infer = std::move(infer),
          .reference = knownFromTypes,
          .samples = std::move(samples),
          .reads = Reads::Layout};
}

// Calls `rule` once the values of all operands are known.
OpDef onNumbers(std::string signature, Category result, Type (*rule)(Infer&),
                std::vector<std::string> samples) {
  const auto infer = [=](Infer& in) -> Type {
    if (!std::ranges::all_of(in.types(), &Type::isNumber)) return {};
    if (std::ranges::any_of(in.types(), &Type::isRuntimeNumber)) return RuntimeNumber{result};
    return rule(in);
  };
  return fromTypes(std::move(signature), infer, std::move(samples));
}

Type truthValue(bool holds) { return Type::literal(Scalar(holds)); }
bool areIntegers(const Infer& in) { return std::ranges::all_of(in.types(), &Type::isInteger); }

bool isEqual(const Infer& in) {
  if (areIntegers(in)) return in.constraints().equal(in.size("a"), in.size("b"));
  return in.scalar("a").real() == in.scalar("b").real();
}

bool isAtMost(const Infer& in, std::string_view a, std::string_view b) {
  if (areIntegers(in)) return in.constraints().atMost(in.size(a), in.size(b));
  return in.scalar(a).real() <= in.scalar(b).real();
}

bool isLess(const Infer& in, std::string_view a, std::string_view b) {
  if (areIntegers(in)) return in.constraints().less(in.size(a), in.size(b));
  return in.scalar(a).real() < in.scalar(b).real();
}

OpDef comparison(const std::string& name, Type (*rule)(Infer&)) {
  return onNumbers(name + "(Scalar a, Scalar b) -> bool", Category::Bool, rule,
                   {"2, 3", "3, 3", "3.5, 3"});
}

OpDef bitwise(const std::string& name, int64_t (*rule)(int64_t, int64_t)) {
  const auto infer = [=](Infer& in) -> Type {
    if (!std::ranges::all_of(in.types(), &Type::isNumber)) return {};
    const Category category = std::max(in.type("a").category(), in.type("b").category());
    in.require(category <= Category::Integer, "it takes integers or bools");
    if (std::ranges::any_of(in.types(), &Type::isRuntimeNumber)) return RuntimeNumber{category};
    const int64_t bits =
        rule(in.constraints().fix(integerOf(in, "a")), in.constraints().fix(integerOf(in, "b")));
    return category == Category::Bool ? truthValue(bits != 0) : Expr(bits);
  };
  return fromTypes(name + "(Scalar a, Scalar b) -> Scalar", infer, {"True, False", "6, -3"});
}

template <bool kLeft>
Type shiftRule(Infer& in) {
  if (!areIntegers(in) || in.integer("b") > 62) return {};
  in.requireAtMost(0, in.size("b"));
  const Expr factor = int64_t{1} << in.integer("b");
  return kLeft ? in.size("a") * factor : floorDiv(in.size("a"), factor);
}

Type choiceRule(Infer& in) {
  if (!std::ranges::all_of(in.types(), &Type::isNumber)) return {};
  if (in.type("b").isRuntimeNumber()) return RuntimeNumber{in.type("t").category()};
  return in.type(in.flag("b") ? "t" : "f");
}

Type wholeNumber(Infer& in, double (*round)(double)) {
  if (areIntegers(in)) return in.size("a");
  const double whole = round(in.scalar("a").real());
  in.require(std::abs(whole) < 0x1p63, "the number does not fit an integer");
  return Expr(static_cast<int64_t>(whole));
}

OpDef rounding(const std::string& name, Type (*rule)(Infer&)) {
  return onNumbers(name + "(Scalar a) -> int", Category::Integer, rule, {"-2.5", "7"});
}

Type powerRule(Infer& in) {
  if (!in.type("a").isNumber() || !in.type("b").isNumber() || in.type("a").isRuntimeNumber() ||
      in.type("b").isRuntimeNumber())
    return {};
  if (areIntegers(in) && in.integer("b") >= 0 && in.integer("b") < 64)
    return product(Sizes(in.integer("b"), in.size("a")));
  return Type::literal(Scalar(std::pow(in.scalar("a").real(), in.scalar("b").real())));
}

Type negationRule(Infer& in) {
  const Type& a = in.type("a");
  if (a.isInteger()) return -a.integer();
  if (!a.isNumber() || a.category() != Category::Float)
    return a.isRuntimeNumber() ? Type(RuntimeNumber{Category::Integer}) : Type();
  return a.isRuntimeNumber() ? a : Type::literal(Scalar(-in.scalar("a").real()));
}

Type magnitudeRule(Infer& in) {
  const Type& a = in.type("a");
  if (!a.isNumber() || a.category() == Category::Complex) return {};
  if (a.isRuntimeNumber()) return RuntimeNumber{std::max(a.category(), Category::Integer)};
  if (a.category() == Category::Float)
    return Type::literal(Scalar(std::abs(in.scalar("a").real())));
  return maximum(integerOf(in, "a"), -integerOf(in, "a"));
}

Type roundRule(Infer& in) {
  if (!in.type("a").isNumber() || in.has("ndigits")) return {};
  return in.type("a").isRuntimeNumber() ? RuntimeNumber{Category::Integer}
                                        : wholeNumber(in, std::nearbyint);
}

OpDef realFunction(const std::string& name, double (*function)(double)) {
  const auto infer = [=](Infer& in) -> Type {
    if (!in.type("a").isNumber()) return {};
    if (in.type("a").isRuntimeNumber()) return RuntimeNumber{Category::Float};
    return Type::literal(Scalar(function(in.scalar("a").real())));
  };
  return fromTypes(name + "(Scalar a) -> float", infer, {"0.5", "1"});
}

void addRealFunctions(std::vector<OpDef>& ops) {
  const std::pair<std::string, double (*)(double)> table[] = {
      {"sqrt", std::sqrt}, {"log2", std::log2}, {"sin", std::sin},   {"cos", std::cos},
      {"tan", std::tan},   {"sinh", std::sinh}, {"cosh", std::cosh}, {"tanh", std::tanh},
      {"asin", std::asin}, {"acos", std::acos}, {"atan", std::atan}};
  for (const auto& [name, function] : table)
    for (const char* prefix : {"math.", "torch._sym_"})
      ops.push_back(realFunction(prefix + name, function));
}

void addArithmetic(std::vector<OpDef>& ops) {
  using E = const Expr&;
  const std::pair<const char*, Arithmetic> table[] = {
      {"operator.add", {[](E a, E b) { return a + b; }, [](double a, double b) { return a + b; }}},
      {"operator.sub", {[](E a, E b) { return a - b; }, [](double a, double b) { return a - b; }}},
      {"operator.mul", {[](E a, E b) { return a * b; }, [](double a, double b) { return a * b; }}},
      {"operator.truediv", {.real = [](double a, double b) { return a / b; }, .divides = true}},
      {"operator.floordiv", {.exact = floorDiv, .real = floatFloorDiv, .divides = true}},
      {"operator.mod", {.exact = mod, .real = floatMod, .divides = true}},
      {"torch.sym_max", {maximum, [](double a, double b) { return std::max(a, b); }}},
      {"torch.sym_min", {minimum, [](double a, double b) { return std::min(a, b); }}},
  };
  for (const auto& [name, rule] : table) ops.push_back(arithmetic(name, rule));
  ops.push_back(fromTypes("operator.pow(Scalar a, Scalar b) -> Scalar", powerRule,
                          {"3, 4", "2, -1", "4, 0.5"}));
  ops.push_back(fromTypes("operator.neg(Scalar a) -> Scalar", negationRule, {"3", "2.5"}));
  ops.push_back(fromTypes("torch.sym_sum(SymInt[] args) -> SymInt",
                          [](Infer& in) {
                            Expr sum = 0;
                            for (const Expr& term : in.sizes("args")) sum = sum + term;
                            return sum;
                          },
                          {"[2, 3, 4]"}));
  ops.push_back(onNumbers("torch.sym_float(Scalar a) -> float", Category::Float,
                          [](Infer& in) { return Type::literal(Scalar(in.scalar("a").real())); },
                          {"3"}));
  addRealFunctions(ops);
  for (const std::string name : {"builtins.abs", "operator.abs"})
    ops.push_back(fromTypes(name + "(Scalar a) -> Scalar", magnitudeRule, {"-3", "-2.5"}));
  ops.push_back(
      fromTypes("builtins.round(Scalar a, int? ndigits=None) -> Scalar", roundRule, {"2.5", "7"}));
  ops.push_back(rounding("math.ceil", [](Infer& in) { return wholeNumber(in, std::ceil); }));
  ops.push_back(rounding("math.floor", [](Infer& in) { return wholeNumber(in, std::floor); }));
  for (const char* name : {"math.trunc", "torch.sym_int"})
    ops.push_back(rounding(name, [](Infer& in) { return wholeNumber(in, std::trunc); }));
}

void addLogic(std::vector<OpDef>& ops) {
  ops.push_back(comparison("operator.eq", [](Infer& in) { return truthValue(isEqual(in)); }));
  ops.push_back(comparison("operator.ne", [](Infer& in) { return truthValue(!isEqual(in)); }));
  ops.push_back(
      comparison("operator.le", [](Infer& in) { return truthValue(isAtMost(in, "a", "b")); }));
  ops.push_back(
      comparison("operator.ge", [](Infer& in) { return truthValue(isAtMost(in, "b", "a")); }));
  ops.push_back(
      comparison("operator.lt", [](Infer& in) { return truthValue(isLess(in, "a", "b")); }));
  ops.push_back(
      comparison("operator.gt", [](Infer& in) { return truthValue(isLess(in, "b", "a")); }));
  ops.push_back(bitwise("operator.and_", [](int64_t a, int64_t b) { return a & b; }));
  ops.push_back(bitwise("operator.or_", [](int64_t a, int64_t b) { return a | b; }));
  ops.push_back(bitwise("operator.xor", [](int64_t a, int64_t b) { return a ^ b; }));
  ops.push_back(onNumbers("operator.lshift(int a, int b) -> int", Category::Integer,
                          shiftRule<true>, {"5, 3"}));
  ops.push_back(onNumbers("operator.rshift(int a, int b) -> int", Category::Integer,
                          shiftRule<false>, {"-21, 2"}));
  ops.push_back(fromTypes("torch.sym_ite(bool b, Scalar t, Scalar f) -> Scalar", choiceRule,
                          {"False, 2, 3"}));
  for (const std::string name : {"operator.not_", "torch.sym_not"})
    ops.push_back(onNumbers(name + "(bool a) -> bool", Category::Bool,
                            [](Infer& in) { return truthValue(!in.flag("a")); }, {"True"}));
}

int64_t queriedAxis(Infer& in) {
  in.require(in.tensor("self").rank() > 0, "a tensor of rank 0 has no dimensions");
  return in.axis("dim", in.tensor("self").rank());
}

Type sizeRule(Infer& in) { return in.tensor("self").dim(queriedAxis(in)); }

Type isContiguousRule(Infer& in) {
  if (in.text("memory_format") != "torch.contiguous_format")
    throw Unsupported("the built-in back ends test only for the contiguous format");
  return truthValue(isContiguous(in.tensor("self"), in.constraints()));
}

void addQueries(std::vector<OpDef>& ops) {
  // Older scripts name this one without its overload.
  for (const std::string name : {"aten.sym_size.int", "aten.sym_size"})
    ops.push_back(fromTypes(name + "(Tensor self, int dim) -> SymInt", sizeRule, {"f32[2,3], -1"}));
  ops.push_back(fromTypes("aten.sym_stride.int(Tensor self, int dim) -> SymInt",
                          [](Infer& in) { return in.tensor("self").strides[queriedAxis(in)]; },
                          {"f32[2,3]{1,2}, 1"}));
  for (const std::string name : {"aten.sym_numel.default", "aten.numel.default"})
    ops.push_back(fromTypes(name + "(Tensor self) -> SymInt",
                            [](Infer& in) { return in.tensor("self").count(); }, {"f32[2,3]"}));
  ops.push_back(fromTypes("aten.dim.default(Tensor self) -> int",
                          [](Infer& in) { return Expr(in.tensor("self").rank()); }, {"f32[2,3]"}));
  ops.push_back(fromTypes("aten.sym_storage_offset.default(Tensor self) -> SymInt",
                          [](Infer& in) { return in.tensor("self").offset; }, {"f32[2,3]"}));
  ops.push_back(
      fromTypes("aten.sym_is_contiguous.default(Tensor self, MemoryFormat "
                "memory_format=contiguous_format) -> bool",
                isContiguousRule, {"f32[2,3]", "f32[2,3]{1,2}"}));
}

OpDef item(const std::string& name, std::vector<std::string> samples) {
  return {
      .signature = name + "(Tensor self) -> Scalar",
      .infer =
          [](Infer& in) {
            in.requireEqual(in.tensor("self").count(), 1);
            const Category category = in.type("self").category();
            const std::string_view op = baseName(in.schema().name);
            if ((op == "Int" && category != Category::Integer) ||
                (op == "Bool" && category != Category::Bool) ||
                (op == "Float" && category != Category::Float))
              throw Unsupported("the built-in back ends run " + in.schema().name +
                                " only on a tensor of that kind");
            return RuntimeNumber{category};
          },
      .reference =
          [](const Args& args, const Type&) {
            return args.tensor("self").get(Index(args.tensor("self").rank()));
          },
      .samples = std::move(samples),
  };
}

}  // namespace

std::vector<OpDef> pythonOps() {
  std::vector<OpDef> ops{reading(Reads::Layout, getItem()),
                         item("aten._local_scalar_dense.default", {"i64[]", "f32[1,1]", "b8[1]"}),
                         item("aten.item.default", {"f32[1]"}),
                         item("aten.Int.Tensor", {"i64[]"}),
                         item("aten.Bool.Tensor", {"b8[]"}),
                         item("aten.Float.Tensor", {"f32[]"}),
                         item("aten.ScalarImplicit.default", {"i64[]"})};
  addArithmetic(ops);
  addLogic(ops);
  addQueries(ops);
  return ops;
}

}  // namespace pith::inline core
