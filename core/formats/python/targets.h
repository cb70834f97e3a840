#pragma once

// How the targets of nodes are spelt in Python, in both directions.

#include <optional>
#include <string>
#include <string_view>

namespace pith::inline core::python {

// The target for a dotted name that is called: "aten.neg.default" for `torch.ops.aten.neg.default`.
// A name that PyTorch and Python do not define goes below `builtins.`, like any other global.
std::string targetOfCallee(std::string_view callee);
// The name that calls a function's target.
std::string calleeOfTarget(std::string_view target);

// "operator.add" for "+" with two operands, "operator.neg" for "-" with one.
std::optional<std::string> targetOfOperator(std::string_view spelling, size_t operands);
// "operator.iadd" for the "+" of `+=`.
std::optional<std::string> targetOfInPlaceOperator(std::string_view spelling);

struct OperatorForm {
  std::string_view spelling;
  size_t operands;
  bool inPlace;
};
std::optional<OperatorForm> operatorOfTarget(std::string_view target);

}  // namespace pith::inline core::python
