#include "core/ir/verifier.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/ir/name_table.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

void require(bool holds, std::string_view name, std::string_view problem) {
  if (!holds) throw InvalidCase(fmt::format("'{}' {}", name, problem));
}

void require(bool holds, const Node& node, std::string_view problem) {
  require(holds, node.name, problem);
}

void requireModest(double bytes, std::string_view name) {
  if (bytes > static_cast<double>(kMaxTensorBytes))
    require(false, name, "is absurdly large: it reaches over " + byteText(kMaxTensorBytes));
}

// Parts of a module's path may be numbers, as in `layers.0.weight`.
bool isDottedName(std::string_view text) {
  return std::ranges::all_of(split(text, '.'), [](std::string_view part) {
    return !part.empty() && isIdentifier("_" + std::string(part));
  });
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
    if (node.input) verifyInput(*node.input, node.name);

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

void verifyLaterCall(const Graph& graph, const CallInputs& call) {
  std::map<std::string, int64_t> symbols;
  for (const Node* source : graph.sources()) {
    const auto given = call.find(source->name);
    const Input& input = given == call.end() ? *source->input : given->second;
    verifyInput(input, source->name);
    for (const auto& [symbol, hint] : symbolsOf(input))
      require(symbols.emplace(symbol, hint).first->second == hint, symbol,
              "has two values in one call; give the call every input that depends on it");
  }
}

}  // namespace

void verifyLayout(const TensorType& type, std::string_view name) {
  if (type.rank() > kMaxRank) require(false, name, fmt::format("has more than {} axes", kMaxRank));
  require(type.sizes.size() == type.strides.size(), name, "needs one stride for each size");
  const auto negative = [](const Expr& value) { return value.hint() < 0; };
  require(std::ranges::none_of(type.sizes, negative) &&
              std::ranges::none_of(type.strides, negative) && !negative(type.offset),
          name, "has a negative size, stride or offset");
  // Doubles are exact up to the limit, and cannot wrap around beyond it. An empty axis counts as
  // one element, or it would hide the others.
  const auto width = static_cast<double>(byteWidth(type.dtype));
  double count = 1;
  double reach = static_cast<double>(type.offset.hint()) + 1;
  for (int64_t axis = 0; axis < type.rank(); ++axis) {
    const auto size = static_cast<double>(std::max<int64_t>(type.sizes[axis].hint(), 1));
    const auto stride = static_cast<double>(type.strides[axis].hint());
    count *= size;
    reach += (size - 1) * stride;
    requireModest(stride * width, name);
  }
  requireModest(std::max(count, reach) * width, name);
}

void verifyInput(const Input& input, std::string_view name) {
  require(!input.type.isUnknown(), name, "has no type");
  require(input.type.isTensor() == (input.storage != nullptr), name, "has the wrong kind of data");
  if (!input.storage) return;

  const TensorType& type = input.type.tensor();
  verifyLayout(type, name);
  const int64_t bytes = input.storage->bytes.hint();
  requireModest(static_cast<double>(bytes), name);
  const int64_t needed = ((type.offset + type.span()) * byteWidth(type.dtype)).hint();
  if (bytes < 0 || (type.count().hint() > 0 && needed > bytes))
    require(false, name, fmt::format("needs {} bytes, but its storage has {}", needed, bytes));
  require(!input.storage->data || input.storage->data->size() == bytes, name,
          "has data of another size than its storage");
}

void verify(const Case& subject) {
  verifyGraph(subject.graph(), false);
  for (const CallInputs& call : subject.laterCalls()) verifyLaterCall(subject.graph(), call);
}

}  // namespace pith::inline core
