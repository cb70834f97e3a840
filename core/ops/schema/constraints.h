#pragma once

#include <string>
#include <vector>

#include "core/ir/expr.h"

namespace pith::inline core {

// A fact about symbolic sizes that a shape rule or a lowering relied on.
struct Constraint {
  enum class Relation : uint8_t { Zero, NonZero, NonNegative };

  Expr expr;
  Relation relation;
  // The op is invalid without it. Otherwise it only chose between two valid readings.
  bool required = false;

  bool holdsFor(int64_t value) const;
  std::string text() const;
};

// Answers questions about sizes from their hints, and records each answer that other values of the
// symbols could change. The record becomes the guards of compiled code and the ties for shrinking.
class Constraints {
 public:
  bool equal(const Expr& a, const Expr& b);
  bool atMost(const Expr& a, const Expr& b);
  bool less(const Expr& a, const Expr& b) { return !atMost(b, a); }
  // The hint, for code that needs a plain number.
  int64_t fix(const Expr& value);

  // These throw InvalidCase.
  void requireEqual(const Expr& a, const Expr& b);
  void requireAtMost(const Expr& a, const Expr& b);

  void include(const Constraints& other);
  const std::vector<Constraint>& recorded() const { return recorded_; }

 private:
  void record(const Expr& expr, Constraint::Relation relation, bool required);

  std::vector<Constraint> recorded_;
};

}  // namespace pith::inline core
