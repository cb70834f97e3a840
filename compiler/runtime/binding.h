#pragma once

#include <vector>

#include "compiler/runtime/plan.h"
#include "core/tensor/value.h"

namespace pith::compiler {

// The values of a plan's symbols for one set of inputs.
class Binding {
 public:
  enum class Match : uint8_t { Layouts, SizesOnly };

  // Throws InvalidCase if the inputs are not of the compiled types, or break a guard.
  Binding(const Plan& plan, const std::vector<Value>& inputs, Match match = Match::Layouts);

  // In the order of Plan::symbols.
  const std::vector<int64_t>& values() const { return values_; }
  int64_t operator()(const Expr& expr) const;
  Shape operator()(const Sizes& sizes) const;

 private:
  std::string valuesIn(const Expr& expr) const;
  size_t indexOf(const Atom& symbol) const;

  const Plan* plan_;
  std::vector<int64_t> values_;
};

}  // namespace pith::compiler
