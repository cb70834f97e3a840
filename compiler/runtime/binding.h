#pragma once

#include <vector>

#include "compiler/runtime/plan.h"
#include "core/tensor/value.h"

namespace pith {

// The values of a plan's symbols for one set of inputs.
class Binding {
 public:
  // Throws InvalidCase if the inputs are not of the compiled types, or break a guard.
  Binding(const Plan& plan, const std::vector<Value>& inputs);

  // In the order of Plan::symbols.
  const std::vector<int64_t>& values() const { return values_; }
  int64_t operator()(const Expr& expr) const;
  Shape operator()(const Sizes& sizes) const;

 private:
  size_t indexOf(const Atom& symbol) const;

  const Plan* plan_;
  std::vector<int64_t> values_;
};

}  // namespace pith
