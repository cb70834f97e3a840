#include "minifier/graphs/names.h"

#include <fmt/core.h>

#include <set>

#include "core/ir/calls.h"
#include "core/support/text.h"

namespace pith::minifier {
namespace {

std::string stemOf(const Node& node) {
  if (node.isCall()) {
    std::string_view op = baseName(node.target);
    while (op.starts_with('_')) op.remove_prefix(1);
    while (op.ends_with("__")) op.remove_suffix(2);
    // These would hide Python's own.
    const std::set<std::string_view> builtins = {"abs", "all",   "any",   "max", "min",
                                                 "pow", "round", "slice", "sum"};
    if (builtins.contains(op)) return fmt::format("{}_1", op);
    return isIdentifier(op) ? std::string(op) : "layer";
  }
  if (node.kind == NodeKind::Attribute) return "constant";
  if (!node.input->type.isTensor()) return "n";
  const DType dtype = node.input->type.tensor().dtype;
  return dtype == DType::Bool ? "mask" : isInteger(dtype) ? "ints" : "x";
}

}  // namespace

Renaming readableNames(const Graph& graph) {
  Renaming names;
  std::set<std::string> taken;
  for (const Node& node : graph.nodes()) {
    std::string name = stemOf(node);
    for (const char* other : {"y", "z", "w"})
      if (stemOf(node) == "x" && taken.contains(name)) name = other;
    const std::string stem = stemOf(node).substr(0, stemOf(node).rfind("_1"));
    for (int number = 2; !taken.insert(name).second; ++number)
      name = fmt::format("{}_{}", stem, number);
    names[node.name] = name;
  }
  return names;
}

Case renamed(const Case& subject, const Renaming& names) {
  return mapCalls(subject, [&](const Case& call) {
    std::vector<Node> nodes = call.graph().nodes();
    for (Node& node : nodes)
      node.name = names.contains(node.name) ? names.at(node.name) : "new_" + node.name;
    return call.with(Graph(std::move(nodes), call.graph().result()));
  });
}

std::string renamed(std::string_view markdown, const Renaming& names) {
  bool isQuoted = true;
  return join(split(markdown, '`'), "`", [&](std::string_view part) {
    isQuoted = !isQuoted;
    const auto found = isQuoted ? names.find(std::string(part)) : names.end();
    return found == names.end() ? std::string(part) : found->second;
  });
}

}  // namespace pith::minifier
