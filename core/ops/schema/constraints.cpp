#include "core/ops/schema/constraints.h"

#include <fmt/core.h>

#include "core/support/error.h"

namespace pith::inline core {

using Relation = Constraint::Relation;

bool Constraint::holdsFor(int64_t value) const {
  if (relation == Relation::NonNegative) return value >= 0;
  return (value == 0) == (relation == Relation::Zero);
}

std::string Constraint::text() const {
  constexpr const char* kOperators[] = {"==", "!=", ">="};
  const bool isTurned = (expr - expr.constantPart()).text().starts_with('-');
  const Expr shown = isTurned ? 0 - expr : expr;
  const bool isUpperBound = isTurned && relation == Relation::NonNegative;
  return fmt::format("{} {} {}", (shown - shown.constantPart()).text(),
                     isUpperBound ? "<=" : kOperators[static_cast<int>(relation)],
                     -shown.constantPart());
}

void Constraints::record(const Expr& expr, Relation relation, bool required) {
  if (expr.isConstant() || (relation == Relation::NonNegative && provablyNonNegative(expr))) return;
  recorded_.push_back({expr, relation, required});
}

bool Constraints::equal(const Expr& a, const Expr& b) {
  const bool same = a.hint() == b.hint();
  if (!a.isConstant() || !b.isConstant())
    record(a - b, same ? Relation::Zero : Relation::NonZero, false);
  return same;
}

bool Constraints::atMost(const Expr& a, const Expr& b) {
  const bool holds = a.hint() <= b.hint();
  // The open end of a slice is beyond every size, and would overflow in the difference.
  const auto isOpenEnd = [](const Expr& e) {
    return e.isConstant() && (e.hint() > INT64_MAX / 2 || e.hint() < INT64_MIN / 2);
  };
  if (!isOpenEnd(a) && !isOpenEnd(b))
    record(holds ? b - a : a - b - 1, Relation::NonNegative, false);
  return holds;
}

void Constraints::include(const Constraints& other) {
  recorded_.insert(recorded_.end(), other.recorded_.begin(), other.recorded_.end());
}

int64_t Constraints::fix(const Expr& value) {
  if (!value.isConstant()) record(value - value.hint(), Relation::Zero, false);
  return value.hint();
}

void Constraints::requireEqual(const Expr& a, const Expr& b) {
  if (a.hint() != b.hint())
    throw InvalidCase(fmt::format("sizes {} and {} must be equal", a.hint(), b.hint()));
  record(a - b, Relation::Zero, true);
}

void Constraints::requireAtMost(const Expr& a, const Expr& b) {
  if (a.hint() > b.hint())
    throw InvalidCase(fmt::format("{} must be at most {}", a.hint(), b.hint()));
  record(b - a, Relation::NonNegative, true);
}

}  // namespace pith::inline core
