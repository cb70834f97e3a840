#include "gui/data/diagram.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/pith/text.h"
#include "core/ops/infer/infer.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::gui {
namespace {

std::vector<Type> typesOf(const Graph& graph, const std::vector<Type>& operands) {
  try {
    return inferTypes(graph, operands).types;
  } catch (const std::exception&) {
    // A graph that is broken is the more worth seeing.
    std::vector<Type> types(graph.idLimit());
    for (const Node* source : graph.sources())
      if (source->input) types[source->id] = source->input->type;
    return types;
  }
}

std::string shapeOf(const Type& type) {
  if (type.isUnknown()) return "";
  if (type.isList()) return counted(std::ssize(type.items()), "value");
  if (!type.isTensor()) return shortened(type.text(), 32);
  const std::string sizes = replaced(listText(type.tensor().sizes), ", ", ",");
  return shortened(std::string(shortName(type.tensor().dtype)) + sizes, 32);
}

std::string opOf(const Node& node) {
  if (!node.isCall()) return node.kind == NodeKind::Input ? "input" : "constant";
  std::string_view op = node.target;
  for (const std::string_view prefix : {"aten.", "operator.", "higher_order."})
    if (op.starts_with(prefix)) op.remove_prefix(prefix.size());
  if (op.ends_with(".default")) op.remove_suffix(8);
  return shortened(op, 40);
}

std::vector<const Arg*> subgraphsOf(const Node& node) {
  std::vector<const Arg*> bodies;
  node.visitArgs([&](const Arg& arg) {
    if (arg.body()) bodies.push_back(&arg);
  });
  return bodies;
}

// The values and numbers after the last subgraph, which are what its inputs get.
std::vector<const Arg*> passedBy(const Node& call) {
  std::vector<const Arg*> passed;
  call.visitArgs([&](const Arg& arg) {
    if (arg.kind() == Arg::Kind::Subgraph) passed.clear();
    if (arg.isValue() || arg.kind() == Arg::Kind::Number) passed.push_back(&arg);
  });
  return passed;
}

std::vector<bool> usedNodes(const Graph& graph) {
  std::vector<bool> isUsed(graph.idLimit());
  const auto note = [&](const Arg& arg) {
    if (arg.isValue()) isUsed[arg.node()] = true;
  };
  for (const Node& node : graph.nodes()) node.visitArgs(note);
  graph.result().visit(note);
  return isUsed;
}

void visitPaths(const Graph& graph, const std::string& prefix,
                const std::function<void(const Node&, const std::string&)>& visitor) {
  for (const Node& node : graph.nodes()) {
    visitor(node, prefix + node.name);
    for (const Arg* body : subgraphsOf(node))
      visitPaths(*body->body(), fmt::format("{}{}/{}/", prefix, node.name, body->text()), visitor);
  }
}

class DiagramBuilder {
 public:
  DiagramBuilder(std::vector<DiagramNode>& nodes, const std::set<std::string>& open)
      : nodes_(nodes), open_(open) {}

  // Returns the nodes that the graph returns. `given` has the node for each input, or -1.
  std::vector<int> addGraph(const Graph& graph, const std::string& prefix,
                            const std::vector<int>& given, const std::vector<Type>& givenTypes) {
    const std::vector<Type> types = typesOf(graph, givenTypes);
    std::vector<int> indexOf(graph.idLimit());
    const std::vector<bool> isUsed = usedNodes(graph);
    size_t inputs = 0;
    for (const Node& node : graph.nodes()) {
      DiagramNode box{.kind = node.isCall() ? DiagramNode::Kind::Call : DiagramNode::Kind::Source,
                      .path = prefix + node.name,
                      .op = opOf(node),
                      .shape = shapeOf(types[node.id]),
                      .type = types[node.id],
                      .graph = &graph,
                      .node = &node};
      for (const NodeId operand : node.operands()) box.operands.push_back(indexOf[operand]);
      if (node.kind == NodeKind::Input && inputs < given.size() && given[inputs++] >= 0)
        box.operands = {given[inputs - 1]};
      // A branch gets the operands of the other too, and those would hang in the air.
      if (!prefix.empty() && !node.isCall() && !isUsed[node.id]) continue;
      const size_t firstInner = nodes_.size();
      addSubgraphs(box, indexOf, types);
      std::ranges::sort(box.operands);
      box.operands.erase(std::ranges::unique(box.operands).begin(), box.operands.end());
      indexOf[node.id] = static_cast<int>(nodes_.size());
      for (size_t inner = firstInner; inner < nodes_.size(); ++inner)
        if (nodes_[inner].owner < 0) nodes_[inner].owner = indexOf[node.id];
      nodes_.push_back(std::move(box));
    }
    std::vector<int> returned;
    graph.result().visit([&](const Arg& arg) {
      if (arg.isValue()) returned.push_back(indexOf[arg.node()]);
    });
    return returned;
  }

 private:
  void addSubgraphs(DiagramNode& call, const std::vector<int>& indexOf,
                    const std::vector<Type>& types) {
    const std::vector<const Arg*> bodies = subgraphsOf(*call.node);
    for (const Arg* body : bodies) call.innerCalls += body->body()->callCount();
    call.isFolded = !bodies.empty() && !open_.contains(call.path);
    if (bodies.empty() || call.isFolded) return;
    std::vector<int> given;
    std::vector<Type> givenTypes;
    for (const Arg* arg : passedBy(*call.node)) {
      given.push_back(arg->isValue() ? indexOf[arg->node()] : -1);
      givenTypes.push_back(arg->isValue() ? types[arg->node()] : Type::literal(*arg));
    }
    for (const Arg* body : bodies) {
      const Graph& graph = *body->body();
      const bool fits =
          std::ranges::count(graph.nodes(), NodeKind::Input, &Node::kind) == std::ssize(given);
      if (fits) std::erase_if(call.operands, [&](int at) { return std::ranges::count(given, at); });
      const std::string prefix = fmt::format("{}/{}/", call.path, body->text());
      const std::vector<int> returned =
          fits ? addGraph(graph, prefix, given, givenTypes) : addGraph(graph, prefix, {}, {});
      call.operands.insert(call.operands.end(), returned.begin(), returned.end());
    }
  }

  std::vector<DiagramNode>& nodes_;
  const std::set<std::string>& open_;
};

std::string errorText(const ValueError& error) {
  if (!error.summary.empty()) return error.summary;
  if (error.deviation.error == 0) return "none";
  return fmt::format("{:.3g}, where {:.3g} is allowed", error.deviation.error,
                     error.deviation.allowed);
}

}  // namespace

std::string DiagramNode::caption() const {
  // The names of a model's weights differ at their ends.
  constexpr size_t kLongest = 32;
  const std::string text = name().size() <= kLongest
                               ? std::string(name())
                               : fmt::format("...{}", name().substr(name().size() - kLongest + 3));
  if (innerCalls == 0 && !isFolded) return text;
  return fmt::format("[{}] {}, {}", isFolded ? '+' : '-', text, counted(innerCalls, "call"));
}

int Diagram::find(std::string_view path) const {
  const auto found = std::ranges::find(nodes, path, &DiagramNode::path);
  return found == nodes.end() ? -1 : static_cast<int>(found - nodes.begin());
}

std::vector<int> Diagram::search(std::string_view text) const {
  const std::string wanted = lowerCase(text);
  std::vector<int> found;
  for (int at = 0; at < std::ssize(nodes) && !wanted.empty(); ++at) {
    const DiagramNode& node = nodes[at];
    if (!node.node) continue;
    if (node.name() == text) {
      found.insert(found.begin(), at);
    } else if (contains(lowerCase(node.name()), wanted) ||
               contains(lowerCase(node.node->target), wanted)) {
      found.push_back(at);
    }
  }
  return found;
}

Diagram diagramOf(std::shared_ptr<const Case> content, const std::set<std::string>& open) {
  Diagram diagram{std::move(content)};
  // Each output gets a box below its value, as one box for all would gather edges from everywhere.
  const std::vector<int> returned =
      DiagramBuilder(diagram.nodes, open).addGraph(diagram.content->graph(), "", {}, {});
  for (size_t at = 0; at < returned.size(); ++at) {
    diagram.nodes.push_back({.kind = DiagramNode::Kind::Output,
                             .path = fmt::format("value {}", at),
                             .op = "return",
                             .type = diagram.nodes[returned[at]].type,
                             .operands = {returned[at]}});
  }
  return diagram;
}

std::set<std::string> foldablePaths(const Graph& graph) {
  std::set<std::string> paths;
  visitPaths(graph, "", [&](const Node& node, const std::string& path) {
    if (!subgraphsOf(node).empty()) paths.insert(path);
  });
  return paths;
}

NodeMarks marksOf(const CaseRecord& record) {
  NodeMarks marks;
  if (record.reduction.smallest) {
    visitPaths(record.reduction.smallest->graph(), "",
               [&](const Node& node, const std::string& path) {
                 if (node.isCall()) marks.kept.insert(path);
               });
  }
  if (!record.located) return marks;
  marks.firstWrong = record.located->node;
  for (const ValueError& error : record.located->errors) marks.errors.emplace(error.node, error);
  // A call with several results is as wrong as the worst of them.
  const Graph& graph = record.content->graph();
  for (const Node& node : graph.nodes()) {
    if (!node.isGetItem() || node.operands().empty() || !marks.errors.contains(node.name)) continue;
    const ValueError& error = marks.errors.at(node.name);
    ValueError& worst =
        marks.errors.emplace(graph.node(node.operands()[0]).name, error).first->second;
    if (error.deviation.margin() > worst.deviation.margin()) worst = error;
  }
  return marks;
}

Facts factsOf(const Diagram& diagram, int index, const NodeMarks& marks,
              const std::map<int, std::string>& sourceLines) {
  constexpr size_t kLongestValue = 400;
  const DiagramNode& box = diagram.nodes.at(index);
  Facts facts = {{"name", box.path},
                 {"op", box.node && box.node->isCall() ? box.node->target : box.op}};
  if (const auto error = marks.errors.find(box.path); error != marks.errors.end())
    facts.emplace_back("error", errorText(error->second));
  if (marks.kept.contains(box.path)) facts.emplace_back("shrink", "kept this call");
  if (box.type.isTensor()) {
    const TensorType& tensor = box.type.tensor();
    facts.insert(facts.end(), {{"dtype", std::string(torchName(tensor.dtype))},
                               {"sizes", listText(tensor.sizes)},
                               {"strides", listText(tensor.strides)}});
    if (tensor.offset != 0) facts.emplace_back("offset", tensor.offset.text());
  } else {
    facts.emplace_back("type", box.type.isUnknown() ? "not known" : box.type.text());
  }
  if (!box.node) return facts;
  for (size_t at = 0; at < box.node->args.size(); ++at)
    facts.emplace_back(fmt::format("arg {}", at), printArg(*box.graph, box.node->args[at]));
  for (const Keyword& keyword : box.node->keywords)
    facts.emplace_back(keyword.name, printArg(*box.graph, keyword.value));
  if (const auto line = sourceLines.find(box.node->line); line != sourceLines.end()) {
    facts.emplace_back(fmt::format("line {}", line->first), line->second);
  } else if (box.node->line > 0) {
    facts.emplace_back("line", std::to_string(box.node->line));
  }
  for (auto& [label, value] : facts) value = shortened(value, kLongestValue);
  return facts;
}

}  // namespace pith::gui
