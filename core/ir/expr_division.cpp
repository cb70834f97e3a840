// Quotients, remainders and extrema of expressions, simplified by the ranges of their variables.
#include <algorithm>
#include <numeric>

#include "core/ir/expr.h"
#include "core/support/error.h"

namespace pith::inline core {
namespace {

using Kind = Atom::Kind;

Expr fromTerm(Term term) { return Expr::fromTerms(0, {std::move(term)}); }

// Both ends are inclusive and free of variables.
struct Range {
  Expr low;
  Expr high;
};

std::optional<Range> rangeOf(const Expr& expr);

bool hasVariable(const Expr& expr) {
  bool found = false;
  expr.forEachLeaf([&](const Atom& leaf) { found |= leaf.kind == Kind::Variable; });
  return found;
}

// A symbol keeps the sign of its hint; the compiler guards on that.
bool isNonNegative(const Atom& atom) {
  switch (atom.kind) {
    case Kind::Symbol: return atom.hint >= 0;
    case Kind::Variable: return true;
    case Kind::Mod: return provablyNonNegative(atom.right);
    case Kind::Max: return provablyNonNegative(atom.left) || provablyNonNegative(atom.right);
    case Kind::FloorDiv:
    case Kind::Min: return provablyNonNegative(atom.left) && provablyNonNegative(atom.right);
  }
  UNREACHABLE();
}

std::optional<Range> rangeOf(const std::shared_ptr<const Atom>& atom) {
  if (atom->kind == Kind::Variable) return Range{0, atom->left - 1};
  const Expr self = fromTerm({1, {atom}});
  if (!hasVariable(self)) return Range{self, self};

  const std::optional<Range> left = rangeOf(atom->left);
  const std::optional<Range> right = rangeOf(atom->right);
  if (!left || !right) return std::nullopt;
  if (atom->kind == Kind::Min)
    return Range{minimum(left->low, right->low), minimum(left->high, right->high)};
  if (atom->kind == Kind::Max)
    return Range{maximum(left->low, right->low), maximum(left->high, right->high)};
  if (hasVariable(atom->right) || !provablyNonNegative(atom->right)) return std::nullopt;
  if (atom->kind == Kind::Mod) return Range{0, atom->right - 1};
  const std::optional<Expr> steps = exactDiv(left->high + 1, atom->right);
  return Range{floorDiv(left->low, atom->right),
               steps ? *steps - 1 : floorDiv(left->high, atom->right)};
}

std::optional<Range> rangeOf(const Expr& expr) {
  Range sum{expr.constantPart(), expr.constantPart()};
  for (const Term& term : expr.terms()) {
    Range range{term.coefficient, term.coefficient};
    for (const auto& atom : term.factors) {
      std::optional<Range> factor = rangeOf(atom);
      if (!factor) return std::nullopt;
      if (term.factors.size() > 1) {
        if (!isNonNegative(*atom)) return std::nullopt;
        if (!provablyNonNegative(factor->low)) factor->low = 0;
      }
      range = {range.low * factor->low, range.high * factor->high};
    }
    if (term.coefficient < 0) std::swap(range.low, range.high);
    sum = {sum.low + range.low, sum.high + range.high};
  }
  return sum;
}

bool termsAreNonNegative(const Expr& expr) {
  return expr.constantPart() >= 0 && std::ranges::all_of(expr.terms(), [](const Term& term) {
           return term.coefficient > 0 &&
                  std::ranges::all_of(term.factors, [](auto& a) { return isNonNegative(*a); });
         });
}

std::optional<Term> asMonomial(const Expr& expr) {
  if (expr.isConstant()) return Term{expr.hint(), {}};
  if (expr.constantPart() == 0 && expr.terms().size() == 1) return expr.terms()[0];
  return std::nullopt;
}

std::optional<Term> divideTerm(Term term, const Term& divisor) {
  if (divisor.coefficient == 0 || applyAtom(Kind::Mod, term.coefficient, divisor.coefficient) != 0)
    return std::nullopt;
  term.coefficient = applyAtom(Kind::FloorDiv, term.coefficient, divisor.coefficient);
  for (const auto& factor : divisor.factors) {
    const auto found =
        std::ranges::find_if(term.factors, [&](auto& own) { return own->text == factor->text; });
    if (found == term.factors.end()) return std::nullopt;
    term.factors.erase(found);
  }
  return term;
}

// expr == quotient * divisor + rest
struct Split {
  Expr quotient;
  Expr rest;
};

// Long division by a sum, such as a padded size `s0 + 2`.
Split splitBySum(const Expr& expr, const Expr& divisor) {
  const Term& leading = *std::ranges::max_element(
      divisor.terms(), {}, [](const Term& term) { return term.factors.size(); });
  std::vector<Term> quotient;
  for (const Term& term : expr.terms())
    if (auto part = divideTerm(term, leading)) quotient.push_back(std::move(*part));
  const Expr whole = Expr::fromTerms(0, std::move(quotient));
  const Expr rest = expr - whole * divisor;
  return rest.terms().size() < expr.terms().size() ? Split{whole, rest} : Split{0, expr};
}

Split splitBy(const Expr& expr, const Expr& divisor) {
  const std::optional<Term> monomial = asMonomial(divisor);
  if (!monomial) return splitBySum(expr, divisor);
  std::vector<Term> quotient;
  std::vector<Term> rest;
  for (const Term& term : expr.terms()) {
    auto part = divideTerm(term, *monomial);
    if (part) {
      quotient.push_back(std::move(*part));
    } else {
      rest.push_back(term);
    }
  }
  const int64_t constant = expr.constantPart();
  const int64_t steps =
      divisor.isConstant() ? applyAtom(Kind::FloorDiv, constant, divisor.hint()) : 0;
  const int64_t left = steps == 0 ? constant : applyAtom(Kind::Mod, constant, divisor.hint());
  return {Expr::fromTerms(steps, std::move(quotient)), Expr::fromTerms(left, std::move(rest))};
}

// a == factor * split.quotient + split.rest, with the rest in [0, factor), and b == factor * outer.
struct CommonFactor {
  Expr factor;
  Expr outer;
  Split split;
};

std::optional<CommonFactor> findCommonFactor(const Expr& a, const Expr& b) {
  const std::optional<Term> divisor = asMonomial(b);
  if (!divisor) return std::nullopt;
  for (const Term& term : a.terms()) {
    // By way of the remainder, since the lowest integer has no absolute value.
    Term shared{std::gcd(term.coefficient % divisor->coefficient, divisor->coefficient), {}};
    std::ranges::set_intersection(term.factors, divisor->factors,
                                  std::back_inserter(shared.factors),
                                  [](auto& x, auto& y) { return x->text < y->text; });
    const Expr factor = fromTerm(shared);
    if (factor == 1) continue;
    const Split split = splitBy(a, factor);
    if (provablyInRange(split.rest, factor))
      return CommonFactor{factor, *exactDiv(b, factor), split};
  }
  return std::nullopt;
}

// Replaces one `scale * (a % b)` and its partner in `expr`, if there is such a pair.
std::optional<Expr> joinRemainder(const Expr& expr, const Expr& scale, const Atom& remainder) {
  const Expr& a = remainder.left;
  const Expr& b = remainder.right;
  const Expr low = scale * makeAtom(Kind::Mod, a, b);
  const Expr quotient = floorDiv(a, b);
  const auto tryJoin = [&](const Expr& high, const Expr& joined) -> std::optional<Expr> {
    const Expr partner = scale * b * high;
    const Expr rest = expr - low - partner;
    if (partner.isConstant() ||
        rest.terms().size() + partner.terms().size() + low.terms().size() != expr.terms().size())
      return std::nullopt;
    return rest + scale * joined;
  };
  if (auto joined = tryJoin(quotient, a)) return joined;
  for (const Term& term : expr.terms()) {
    for (const auto& other : term.factors) {
      if (other->kind != Kind::Mod || other->left != quotient) continue;
      if (auto joined = tryJoin(fromTerm({1, {other}}), mod(a, b * other->right))) return joined;
    }
  }
  return std::nullopt;
}

}  // namespace

bool provablyNonNegative(const Expr& expr) {
  if (expr.hint() < 0) return false;
  if (termsAreNonNegative(expr)) return true;
  if (!hasVariable(expr)) return false;
  const std::optional<Range> range = rangeOf(expr);
  return range && termsAreNonNegative(range->low);
}

std::optional<Expr> exactDiv(const Expr& a, const Expr& b) {
  if (b == 0) return std::nullopt;
  if (a == b) return 1;
  const Split split = splitBy(a, b);
  if (split.rest != 0) return std::nullopt;
  return split.quotient;
}

Expr floorDiv(const Expr& a, const Expr& b) {
  if (a.isConstant() && b.isConstant()) return applyAtom(Kind::FloorDiv, a.hint(), b.hint());
  if (b == 0) return 0;
  if (!termsAreNonNegative(b)) return exactDiv(a, b).value_or(makeAtom(Kind::FloorDiv, a, b));

  const auto [quotient, rest] = splitBy(a, b);
  if (rest == 0 || provablyInRange(rest, b)) return quotient;
  if (const Atom* inner = rest.asAtom()) {
    if (inner->kind == Kind::FloorDiv && termsAreNonNegative(inner->right))
      return quotient + floorDiv(inner->left, inner->right * b);
    // One spelling for a middle digit lets recombine() find it.
    if (inner->kind == Kind::Mod && termsAreNonNegative(inner->right))
      if (const std::optional<Expr> digits = exactDiv(inner->right, b))
        return quotient + mod(floorDiv(inner->left, b), *digits);
  }
  if (const auto common = findCommonFactor(rest, b))
    return quotient + floorDiv(common->split.quotient, common->outer);
  return quotient + makeAtom(Kind::FloorDiv, rest, b);
}

Expr mod(const Expr& a, const Expr& b) {
  if (a.isConstant() && b.isConstant()) return applyAtom(Kind::Mod, a.hint(), b.hint());
  if (b == 0) return 0;
  if (!termsAreNonNegative(b)) return exactDiv(a, b) ? 0 : makeAtom(Kind::Mod, a, b);

  const Expr rest = splitBy(a, b).rest;
  if (rest == 0 || provablyInRange(rest, b)) return rest;
  const Atom* inner = rest.asAtom();
  if (inner && inner->kind == Kind::Mod && exactDiv(inner->right, b)) return mod(inner->left, b);
  if (const auto common = findCommonFactor(rest, b))
    return common->factor * mod(common->split.quotient, common->outer) + common->split.rest;
  return makeAtom(Kind::Mod, rest, b);
}

Expr minimum(const Expr& a, const Expr& b) {
  if (a.isConstant() && b.isConstant()) return std::min(a.hint(), b.hint());
  if (provablyNonNegative(b - a)) return a;
  if (provablyNonNegative(a - b)) return b;
  return a.text() < b.text() ? makeAtom(Kind::Min, a, b) : makeAtom(Kind::Min, b, a);
}

Expr maximum(const Expr& a, const Expr& b) {
  if (a.isConstant() && b.isConstant()) return std::max(a.hint(), b.hint());
  if (provablyNonNegative(a - b)) return a;
  if (provablyNonNegative(b - a)) return b;
  return a.text() < b.text() ? makeAtom(Kind::Max, a, b) : makeAtom(Kind::Max, b, a);
}

Expr recombine(const Expr& expr) {
  if (expr.terms().size() < 2) return expr;
  for (const Term& term : expr.terms()) {
    for (size_t i = 0; i < term.factors.size(); ++i) {
      if (term.factors[i]->kind != Kind::Mod) continue;
      Term scale = term;
      scale.factors.erase(scale.factors.begin() + static_cast<std::ptrdiff_t>(i));
      if (const auto joined = joinRemainder(expr, fromTerm(scale), *term.factors[i]))
        return recombine(*joined);
    }
  }
  return expr;
}

}  // namespace pith::inline core
