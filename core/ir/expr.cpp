// Polynomial arithmetic. Division and ranges are in expr_division.cpp.
#include "core/ir/expr.h"

#include <fmt/core.h>

#include <algorithm>
#include <compare>

#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

using AtomPtr = std::shared_ptr<const Atom>;

int64_t checkedAdd(int64_t a, int64_t b) {
  if (__builtin_add_overflow(a, b, &a)) throw InvalidCase("a size overflows 64 bits");
  return a;
}

int64_t checkedMultiply(int64_t a, int64_t b) {
  if (__builtin_mul_overflow(a, b, &a)) throw InvalidCase("a size overflows 64 bits");
  return a;
}

// A product of sums doubles with each factor, so a short text could ask for any amount of memory.
void requireModestProduct(const Expr& a, const Expr& b) {
  constexpr size_t kMostFactors = 1 << 17;
  const auto factorsIn = [](const Expr& expr) {
    size_t count = 0;
    for (const Term& term : expr.terms()) count += term.factors.size();
    return count;
  };
  if (factorsIn(a) * b.terms().size() + factorsIn(b) * a.terms().size() > kMostFactors)
    throw InvalidCase("a size is too long once multiplied out");
}

std::strong_ordering compareFactors(const Term& a, const Term& b) {
  return std::lexicographical_compare_three_way(
      a.factors.begin(), a.factors.end(), b.factors.begin(), b.factors.end(),
      [](const AtomPtr& x, const AtomPtr& y) { return x->text <=> y->text; });
}

Expr fromAtom(AtomPtr atom) { return Expr::fromTerms(0, {Term{1, {std::move(atom)}}}); }

std::string operandText(const Expr& expr) {
  const bool bare = expr.asAtom() || (expr.isConstant() && expr.hint() >= 0);
  return bare ? expr.text() : "(" + expr.text() + ")";
}

std::string atomText(Atom::Kind kind, const Expr& left, const Expr& right) {
  switch (kind) {
    case Atom::Kind::FloorDiv:
      return fmt::format("({}//{})", operandText(left), operandText(right));
    case Atom::Kind::Mod: return fmt::format("({}%{})", operandText(left), operandText(right));
    case Atom::Kind::Min: return fmt::format("Min({}, {})", left.text(), right.text());
    case Atom::Kind::Max: return fmt::format("Max({}, {})", left.text(), right.text());
    default: UNREACHABLE();
  }
}

Expr rebuild(Atom::Kind kind, const Expr& left, const Expr& right) {
  switch (kind) {
    case Atom::Kind::FloorDiv: return floorDiv(left, right);
    case Atom::Kind::Mod: return mod(left, right);
    case Atom::Kind::Min: return minimum(left, right);
    case Atom::Kind::Max: return maximum(left, right);
    default: UNREACHABLE();
  }
}

}  // namespace

int64_t applyAtom(Atom::Kind kind, int64_t left, int64_t right) {
  if (kind == Atom::Kind::Min) return std::min(left, right);
  if (kind == Atom::Kind::Max) return std::max(left, right);
  // A size of zero divides only in index expressions of loops that never run.
  if (right == 0) return 0;
  if (right == -1) return kind == Atom::Kind::Mod ? 0 : checkedMultiply(left, -1);
  const bool roundsUp = left % right != 0 && (left < 0) != (right < 0);
  if (kind == Atom::Kind::Mod) return left % right + (roundsUp ? right : 0);
  return left / right - (roundsUp ? 1 : 0);
}

Expr makeAtom(Atom::Kind kind, const Expr& left, const Expr& right) {
  return fromAtom(std::make_shared<Atom>(Atom{kind, atomText(kind, left, right), left, right,
                                              applyAtom(kind, left.hint(), right.hint())}));
}

Expr Expr::symbol(std::string name, int64_t hint) {
  return fromAtom(std::make_shared<Atom>(Atom{Atom::Kind::Symbol, std::move(name), 0, 0, hint}));
}

Expr Expr::variable(std::string name, const Expr& extent) {
  if (extent == 1) return 0;
  return fromAtom(std::make_shared<Atom>(Atom{Atom::Kind::Variable, std::move(name), extent}));
}

Expr Expr::fromTerms(int64_t constant, std::vector<Term> terms) {
  std::sort(terms.begin(), terms.end(),
            [](const Term& a, const Term& b) { return std::is_lt(compareFactors(a, b)); });
  std::vector<Term> merged;
  for (Term& term : terms) {
    if (term.factors.empty()) {
      constant = checkedAdd(constant, term.coefficient);
    } else if (!merged.empty() && std::is_eq(compareFactors(merged.back(), term))) {
      merged.back().coefficient = checkedAdd(merged.back().coefficient, term.coefficient);
    } else {
      merged.push_back(std::move(term));
    }
  }
  std::erase_if(merged, [](const Term& term) { return term.coefficient == 0; });

  Expr expr(constant);
  for (const Term& term : merged) {
    int64_t value = term.coefficient;
    for (const AtomPtr& factor : term.factors) value = checkedMultiply(value, factor->hint);
    expr.hint_ = checkedAdd(expr.hint_, value);
  }
  if (!merged.empty()) expr.terms_ = std::make_shared<std::vector<Term>>(std::move(merged));
  return expr;
}

std::span<const Term> Expr::terms() const {
  if (!terms_) return {};
  return *terms_;
}

const Atom* Expr::asAtom() const {
  if (constant_ != 0 || terms().size() != 1) return nullptr;
  const Term& term = terms()[0];
  return term.coefficient == 1 && term.factors.size() == 1 ? term.factors[0].get() : nullptr;
}

std::string Expr::text() const {
  std::string text;
  const auto append = [&](int64_t coefficient, const std::string& factors) {
    std::string digits = std::to_string(coefficient);
    if (coefficient < 0) digits.erase(0, 1);
    if (text.empty()) {
      text = coefficient < 0 ? "-" : "";
    } else {
      text += coefficient < 0 ? " - " : " + ";
    }
    if (factors.empty()) {
      text += digits;
    } else {
      text += digits == "1" ? factors : digits + "*" + factors;
    }
  };
  for (const Term& term : terms())
    append(term.coefficient, join(term.factors, "*", [](const AtomPtr& a) { return a->text; }));
  if (constant_ != 0 || text.empty()) append(constant_, "");
  return text;
}

bool Expr::operator==(const Expr& other) const {
  if (constant_ != other.constant_) return false;
  return terms_ == other.terms_ ||
         std::ranges::equal(terms(), other.terms(), [](const Term& a, const Term& b) {
           return a.coefficient == b.coefficient && std::is_eq(compareFactors(a, b));
         });
}

bool Expr::mentions(std::string_view name) const {
  for (const Term& term : terms()) {
    for (const AtomPtr& atom : term.factors) {
      if (atom->isLeaf() ? atom->text == name
                         : atom->left.mentions(name) || atom->right.mentions(name))
        return true;
    }
  }
  return false;
}

void Expr::forEachLeaf(const std::function<void(const Atom&)>& visit) const {
  for (const Term& term : terms()) {
    for (const AtomPtr& atom : term.factors) {
      if (atom->isLeaf()) {
        visit(*atom);
      } else {
        atom->left.forEachLeaf(visit);
        atom->right.forEachLeaf(visit);
      }
    }
  }
}

Expr Expr::substitute(const std::function<std::optional<Expr>(const Atom&)>& replacement) const {
  if (isConstant()) return *this;
  std::vector<Term> sum;
  for (const Term& term : terms()) {
    Expr value = term.coefficient;
    for (const AtomPtr& atom : term.factors) {
      if (!atom->isLeaf()) {
        value = value * rebuild(atom->kind, atom->left.substitute(replacement),
                                atom->right.substitute(replacement));
      } else if (const std::optional<Expr> replaced = replacement(*atom)) {
        value = value * *replaced;
      } else {
        value = value * fromAtom(atom);
      }
    }
    sum.push_back({value.constant_, {}});
    sum.insert(sum.end(), value.terms().begin(), value.terms().end());
  }
  return recombine(fromTerms(constant_, std::move(sum)));
}

int64_t Expr::evaluate(const std::function<int64_t(const Atom&)>& valueOf) const {
  int64_t sum = constant_;
  for (const Term& term : terms()) {
    int64_t value = term.coefficient;
    for (const AtomPtr& atom : term.factors) {
      value = checkedMultiply(value, atom->isLeaf()
                                         ? valueOf(*atom)
                                         : applyAtom(atom->kind, atom->left.evaluate(valueOf),
                                                     atom->right.evaluate(valueOf)));
    }
    sum = checkedAdd(sum, value);
  }
  return sum;
}

Expr operator+(const Expr& a, const Expr& b) {
  const int64_t constant = checkedAdd(a.constantPart(), b.constantPart());
  if (a.isConstant() && b.isConstant()) return constant;
  if (a == 0) return b;
  if (b == 0) return a;
  std::vector<Term> terms(a.terms().begin(), a.terms().end());
  terms.insert(terms.end(), b.terms().begin(), b.terms().end());
  return Expr::fromTerms(constant, std::move(terms));
}

Expr operator*(const Expr& a, const Expr& b) {
  const int64_t constant = checkedMultiply(a.constantPart(), b.constantPart());
  if (a.isConstant() && b.isConstant()) return constant;
  if (a == 1) return b;
  if (b == 1) return a;
  requireModestProduct(a, b);
  std::vector<Term> terms;
  for (const Term& y : b.terms())
    if (a.constantPart() != 0)
      terms.push_back({checkedMultiply(a.constantPart(), y.coefficient), y.factors});
  for (const Term& x : a.terms()) {
    if (b.constantPart() != 0)
      terms.push_back({checkedMultiply(x.coefficient, b.constantPart()), x.factors});
    for (const Term& y : b.terms()) {
      Term& both = terms.emplace_back(Term{checkedMultiply(x.coefficient, y.coefficient), {}});
      std::merge(x.factors.begin(), x.factors.end(), y.factors.begin(), y.factors.end(),
                 std::back_inserter(both.factors),
                 [](const AtomPtr& p, const AtomPtr& q) { return p->text < q->text; });
    }
  }
  return Expr::fromTerms(constant, std::move(terms));
}

Expr product(std::span<const Expr> factors) {
  Expr result = 1;
  for (const Expr& factor : factors) result = result * factor;
  return result;
}

std::vector<int64_t> hints(std::span<const Expr> sizes) {
  std::vector<int64_t> values;
  for (const Expr& size : sizes) values.push_back(size.hint());
  return values;
}

Sizes constantSizes(std::span<const int64_t> sizes) { return {sizes.begin(), sizes.end()}; }

std::string listText(std::span<const Expr> sizes) {
  return "[" + join(sizes, ", ", [](const Expr& size) { return size.text(); }) + "]";
}

}  // namespace pith::inline core
