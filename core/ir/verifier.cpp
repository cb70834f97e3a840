#include "core/ir/verifier.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/ir/name_table.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith {
namespace {

void require(bool holds, const Node& node, std::string_view problem) {
  if (!holds) throw InvalidCase(fmt::format("'{}' {}", node.name, problem));
}

// Parts of a module's path may be numbers, as in `layers.0.weight`.
bool isDottedName(std::string_view text) {
  return std::ranges::all_of(split(text, '.'), [](std::string_view part) {
    return !part.empty() && isIdentifier("_" + std::string(part));
  });
}

void verifyInput(const Node& node) {
  const Input& input = *node.input;
  require(!input.type.isUnknown(), node, "has no type");
  require(input.type.isTensor() == (input.storage != nullptr), node, "has the wrong kind of data");
  if (!input.storage) return;

  const TensorType& type = input.type.tensor();
  const auto negative = [](const Expr& value) { return value.hint() < 0; };
  require(type.sizes.size() == type.strides.size(), node, "needs one stride for each size");
  require(std::ranges::none_of(type.sizes, negative) &&
              std::ranges::none_of(type.strides, negative) && !negative(type.offset),
          node, "has a negative size, stride or offset");
  const int64_t bytes = input.storage->bytes.hint();
  const int64_t needed = ((type.offset + type.span()) * byteWidth(type.dtype)).hint();
  if (bytes < 0 || (type.count().hint() > 0 && needed > bytes))
    require(false, node, fmt::format("needs {} bytes, but its storage has {}", needed, bytes));
  require(!input.storage->data || input.storage->data->size() == bytes, node,
          "has data of another size than its storage");
}

void verifyGraph(const Graph& graph, bool isSubgraph) {
  std::vector<bool> defined(graph.idLimit());
  const auto isDefined = [&](const Arg& arg) {
    return !arg.isValue() || (graph.contains(arg.node()) && defined[arg.node()]);
  };
  NameTable<bool> names;
  names.reserve(graph.nodes().size());
  for (const Node& node : graph.nodes()) {
    require(isIdentifier(node.name), node, "is not a valid name");
    require(names.insert(node.name, true), node, "is defined twice");
    require(node.kind == NodeKind::Input || isDottedName(node.target), node, "has no valid target");
    for (const Keyword& keyword : node.keywords)
      require(isIdentifier(keyword.name), node, "has a keyword that is not a valid name");
    require(node.kind != NodeKind::Method || !node.args.empty(), node, "has no receiver");

    const bool needsData = !node.isCall() && !(isSubgraph && node.kind == NodeKind::Input);
    require(needsData == (node.input != nullptr), node,
            needsData ? "has no data" : "has stray data");
    if (node.input) verifyInput(node);

    node.visitArgs([&](const Arg& arg) {
      require(isDefined(arg), node, "uses a value that is not defined before it");
      require(arg.kind() != Arg::Kind::Name || isDottedName(arg.text()), node,
              "has a bad constant");
      if (arg.body()) verifyGraph(*arg.body(), true);
    });
    defined[node.id] = true;
  }
  graph.result().visit([&](const Arg& arg) {
    if (!isDefined(arg)) throw InvalidCase("the graph returns a value that it does not define");
  });
}

}  // namespace

void verify(const Case& subject) { verifyGraph(subject.graph(), false); }

}  // namespace pith
