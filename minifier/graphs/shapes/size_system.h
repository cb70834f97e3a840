#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/ir/case.h"
#include "core/ops/schema/constraints.h"
#include "minifier/graphs/shapes/aten_twin.h"

namespace pith::minifier {

// The sizes of a case as unknowns, tied by what the ops' shape rules require. An unknown is a class
// of input dimensions, integer inputs and size arguments that must be equal. Sizes that only happen
// to be equal stay apart, unless an op with no rule leaves nothing better to go by.
class SizeSystem {
 public:
  using Values = std::vector<int64_t>;  // By unknown.

  // `typeOf` is asked only about calls that have no schema.
  explicit SizeSystem(const Case& subject, const TracedTypes& typeOf = {});

  const Values& values() const { return values_; }
  // Whether the rules leave an unknown free to change.
  bool isFree(int unknown) const { return !pinned_[unknown]; }

  // Sets some unknowns, and lowers as few others as it can find until the constraints hold again.
  std::optional<Values> solve(const std::map<int, int64_t>& chosen) const;

  // Whether an axis of an input would become one of size 1.
  bool flattensAnInput(const Values& values) const;

  // The case's graph at other values. Inputs have their new sizes, but no layout and no data.
  Graph graphAt(const Values& values) const;

 private:
  void classify(const std::vector<Constraint>& recorded, bool guessesTies);
  int64_t evaluate(const Expr& expr, const Values& values) const;
  std::vector<int> unknownsOf(const Constraint& constraint) const;
  bool repair(Values& values, std::vector<bool>& fixed, int& budget) const;
  std::vector<int64_t> candidates(const Constraint& broken, int unknown, Values values) const;

  Graph symbolic_;        // With a symbol for each size, and an input node for each size argument.
  NodeId firstArgument_;  // Of those nodes.
  std::vector<int64_t> hints_;        // By symbol.
  std::vector<int> unknownOf_;        // By symbol.
  std::map<int, std::string> names_;  // Of the symbols that the case itself has.
  Values values_;
  std::vector<bool> pinned_;
  std::vector<Constraint> constraints_;
};

}  // namespace pith::minifier
