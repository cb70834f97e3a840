#include "core/formats/jit/fuser_ops.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/support/text.h"

namespace pith::inline core::jit {
namespace {

// nvFuser replaces each with a `prim::NAME_copy`, once it has seen that nothing writes to the view.
constexpr std::string_view kViews[] = {"expand",  "expand_as", "flatten",   "permute",   "reshape",
                                       "squeeze", "t",         "transpose", "unsqueeze", "view"};

// From `chunks=3, dim=1`.
std::optional<Operand> integerAttribute(const Instruction& instruction, std::string_view name) {
  for (const std::string_view attribute : split(instruction.attributes, ',')) {
    const std::vector<std::string_view> sides = split(trim(attribute), '=');
    if (sides.size() != 2 || sides[0] != name) continue;
    if (const auto value = parseInteger(sides[1])) return Operand{Scalar(*value), "int"};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Node> callOfFuserOp(const Instruction& instruction,
                                  const std::vector<Operand>& operands) {
  const std::string_view name = instruction.name;
  if (instruction.space != "prim" || operands.empty()) return std::nullopt;
  const std::optional<Operand> dim = integerAttribute(instruction, "dim");
  const std::optional<Operand> chunks = integerAttribute(instruction, "chunks");
  if (name == "ConstantChunk" && chunks && dim)
    return resolveCall("aten.chunk", {operands[0], *chunks, *dim});
  if (name == "FusedConcat" && dim) {
    std::vector<Arg> parts;
    for (const Operand& operand : operands) parts.push_back(operand.value);
    return resolveCall("aten.cat", {{Arg::list(std::move(parts)), "Tensor[]"}, *dim});
  }
  if (name == "add_optional" && operands.size() == 2) {
    return operands[1].value.isNone() ? resolveCall("aten.alias", {operands[0]})
                                      : resolveCall("aten.add", operands);
  }
  const std::string_view view = name.substr(0, name.rfind("_copy"));
  if (view == name || std::ranges::count(kViews, view) == 0) return std::nullopt;
  // A copy can be made whatever the strides are.
  return resolveCall(fmt::format("aten.{}", view == "view" ? "reshape" : view), operands);
}

}  // namespace pith::inline core::jit
