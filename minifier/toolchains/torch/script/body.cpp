#include "minifier/toolchains/torch/script/body.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/python/lexer.h"
#include "core/formats/python/printer.h"
#include "core/formats/python/targets.h"
#include "core/support/text.h"

namespace pith::minifier::script {
namespace {

bool isPlainWord(std::string_view word) { return isIdentifier(word) && !python::isKeyword(word); }

class BodyWriter {
 public:
  BodyWriter(const Graph& graph, const BodyStyle& style)
      : graph_(graph), style_(style), names_(graph.idLimit()) {}

  Body write() && {
    nameValues();
    const std::vector<std::vector<NodeId>> dying = lastUses();
    Body body;
    for (const Node& node : graph_.nodes()) {
      if (node.kind == NodeKind::Input) {
        body.parameters.push_back(names_[node.id]);
        continue;
      }
      body.statements += style_.indent + statement(node);
      if (style_.freesValues && !dying[node.id].empty()) {
        body.statements += ";  ";
        for (const NodeId id : dying[node.id]) body.statements += names_[id] + " = ";
        body.statements += "None";
      }
      body.statements += '\n';
    }
    const bool wraps = style_.returnsSequence && !graph_.result().isSequence();
    body.statements += fmt::format("{}return {}\n", style_.indent,
                                   text(wraps ? Arg::tuple({graph_.result()}) : graph_.result()));
    return body;
  }

 private:
  void nameValues() {
    NamePool pool = pythonNames();
    for (const std::string& global : style_.globals) pool.reserve(global);
    for (const Node& node : graph_.nodes())
      if (node.target.starts_with("builtins.")) pool.reserve(split(node.target, '.')[1]);
    for (const Node& node : graph_.nodes()) names_[node.id] = pool.claim(node.name);
  }

  // For each node, the values that no later one needs.
  std::vector<std::vector<NodeId>> lastUses() const {
    std::vector<bool> needed(graph_.idLimit());
    graph_.result().visit([&](const Arg& arg) {
      if (arg.isValue()) needed[arg.node()] = true;
    });
    std::vector<std::vector<NodeId>> dying(graph_.idLimit());
    for (auto node = graph_.nodes().rbegin(); node != graph_.nodes().rend(); ++node) {
      for (const NodeId operand : node->operands()) {
        if (!needed[operand]) dying[node->id].push_back(operand);
        needed[operand] = true;
      }
    }
    return dying;
  }

  std::string text(const Arg& arg) const { return python::argText(arg, spell_); }
  std::string operand(const Arg& arg) const {
    return arg.isValue() || arg.kind() == Arg::Kind::Subgraph || !text(arg).starts_with('-')
               ? text(arg)
               : "(" + text(arg) + ")";
  }

  // The arguments from the `first` on. A keyword that Python reserves has to be unpacked.
  std::string arguments(const Node& node, size_t first) const {
    std::string all = python::argumentsText(std::span(node.args).subspan(first), {}, spell_);
    for (const Keyword& keyword : node.keywords) {
      if (!all.empty()) all += ", ";
      all += isPlainWord(keyword.name)
                 ? fmt::format("{}={}", keyword.name, text(keyword.value))
                 : fmt::format("**{{{}: {}}}", pythonString(keyword.name), text(keyword.value));
    }
    return all;
  }

  std::string statement(const Node& node) const {
    const std::string& name = names_[node.id];
    const std::vector<Arg>& args = node.args;
    const bool onValue = node.kind == NodeKind::Function && node.keywords.empty() &&
                         !args.empty() && args[0].isValue();
    if (onValue && node.target == "operator.setitem" && args.size() == 3)
      return fmt::format("{0}[{1}] = {2};  {3} = {0}", text(args[0]), text(args[1]), text(args[2]),
                         name);
    if (const auto op = python::operatorOfTarget(node.target);
        onValue && op && op->inPlace && args.size() == 2)
      return fmt::format("{0} = {1};  {0} {2}= {3}", name, text(args[0]), op->spelling,
                         text(args[1]));
    return name + " = " + expression(node);
  }

  std::string expression(const Node& node) const {
    if (node.kind == NodeKind::Attribute) return style_.attribute(node);
    if (node.kind == NodeKind::Module)
      return fmt::format("{}({})", style_.layer(node.target), arguments(node, 0));
    if (node.kind == NodeKind::Method) {
      const std::string receiver =
          node.args[0].isValue() ? text(node.args[0]) : "(" + text(node.args[0]) + ")";
      return fmt::format("{}({})", dottedText(receiver, node.target), arguments(node, 1));
    }
    if (node.target == "operator.call" && !node.args.empty())
      return fmt::format("{}({})", text(node.args[0]), arguments(node, 1));
    if (const std::optional<std::string> spelt = operatorSyntax(node)) return *spelt;
    const std::string callee = python::calleeOfTarget(node.target);
    const size_t dot = callee.find('.');
    return fmt::format("{}({})",
                       dot == std::string::npos
                           ? callee
                           : dottedText(callee.substr(0, dot), callee.substr(dot + 1)),
                       arguments(node, 0));
  }

  // Dynamo traces `a + b` on every version, which cannot be said of `operator.add(a, b)`.
  std::optional<std::string> operatorSyntax(const Node& node) const {
    const std::vector<Arg>& args = node.args;
    if (!node.keywords.empty() || std::ranges::none_of(args, &Arg::isValue)) return std::nullopt;
    if (args.size() == 2 && args[0].isValue()) {
      if (node.isGetItem()) return fmt::format("{}[{}]", text(args[0]), text(args[1]));
      if (node.target == "builtins.getattr" && args[1].kind() == Arg::Kind::String &&
          isPlainWord(args[1].text()))
        return text(args[0]) + "." + args[1].text();
    }
    const auto op = python::operatorOfTarget(node.target);
    if (!op || op->inPlace || op->operands != args.size()) return std::nullopt;
    if (args.size() == 2)
      return fmt::format("{} {} {}", operand(args[0]), op->spelling, operand(args[1]));
    return fmt::format("{}{}{}", op->spelling, op->spelling == "not" ? " " : "", text(args[0]));
  }

  const Graph& graph_;
  const BodyStyle& style_;
  std::vector<std::string> names_;
  const python::LeafSpeller spell_ = [this](const Arg& leaf) {
    return leaf.isValue() ? names_[leaf.node()] : style_.subgraph(leaf);
  };
};

}  // namespace

Body writeBody(const Graph& graph, const BodyStyle& style) {
  return BodyWriter(graph, style).write();
}

NamePool pythonNames() {
  NamePool pool;
  for (const std::string_view name : python::keywords()) pool.reserve(name);
  for (const char* name : {"None", "True", "False", "Ellipsis", "self", "torch", "math", "operator",
                           "builtins", "getattr", "slice", "complex", "set", "__debug__"})
    pool.reserve(name);
  return pool;
}

std::string dottedText(std::string root, std::string_view path) {
  for (const std::string_view part : split(path, '.')) {
    root = isPlainWord(part) ? fmt::format("{}.{}", root, part)
                             : fmt::format("getattr({}, {})", root, pythonString(part));
  }
  return root;
}

}  // namespace pith::minifier::script
