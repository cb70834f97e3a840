#include "compiler/graph/prim.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/support/error.h"
#include "core/support/text.h"

namespace pith {
namespace {

std::string mapText(const IndexMap& map) {
  std::string text = " at " + listText(map.targets);
  if (!map.conditions.empty()) text += " if " + listText(map.conditions) + " >= 0";
  if (!map.limits.empty()) text += " limits " + listText(map.limits);
  return text;
}

std::string outputText(const PrimOutput& output) {
  if (output.value >= 0) return fmt::format("%{}", output.value);
  return output.type.isList() ? "(" + join(output.items, ", ", outputText) + ")"
                              : output.type.text();
}

void visitOutput(PrimOutput& output, const std::function<void(PrimId&)>& visitor) {
  if (output.value >= 0) visitor(output.value);
  for (PrimOutput& item : output.items) visitOutput(item, visitor);
}

// Empty if the node is sound.
std::string_view problemWith(const PrimGraph& graph, const PrimNode& node) {
  const auto operand = [&](size_t i) -> const PrimNode& { return graph.nodes[node.operands[i]]; };
  switch (node.prim) {
    case Prim::Map:
      if (std::ssize(node.operands) != infoOf(node.fn).arity) return "a map has the wrong arity";
      for (size_t i = 0; i < node.operands.size(); ++i) {
        if (hints(operand(i).sizes) != hints(node.sizes)) return "a map's sizes differ";
        const DType shared = isComparison(node.fn) ? operand(0).dtype : node.dtype;
        const DType expected = node.fn == Fn::Select && i == 0 ? DType::Bool : shared;
        if (!changesDtype(node.fn) && operand(i).dtype != expected) return "a map's dtypes differ";
      }
      return {};
    case Prim::Reindex:
    case Prim::Scatter:
      if (node.map.targets.size() != operand(0).sizes.size())
        return "an index map does not have one target for each axis";
      if (node.operands.size() != node.map.limits.size() + (node.prim == Prim::Scatter ? 2 : 1))
        return "an index map does not have one limit for each index tensor";
      return operand(0).dtype == node.dtype ? "" : "an index map changes the dtype";
    case Prim::Reduce:
      return operand(0).sizes.size() == node.sizes.size() + node.axes.size()
                 ? ""
                 : "a reduction has the wrong rank";
    default: return {};
  }
}

}  // namespace

std::string coordinateName(int64_t axis) { return "d." + std::to_string(axis); }

Expr coordinate(int64_t axis, const Expr& extent) {
  return Expr::variable(coordinateName(axis), extent);
}

Sizes coordinates(const Sizes& sizes) {
  Sizes position;
  for (const Expr& size : sizes) position.push_back(coordinate(std::ssize(position), size));
  return position;
}

Expr indirect(int64_t which, const Expr& limit) {
  return Expr::variable("x." + std::to_string(which), limit);
}

Expr evaluateAt(const Expr& expr, const Sizes& position, const Sizes& indirects) {
  return expr.substitute([&](const Atom& leaf) -> std::optional<Expr> {
    if (leaf.kind != Atom::Kind::Variable) return std::nullopt;
    const Sizes& values = leaf.text[0] == 'd' ? position : indirects;
    const auto index = static_cast<size_t>(*parseInteger(std::string_view(leaf.text).substr(2)));
    if (index < values.size()) return values[index];
    CHECK(leaf.text[0] == 'x', "a position has too few coordinates");
    return std::nullopt;
  });
}

Sizes evaluateAt(const Sizes& exprs, const Sizes& position, const Sizes& indirects) {
  Sizes values;
  for (const Expr& expr : exprs) values.push_back(evaluateAt(expr, position, indirects));
  return values;
}

Expr offsetOf(const TensorType& layout, const Sizes& position) {
  Expr offset = layout.offset;
  for (int64_t axis = 0; axis < layout.rank(); ++axis)
    offset = offset + position[axis] * layout.strides[axis];
  return recombine(offset);
}

std::string numberText(const Scalar& value) {
  return value.isExact() ? std::to_string(value.integer()) : floatText(value.real());
}

std::string PrimNode::text() const {
  const std::string list = join(operands, ", ", [](PrimId id) { return fmt::format("%{}", id); });
  const std::string head = fmt::format("{}{} ", shortName(dtype), listText(sizes));
  const std::string_view joiner = combine ? infoOf(*combine).name : "set";
  switch (prim) {
    case Prim::Input: return head + fmt::format("input {}", source);
    case Prim::Constant: return head + "constant " + numberText(value);
    case Prim::Index: return head + "index " + map.targets[0].text();
    case Prim::Map: return head + fmt::format("{} {}", infoOf(fn).name, list);
    case Prim::Reindex:
      return head + "reindex " + list + mapText(map) +
             (map.conditions.empty() ? "" : " else " + numberText(value));
    case Prim::Scatter: return head + fmt::format("scatter {} {}{}", joiner, list, mapText(map));
    case Prim::Concat: return head + fmt::format("concat {} along {}", list, axes[0]);
    case Prim::Reduce:
      return head + fmt::format("reduce {} {} over {}", joiner, list, listText(axes));
    case Prim::Scan: return head + fmt::format("scan {} {} along {}", joiner, list, axes[0]);
    case Prim::Control:
      return fmt::format("{} procedures {}({})", nameOf(control),
                         listText(Sizes(procedures.begin(), procedures.end())), list);
    case Prim::Item: return head + fmt::format("item {} of {}", source, list);
    case Prim::Library:
      if (!convolves(library)) return head + fmt::format("{} {}", nameOf(library), list);
      return head + fmt::format("{} {} stride {} padding {} dilation {} groups {}", nameOf(library),
                                list, listText(geometry.stride), listText(geometry.padding),
                                listText(geometry.dilation), geometry.groups);
  }
  UNREACHABLE();
}

void PrimGraph::visitRoots(const std::function<void(PrimId&)>& visitor) {
  for (PrimOutput& output : outputs) visitOutput(output, visitor);
  for (WriteBack& write : writeBacks) {
    visitor(write.storage);
    visitor(write.value);
  }
}

std::string PrimGraph::text() const {
  std::string text;
  for (size_t id = 0; id < nodes.size(); ++id)
    text += fmt::format("%{} = {}  # {}\n", id, nodes[id].text(), nodes[id].origin->name);
  for (const WriteBack& write : writeBacks)
    text +=
        fmt::format("write %{} to %{} as {}\n", write.value, write.storage, write.layout.text());
  return text + "return " + join(outputs, ", ", outputText) + "\n";
}

void verify(const PrimGraph& graph, std::string_view afterPass) {
  for (PrimId id = 0; id < std::ssize(graph.nodes); ++id) {
    const PrimNode& node = graph.nodes[id];
    CHECK(std::ranges::all_of(node.operands, [&](PrimId used) { return used >= 0 && used < id; }));
    const std::string_view problem = problemWith(graph, node);
    CHECK(problem.empty(), fmt::format("after {}: {}\n{} from '{}'", afterPass, problem,
                                       node.text(), node.origin->name));
  }
}

Scalar identityOf(Fn combine, DType dtype) {
  if (combine == Fn::Add) return 0;
  if (combine == Fn::Mul) return 1;
  const bool lowest = combine == Fn::Max;
  if (isFloat(dtype)) return lowest ? -HUGE_VAL : HUGE_VAL;
  if (dtype == DType::Bool) return !lowest;
  // Constants wrap to their dtype, so -1 is the highest unsigned value.
  if (!isSigned(dtype)) return lowest ? 0 : -1;
  const int64_t highest = INT64_MAX >> (64 - 8 * byteWidth(dtype));
  return lowest ? -highest - 1 : highest;
}

bool separatesWrites(const PrimNode& scatter, const Expr& coordinate) {
  return std::ranges::any_of(scatter.map.targets, [&](const Expr& target) {
    return target - target.constantPart() == coordinate;
  });
}

bool hasStridesOf(const TensorType& type, const TensorType& layout) {
  const Sizes position = coordinates(layout.sizes);
  return offsetOf(type, position) - type.offset == offsetOf(layout, position);
}

bool isNeverZero(const Expr& size) {
  // The prover takes a symbol to start at 0.
  const Expr shifted = size.substitute([](const Atom& symbol) {
    return std::optional(Expr::symbol(symbol.text, symbol.hint) +
                         std::min<int64_t>(symbol.hint, 2));
  });
  return provablyNonNegative(shifted - 1);
}

}  // namespace pith
