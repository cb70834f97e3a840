#include "minifier/graphs/queries.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/support/text.h"

namespace pith::minifier {
namespace {

bool movesElements(const Node& call) {
  const Schema* schema = findSchema(call);
  if (!schema || (schema->aliasedParameter() && !schema->aliasedParameter()->written)) return false;
  // Such an op is told axes, sizes or indices, or it is a product of matrices.
  return std::ranges::any_of(schema->parameters, [](const Parameter& parameter) {
    return parameter.type.starts_with("int") || parameter.type.starts_with("SymInt") ||
           contains(parameter.type, "[") || parameter.name == "index" ||
           parameter.name == "indices" || parameter.name == "mat2";
  });
}

}  // namespace

std::vector<bool> returnedNodes(const Graph& graph) {
  std::vector<bool> returned(graph.idLimit());
  graph.result().visit([&](const Arg& arg) {
    if (arg.isValue()) returned[arg.node()] = true;
  });
  return returned;
}

std::vector<bool> upstreamOf(const Graph& graph, const std::vector<std::string>& names) {
  const std::set<std::string> wanted(names.begin(), names.end());
  std::vector<bool> upstream(graph.idLimit());
  for (auto node = graph.nodes().rbegin(); node != graph.nodes().rend(); ++node) {
    if (!upstream[node->id] && !wanted.contains(node->name) && !hasSideEffect(*node)) continue;
    upstream[node->id] = true;
    for (const NodeId operand : node->operands()) upstream[operand] = true;
  }
  return upstream;
}

bool isTensorInput(const Node& node) { return node.input && node.input->type.isTensor(); }

bool haveSameElements(const Type& a, const Type& b) {
  return a.isTensor() && b.isTensor() && a.tensor().dtype == b.tensor().dtype &&
         a.tensor().sizes == b.tensor().sizes;
}

bool broadcastsTo(const Sizes& from, const Sizes& to) {
  return from.size() <= to.size() &&
         std::equal(from.rbegin(), from.rend(), to.rbegin(),
                    [](const Expr& a, const Expr& b) { return a == b || a == 1; });
}

int64_t structuralCalls(const Graph& graph) {
  int64_t count = 0;
  graph.visitNested([&](const Node& node) { count += movesElements(node) ? 1 : 0; });
  return count;
}

std::vector<int> subgraphPositions(const Node& call) {
  std::vector<int> positions;
  for (int i = 0; i < std::ssize(call.args); ++i) {
    if (call.args[i].kind() != Arg::Kind::Subgraph) continue;
    if (!call.args[i].body()) return {};
    positions.push_back(i);
  }
  return positions;
}

void forEachArgument(Node& call, const std::function<void(Arg&, const Parameter*)>& visit) {
  const Schema* schema = findSchema(call);
  const auto parameter = [&](int64_t index) {
    const bool isKnown = schema && index >= 0 && index < std::ssize(schema->parameters);
    return isKnown ? &schema->parameters[index] : nullptr;
  };
  for (int64_t i = 0; i < std::ssize(call.args); ++i) visit(call.args[i], parameter(i));
  for (Keyword& keyword : call.keywords)
    visit(keyword.value, parameter(schema ? schema->indexOf(keyword.name) : -1));
}

std::string mention(const Node& node) {
  return node.isCall() ? fmt::format("`{}` (`{}`)", node.name, node.target)
                       : fmt::format("`{}`", node.name);
}

}  // namespace pith::minifier
