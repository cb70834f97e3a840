#include "compiler/graph/ir/prim.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::compiler {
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

}  // namespace pith::compiler
