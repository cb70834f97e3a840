#include "core/ir/graph.h"

#include <algorithm>
#include <array>

#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::inline core {

void Node::visitArgs(const std::function<void(const Arg&)>& visitor) const {
  for (const Arg& arg : args) arg.visit(visitor);
  for (const Keyword& keyword : keywords) keyword.value.visit(visitor);
}

std::vector<NodeId> Node::operands() const {
  std::vector<NodeId> used;
  visitArgs([&](const Arg& arg) {
    if (arg.isValue()) used.push_back(arg.node());
  });
  return used;
}

Node Node::mapLeaves(const std::function<Arg(const Arg&)>& replacement) const {
  Node mapped{id, name, kind, target, {}, {}, input, line};
  for (const Arg& arg : args) mapped.args.push_back(arg.mapLeaves(replacement));
  for (const Keyword& keyword : keywords)
    mapped.keywords.push_back({keyword.name, keyword.value.mapLeaves(replacement)});
  return mapped;
}

Graph::Graph(std::vector<Node> nodes, Arg result)
    : nodes_(std::move(nodes)), result_(std::move(result)) {
  for (size_t position = 0; position < nodes_.size(); ++position) {
    const NodeId id = nodes_[position].id;
    CHECK(id >= 0 && !contains(id));
    if (id >= idLimit()) positions_.resize(id + 1, -1);
    positions_[id] = static_cast<int>(position);
  }
}

std::vector<Arg> Graph::outputs() const {
  return result_.isSequence() ? result_.items() : std::vector{result_};
}

int Graph::positionOf(NodeId id) const {
  CHECK(contains(id));
  return positions_[id];
}

std::vector<const Node*> Graph::sources() const {
  std::vector<const Node*> found;
  for (const Node& node : nodes_)
    if (!node.isCall()) found.push_back(&node);
  return found;
}

std::vector<std::vector<NodeId>> Graph::users() const {
  std::vector<std::vector<NodeId>> users(idLimit());
  for (const Node& node : nodes_)
    for (const NodeId operand : node.operands())
      if (users[operand].empty() || users[operand].back() != node.id)
        users[operand].push_back(node.id);
  return users;
}

void Graph::visitNested(const std::function<void(const Node&)>& visitor) const {
  for (const Node& node : nodes_) {
    visitor(node);
    node.visitArgs([&](const Arg& arg) {
      if (arg.body()) arg.body()->visitNested(visitor);
    });
  }
}

int64_t Graph::callCount() const {
  int64_t count = 0;
  visitNested([&](const Node& node) { count += node.isCall() ? 1 : 0; });
  return count;
}

bool isPythonFunction(std::string_view target) {
  return (target.starts_with("torch.") && !target.starts_with("torch.ops.")) ||
         target.starts_with("operator.") || target.starts_with("math.") ||
         target.starts_with("builtins.");
}

std::string_view baseName(std::string_view target) {
  if (isPythonFunction(target)) return target.substr(target.rfind('.') + 1);
  if (target.starts_with("torch.ops.")) target.remove_prefix(10);
  target.remove_prefix(target.find('.') + 1);
  return target.substr(0, target.find('.'));
}

bool hasSideEffect(const Node& node) {
  if (!node.isCall()) return false;
  const std::string_view name = baseName(node.target);
  if (node.target.starts_with("operator.")) {
    const bool inPlace =
        name.starts_with('i') && name != "invert" && name != "index" && !name.starts_with("is_");
    return inPlace || name == "setitem";
  }
  if (name.ends_with("__"))
    return name == "__setitem__" || (name.starts_with("__i") && name != "__invert__");
  constexpr std::array kMarks = {"_set_",  "_enter_",  "_exit_",
                                 "assert", "mutation", "constrain_range"};
  return name.ends_with('_') ||
         std::ranges::any_of(kMarks, [&](const char* mark) { return contains(name, mark); }) ||
         std::ranges::any_of(node.keywords, [](const Keyword& keyword) {
           return keyword.name == "out" ||
                  (keyword.name == "inplace" && keyword.value.number().truth());
         });
}

}  // namespace pith::inline core
