#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pith::inline core {

struct Atom;
struct Term;

// A symbolic integer: a polynomial over symbols, loop variables, quotients, remainders and
// extrema, kept in a normal form so that == means "provably equal". It serves for tensor sizes and
// for index expressions alike. Overflow throws InvalidCase.
class Expr {
 public:
  Expr(int64_t value = 0) : constant_(value), hint_(value) {}
  // A size or integer input. `hint` is its value in the example at hand.
  static Expr symbol(std::string name, int64_t hint);
  // Any value in [0, extent). Knowing that lets quotients and remainders simplify.
  static Expr variable(std::string name, const Expr& extent);
  static Expr fromTerms(int64_t constant, std::vector<Term> terms);

  bool isConstant() const { return !terms_; }
  // The value with symbols at their hints and variables at 0.
  int64_t hint() const { return hint_; }
  int64_t constantPart() const { return constant_; }
  std::span<const Term> terms() const;
  // The atom that this expression consists of, or null.
  const Atom* asAtom() const;

  // Python syntax, with Min and Max.
  std::string text() const;
  bool operator==(const Expr& other) const;

  bool mentions(std::string_view name) const;
  // Visits each symbol and variable, perhaps more than once.
  void forEachLeaf(const std::function<void(const Atom&)>& visit) const;
  // Replaces all symbols and variables at once; `replacement` gives nothing to keep one.
  Expr substitute(const std::function<std::optional<Expr>(const Atom&)>& replacement) const;
  int64_t evaluate(const std::function<int64_t(const Atom&)>& valueOf) const;

 private:
  int64_t constant_;
  int64_t hint_;
  std::shared_ptr<const std::vector<Term>> terms_;
};

struct Atom {
  enum class Kind : uint8_t { Symbol, Variable, FloorDiv, Mod, Min, Max };

  Kind kind;
  std::string text;  // A leaf's name. Atoms are ordered and compared by it.
  Expr left;         // A variable's extent.
  Expr right;
  int64_t hint = 0;

  bool isLeaf() const { return kind == Kind::Symbol || kind == Kind::Variable; }
};

struct Term {
  int64_t coefficient;
  std::vector<std::shared_ptr<const Atom>> factors;  // Sorted, never empty.
};

Expr operator+(const Expr& a, const Expr& b);
Expr operator*(const Expr& a, const Expr& b);
inline Expr operator-(const Expr& a) { return a * -1; }
inline Expr operator-(const Expr& a, const Expr& b) { return a + -b; }

// Python's // and %.
Expr floorDiv(const Expr& a, const Expr& b);
Expr mod(const Expr& a, const Expr& b);
inline Expr ceilDiv(const Expr& a, const Expr& b) { return floorDiv(a + b - 1, b); }
Expr minimum(const Expr& a, const Expr& b);
Expr maximum(const Expr& a, const Expr& b);
// a / b, where b divides each term of a, or a is a constant multiple of b.
std::optional<Expr> exactDiv(const Expr& a, const Expr& b);
// Joins `b*(a//b) + a%b` into `a`, and the like.
Expr recombine(const Expr& expr);

// False where it cannot be proved for every value of the variables and sizes.
bool provablyNonNegative(const Expr& expr);
inline bool provablyInRange(const Expr& index, const Expr& extent) {
  return provablyNonNegative(index) && provablyNonNegative(extent - 1 - index);
}

using Sizes = std::vector<Expr>;

Expr product(std::span<const Expr> factors);
std::vector<int64_t> hints(std::span<const Expr> sizes);
Sizes constantSizes(std::span<const int64_t> sizes);
// "[2, s0]"
std::string listText(std::span<const Expr> sizes);

// For the two files that implement Expr.
Expr makeAtom(Atom::Kind kind, const Expr& left, const Expr& right);
int64_t applyAtom(Atom::Kind kind, int64_t left, int64_t right);

}  // namespace pith::inline core
