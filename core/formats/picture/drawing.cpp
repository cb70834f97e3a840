#include "core/formats/picture/drawing.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/ops/infer/infer.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::inline core::picture {
namespace {

constexpr size_t kLongestLine = 48;

// Printable ASCII, which every font and every parser takes.
std::string lineOf(std::string text) {
  std::ranges::replace_if(text, [](char c) { return c < ' ' || c > '~'; }, '?');
  if (text.size() <= kLongestLine) return text;
  return fmt::format("{:.{}}...", text, kLongestLine - 3);
}

std::vector<Type> typesOf(const Graph& graph) {
  try {
    return inferTypes(graph).types;
  } catch (const InvalidCase&) {
    // A picture of a broken graph, or of a subgraph on its own, is still worth having.
    std::vector<Type> types(graph.idLimit());
    for (const Node& node : graph.nodes())
      if (node.input) types[node.id] = node.input->type;
    return types;
  }
}

// Returns the index of the result's box.
size_t addBoxes(const Graph& graph, const std::string& resultLabel, std::vector<Box>& boxes) {
  const std::vector<Type> types = typesOf(graph);
  std::vector<size_t> boxOf(graph.idLimit());
  std::vector<size_t> operands;
  const auto connect = [&](const Arg& arg) {
    if (arg.isValue()) operands.push_back(boxOf[arg.node()]);
    if (arg.body()) operands.push_back(addBoxes(*arg.body(), "return from " + arg.text(), boxes));
  };
  const auto add = [&](Box box) {
    std::ranges::sort(operands);
    box.operands.assign(operands.begin(), std::ranges::unique(operands).begin());
    operands.clear();
    boxes.push_back(std::move(box));
    return boxes.size() - 1;
  };
  for (const Node& node : graph.nodes()) {
    node.visitArgs(connect);
    Box box{node.isCall() ? Box::Kind::Call : Box::Kind::Source, {lineOf(node.name)}};
    if (!node.target.empty()) box.lines.push_back(lineOf(node.target));
    if (!types[node.id].isUnknown()) box.lines.push_back(lineOf(types[node.id].text()));
    boxOf[node.id] = add(std::move(box));
  }
  graph.result().visit(connect);
  return add({Box::Kind::Result, {lineOf(resultLabel)}});
}

std::string dotEscaped(const std::string& line) {
  std::string escaped;
  for (const char c : line) {
    if (c == '"' || c == '\\') escaped += '\\';
    escaped += c;
  }
  return escaped;
}

}  // namespace

std::vector<Box> boxesOf(const Graph& graph) {
  std::vector<Box> boxes;
  addBoxes(graph, "return", boxes);
  return boxes;
}

const char* fillOf(Box::Kind kind) {
  constexpr const char* kFills[] = {"#dcebfa", "#f5f5f5", "#def2de"};
  return kFills[static_cast<int>(kind)];
}

std::string dotText(const std::vector<Box>& boxes) {
  std::string text =
      "digraph pith {\n  node [shape=box, style=\"rounded,filled\", fontname=monospace, "
      "fontsize=10];\n";
  for (size_t i = 0; i < boxes.size(); ++i) {
    text += fmt::format("  n{} [label=\"{}\", fillcolor=\"{}\"];\n", i,
                        join(boxes[i].lines, "\\n", dotEscaped), fillOf(boxes[i].kind));
    for (const size_t operand : boxes[i].operands)
      text += fmt::format("  n{} -> n{};\n", operand, i);
  }
  return text + "}\n";
}

}  // namespace pith::inline core::picture
