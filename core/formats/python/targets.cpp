#include "core/formats/python/targets.h"

#include <fmt/core.h>

#include "core/ir/graph.h"

namespace pith::inline core::python {
namespace {

struct Operator {
  std::string_view spelling;
  size_t operands;
  std::string_view name;
  std::string_view inPlaceName;
};

constexpr Operator kOperators[] = {{"+", 2, "add", "iadd"},
                                   {"-", 2, "sub", "isub"},
                                   {"*", 2, "mul", "imul"},
                                   {"/", 2, "truediv", "itruediv"},
                                   {"//", 2, "floordiv", "ifloordiv"},
                                   {"%", 2, "mod", "imod"},
                                   {"**", 2, "pow", "ipow"},
                                   {"@", 2, "matmul", "imatmul"},
                                   {"&", 2, "and_", "iand"},
                                   {"|", 2, "or_", "ior"},
                                   {"^", 2, "xor", "ixor"},
                                   {"<<", 2, "lshift", "ilshift"},
                                   {">>", 2, "rshift", "irshift"},
                                   {"==", 2, "eq"},
                                   {"!=", 2, "ne"},
                                   {"<", 2, "lt"},
                                   {"<=", 2, "le"},
                                   {">", 2, "gt"},
                                   {">=", 2, "ge"},
                                   {"-", 1, "neg"},
                                   {"+", 1, "pos"},
                                   {"~", 1, "invert"},
                                   {"not", 1, "not_"}};

// FX flattens the dots out of a function that it has to import.
constexpr std::pair<std::string_view, std::string_view> kPrefixes[] = {
    {"torch.", "torch."},       {"math.", "math."},          {"math_", "math."},
    {"operator.", "operator."}, {"_operator.", "operator."}, {"_operator_", "operator."},
    {"operator_", "operator."}, {"builtins.", "builtins."},  {"F.", "torch.nn.functional."},
    {"aten.", "aten."},         {"prims.", "prims."}};

}  // namespace

std::string targetOfCallee(std::string_view callee) {
  if (callee.starts_with("torch.ops.")) {
    const std::string_view op = callee.substr(10);
    return std::string(isPythonFunction(op) || op.starts_with("torch.") ? callee : op);
  }
  for (const auto& [written, meant] : kPrefixes) {
    if (callee.starts_with(written) && callee.size() > written.size())
      return fmt::format("{}{}", meant, callee.substr(written.size()));
  }
  return fmt::format("builtins.{}", callee);
}

std::string calleeOfTarget(std::string_view target) {
  if (target.starts_with("builtins.")) return std::string(target.substr(9));
  if (isPythonFunction(target) || target.starts_with("torch.ops.")) return std::string(target);
  return fmt::format("torch.ops.{}", target);
}

std::optional<std::string> targetOfOperator(std::string_view spelling, size_t operands) {
  for (const Operator& op : kOperators)
    if (op.spelling == spelling && op.operands == operands)
      return fmt::format("operator.{}", op.name);
  return std::nullopt;
}

std::optional<std::string> targetOfInPlaceOperator(std::string_view spelling) {
  for (const Operator& op : kOperators) {
    if (op.spelling == spelling && !op.inPlaceName.empty())
      return fmt::format("operator.{}", op.inPlaceName);
  }
  return std::nullopt;
}

std::optional<OperatorForm> operatorOfTarget(std::string_view target) {
  if (!target.starts_with("operator.")) return std::nullopt;
  target.remove_prefix(9);
  for (const Operator& op : kOperators) {
    if (op.name == target || op.inPlaceName == target)
      return OperatorForm{op.spelling, op.operands, op.inPlaceName == target};
  }
  return std::nullopt;
}

}  // namespace pith::inline core::python
