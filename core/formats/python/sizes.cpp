// Symbolic sizes. PyTorch prints them through SymPy, which mixes in true division and floats, so
// the work is done on fractions.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/formats/common/limits.h"
#include "core/formats/python/literals.h"
#include "core/ir/verifier.h"

namespace pith::inline core::python {
namespace {

using Kind = Syntax::Kind;

struct Fraction {
  Expr above;
  Expr below = 1;

  Expr floor() const { return below == 1 ? above : floorDiv(above, below); }
};

class SizeReader {
 public:
  SizeReader(const Source& source, const SymbolTable& symbols)
      : source_(source), symbols_(symbols) {}

  Fraction read(const Syntax& syntax) const {
    switch (syntax.kind) {
      case Kind::Number: return number(syntax);
      case Kind::Name: return {symbols_(syntax)};
      case Kind::Unary:
        if (syntax.text != "-") break;
        return apply("*", {-1}, read(syntax.items[0]), syntax);
      case Kind::Binary:
        return apply(syntax.text, read(syntax.items[0]), read(syntax.items[1]), syntax);
      case Kind::Call: return call(syntax);
      default: break;
    }
    reject(syntax);
  }

 private:
  [[noreturn]] void reject(const Syntax& syntax) const {
    source_.fail(syntax.offset, "this is no size that pith can work out",
                 "write the number in its place");
  }

  Fraction number(const Syntax& syntax) const {
    const Scalar value = toArg(source_, syntax).number();
    if (value.isExact()) return {value.integer()};
    if (std::abs(value.real()) >= 0x1p63) throw InvalidCase("a size overflows 64 bits");
    for (int64_t below = 1; below <= 1'000'000; below *= 10) {
      const double above = value.real() * static_cast<double>(below);
      if (std::abs(above) < 0x1p53 && std::abs(above - std::round(above)) < 1e-9)
        return {std::llround(above), below};
    }
    reject(syntax);
  }

  Fraction call(const Syntax& syntax) const {
    std::string_view name = syntax.callee();
    name.remove_prefix(name.rfind('.') + 1);
    if (syntax.items.size() < 2) reject(syntax);
    Fraction value = read(syntax.items[1]);
    if (syntax.items.size() == 2) {
      constexpr std::string_view kFloors[] = {"FloorToInt", "TruncToInt", "floor",
                                              "trunc",      "int",        "sym_int"};
      if (std::ranges::count(kFloors, name)) return {value.floor()};
      if (name == "CeilToInt" || name == "ceiling" || name == "ceil")
        return {ceilDiv(value.above, value.below)};
      if (name == "ToFloat" || name == "float" || name == "sym_float" || name == "Identity")
        return value;
      reject(syntax);
    }
    if (name == "ModularIndexing" && syntax.items.size() == 4) {
      value = apply("//", value, read(syntax.items[2]), syntax);
      return apply("%", value, read(syntax.items[3]), syntax);
    }
    for (size_t i = 2; i < syntax.items.size(); ++i)
      value = apply(name, value, read(syntax.items[i]), syntax);
    return value;
  }

  Fraction apply(std::string_view op, const Fraction& a, const Fraction& b,
                 const Syntax& at) const {
    const Fraction result = combine(op, a, b, at);
    for (const Expr& part : {result.above, result.below}) {
      if (part.terms().size() > kMaxSizeTerms ||
          (!part.isConstant() && part.text().size() > kMaxSizeText))
        throw LimitError(source_.locate(at.offset), "this size is too long once multiplied out");
    }
    return result;
  }

  Fraction combine(std::string_view op, const Fraction& a, const Fraction& b,
                   const Syntax& at) const {
    if (op == "+" || op == "Add") return {a.above * b.below + b.above * a.below, a.below * b.below};
    if (op == "-") return {a.above * b.below - b.above * a.below, a.below * b.below};
    if (op == "*" || op == "Mul") return {a.above * b.above, a.below * b.below};
    if (op == "Min" || op == "min" || op == "sym_min") return {minimum(a.floor(), b.floor())};
    if (op == "Max" || op == "max" || op == "sym_max") return {maximum(a.floor(), b.floor())};
    if (op == "**" || op == "PowByNatural" || op == "Pow") {
      const Expr power = b.floor();
      const bool grows = a.below == 1 && (a.above.hint() > 1 || a.above.hint() < -1);
      if (grows && power.hint() > 63) throw InvalidCase("a size overflows 64 bits");
      if (!power.isConstant() || power.hint() < 0 || power.hint() > 63) reject(at);
      Fraction result{1};
      for (int64_t i = 0; i < power.hint(); ++i) result = apply("*", result, a, at);
      return result;
    }
    if (b.above == 0) source_.fail(at.offset, "this size divides by zero");
    if (op == "%" || op == "Mod" || op == "PythonMod") return {mod(a.floor(), b.floor())};
    const Fraction quotient{a.above * b.below, a.below * b.above};
    if (op == "/" || op == "IntTrueDiv" || op == "FloatTrueDiv") return quotient;
    if (op == "//" || op == "FloorDiv" || op == "CleanDiv") return {quotient.floor()};
    if (op == "CeilDiv") return {ceilDiv(quotient.above, quotient.below)};
    reject(at);
  }

  const Source& source_;
  const SymbolTable& symbols_;
};

}  // namespace

Expr toSize(const Source& source, const Syntax& syntax, const SymbolTable& symbols) {
  try {
    return SizeReader(source, symbols).read(syntax).floor();
  } catch (const InvalidCase& error) {
    throw LayoutError(source.locate(syntax.offset), error.what());
  }
}

Sizes toSizes(const Source& source, const Syntax& sequence, const SymbolTable& symbols) {
  if (sequence.callee() == "torch.Size" && sequence.items.size() == 2)
    return toSizes(source, sequence.items[1], symbols);
  if (!sequence.isSequence()) source.fail(sequence.offset, "expected a list of sizes");
  if (sequence.items.size() > kMaxRank) {
    throw LayoutError(source.locate(sequence.offset),
                      fmt::format("this tensor has more than {} axes", kMaxRank));
  }
  Sizes sizes;
  for (const Syntax& item : sequence.items) sizes.push_back(toSize(source, item, symbols));
  return sizes;
}

}  // namespace pith::inline core::python
