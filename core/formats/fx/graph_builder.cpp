#include "core/formats/fx/graph_builder.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "core/formats/common/limits.h"
#include "core/formats/common/node_list.h"
#include "core/formats/fx/descriptions.h"
#include "core/formats/fx/members.h"
#include "core/formats/fx/scope.h"
#include "core/formats/python/targets.h"
#include "core/formats/safety.h"
#include "core/support/text.h"

namespace pith::inline core::fx {
namespace {

using Kind = Syntax::Kind;
using InputPtr = std::shared_ptr<const Input>;
using Bodies = std::unordered_map<size_t, std::shared_ptr<const Graph>>;

// A name for a list is copied into each use, so long lists of lists could grow without bound.
constexpr int kLongestNamedList = 256;

InputPtr undescribed() { return std::make_shared<Input>(Input{Type::none()}); }

// `name = callee(`, with or without an annotation.
bool startsLikeCall(std::string_view text) {
  text = text.substr(0, text.find_first_of("\n\f"));
  const size_t equals = text.find(" = ");
  const std::string_view left = text.substr(0, equals);
  const size_t colon = left.find(": ");
  const bool isAnnotated = colon == left.npos || left.find_first_of("[(", colon) != left.npos;
  return equals != text.npos && isAnnotated && isIdentifier(left.substr(0, colon)) &&
         contains(text.substr(equals), "(");
}

class GraphBuilder {
 public:
  GraphBuilder(Reading& reading, size_t function, Bodies& bodies, int depth)
      : reading_(reading),
        source_(reading.source),
        function_(reading.outline.functions[function]),
        members_(reading.outline, function),
        bodies_(bodies),
        depth_(depth) {}

  Graph build(const std::vector<InputPtr>& inputs) && {
    scope_.reserve(function_.parameters.size() + function_.body.size());
    nodes_.expect(function_.parameters.size() + function_.body.size());
    for (size_t i = 0; i < function_.parameters.size(); ++i) {
      const Parameter& parameter = function_.parameters[i];
      Node node{.name = std::string(parameter.name), .kind = NodeKind::Input};
      if (depth_ == 0) node.input = inputs[i] ? inputs[i] : undescribed();
      if (depth_ == 0 && !inputs[i]) undescribed_.push_back(static_cast<NodeId>(i));
      scope_.set(parameter.name, add(std::move(node), parameter.offset));
    }
    for (size_t i = 0; i < function_.body.size(); ++i)
      readGuarded(function_.body[i],
                  i + 1 < function_.body.size() ? &function_.body[i + 1] : nullptr);
    for (const size_t offset : function_.skippedLines) reportSkipped(offset);

    statement_ = nullptr;
    const Arg result = readResult();
    reportUndescribedInputs(result);
    return std::move(nodes_).finish(result);
  }

 private:
  std::string lineText(size_t offset) const {
    return fmt::format("line {}", source_.lineOf(offset));
  }

  // A lost call may have written to a tensor, so the graph cannot be run even if nothing misses it.
  void reportSkipped(size_t offset) {
    if (startsLikeCall(source_.text().substr(offset, 400))) {
      reading_.findings.lack("some statements could not be read", lineText(offset));
    } else {
      reading_.findings.note("text inside the graph that is no statement was skipped",
                             lineText(offset));
    }
  }

  Arg add(Node node, size_t offset) {
    node.line = source_.lineOf(offset);
    return nodes_.add(std::move(node));
  }

  Arg readResult() {
    if (function_.result) return valueOf(*function_.result);
    const size_t last =
        function_.body.empty() ? function_.offset : function_.body.back().value.offset;
    reading_.findings.lack("the graph is cut off before its return", "after " + lineText(last));
    return nodes_.looseEnds();
  }

  // An input that nothing uses needs no description.
  void reportUndescribedInputs(const Arg& result) {
    if (undescribed_.empty()) return;
    std::vector<bool> used(nodes_.nodes().size());
    const auto mark = [&](const Arg& arg) {
      if (arg.isValue()) used[arg.node()] = true;
    };
    for (const Node& node : nodes_.nodes()) node.visitArgs(mark);
    result.visit(mark);
    for (const NodeId id : undescribed_)
      if (used[id])
        reading_.findings.lack("no type or shape is given for some inputs",
                               nodes_.nodes()[id].name);
  }

  void readGuarded(const Statement& statement, const Statement* following) {
    try {
      statement_ = &statement;
      read(statement, following);
    } catch (const LimitError&) {
      throw;
    } catch (const InputError& error) {
      reading_.findings.lack(
          "some statements could not be read",
          fmt::format("{} ({})", lineText(statement.value.offset), error.what()));
    }
  }

  void read(const Statement& statement, const Statement* following) {
    const Syntax& value = statement.value;
    if (statement.targets.empty()) return readBareCall(value);
    const Syntax& target = statement.targets[0];
    if (!statement.inPlace.empty() || target.kind == Kind::Subscript)
      return readUpdate(statement, following);

    if (const auto path = value.kind == Kind::Call && value.callee() != "getattr"
                              ? std::nullopt
                              : Members::pathOf(value);
        path && target.kind == Kind::Name) {
      // What an unknown attribute is shows only where it is used.
      scope_.erase(target.text);
      if (const auto known = member(*path, target.text, statement.annotation, value.offset)) {
        scope_.set(target.text, *known);
      } else {
        unknownMembers_[target.text] = *path;
      }
      return;
    }
    if (value.kind == Kind::Name && value.text.starts_with("torch.ops."))
      source_.fail(value.offset, "the call is broken off");
    const std::optional<Arg> made = operation(value, target.kind == Kind::Name ? target.text : "");
    const Arg result = made ? *made : valueOf(value);
    for (const Syntax& each : statement.targets) bind(each, result);
  }

  // FX names every node, so this was added by hand, and may be anything.
  void readBareCall(const Syntax& call) {
    const std::string_view callee = call.callee();
    const std::string_view root = callee.substr(0, callee.find('.'));
    const bool isMethod = scope_.contains(root) || root == "self";
    if (isMethod || reading_.options.trust ||
        (!callee.empty() && isSafeFunction(python::targetOfCallee(callee)))) {
      operation(call, "");
    } else {
      reading_.findings.note("calls that are no part of the graph were left out",
                             fmt::format("{} on {}", excerpt(callee), lineText(call.offset)));
    }
  }

  // FX prints `x += y;  iadd = x` and `x[0] = y;  setitem = x`: the node's name comes second.
  void readUpdate(const Statement& statement, const Statement* following) {
    const Syntax& target = statement.targets[0];
    const bool stores = target.kind == Kind::Subscript;
    const Syntax& updated = stores ? target.items[0] : target;
    const bool named = following && following->targets.size() == 1 && following->inPlace.empty() &&
                       following->targets[0].kind == Kind::Name &&
                       following->value.isName(updated.text);
    const std::string_view name = named ? following->targets[0].text : stores ? "" : target.text;

    Arg value = valueOf(statement.value);
    if (!statement.inPlace.empty()) {
      const auto op = python::targetOfInPlaceOperator(statement.inPlace);
      if (!op) source_.fail(target.offset, "this is no operator");
      value = call(*op, {valueOf(target), value}, stores ? "" : name, target.offset);
    }
    if (!stores) return bind(target, value);
    call("operator.setitem", {valueOf(updated), valueOf(target.items[1]), value}, name,
         target.offset);
  }

  void bind(const Syntax& target, const Arg& value) {
    if (target.isSequence()) {
      for (int64_t i = 0; i < std::ssize(target.items); ++i) {
        const Syntax& item = target.items[i];
        const bool literal = value.isSequence() && i < std::ssize(value.items());
        bind(item, literal ? value.items()[i]
                           : call("operator.getitem", {value, Scalar(i)}, item.text, item.offset));
      }
      return;
    }
    if (target.kind != Kind::Name || !isIdentifier(target.text))
      source_.fail(target.offset, "only names and items can be assigned to");
    size_t size = 0;
    value.visit([&](const Arg& part) { size += 1 + part.text().size() / sizeof(Arg); });
    if (size > kLongestNamedList)
      source_.fail(target.offset, "this value is too long to be given a name");
    scope_.set(target.text, value);
  }

  Arg call(std::string target, std::vector<Arg> args, std::string_view name, size_t offset) {
    return addCall({.target = std::move(target), .args = std::move(args)}, name, offset);
  }

  Arg addCall(Node node, std::string_view name, size_t offset) {
    node.name = name.empty() ? baseName(node.target) : name;
    return add(std::move(node), offset);
  }

  Arg valueOf(const Syntax& syntax) { return python::toArg(source_, syntax, resolver_); }

  std::optional<Arg> resolve(const Syntax& syntax) {
    if (syntax.kind == Kind::Name) return lookUp(syntax);
    return operation(syntax, "");
  }

  // The node for a call, an operator or a subscript; nothing for a literal, a container or a name.
  std::optional<Arg> operation(const Syntax& syntax, std::string_view name) {
    const auto& items = syntax.items;
    switch (syntax.kind) {
      case Kind::Name: {
        const size_t dot = syntax.text.find('.');
        const auto owner =
            dot == std::string_view::npos ? std::nullopt : scope_.find(syntax.text.substr(0, dot));
        if (!owner) break;
        return attributeOf(*owner, syntax.text.substr(dot + 1), name, syntax.offset);
      }
      case Kind::Attribute:
        if (const auto path = Members::pathOf(syntax))
          return usedMember(*path, name, syntax.offset);
        return attributeOf(valueOf(items[0]), syntax.text, name, syntax.offset);
      case Kind::Subscript:
        return call("operator.getitem", {valueOf(items[0]), valueOf(items[1])}, name,
                    syntax.offset);
      case Kind::Unary:
      case Kind::Binary: {
        const auto target = python::targetOfOperator(syntax.text, items.size());
        if (!target || python::spellsConstant(syntax)) break;
        std::vector<Arg> operands;
        for (const Syntax& item : items) operands.push_back(valueOf(item));
        return call(*target, std::move(operands), name, syntax.offset);
      }
      case Kind::Call:
        if (python::spellsConstant(syntax)) break;
        if (const auto path = Members::pathOf(syntax))
          return usedMember(*path, name, syntax.offset);
        return readCall(syntax, name);
      default: break;
    }
    return std::nullopt;
  }

  Arg attributeOf(Arg owner, std::string_view path, std::string_view name, size_t offset) {
    const std::vector<std::string_view> parts = split(path, '.');
    for (size_t i = 0; i < parts.size(); ++i) {
      owner = call("builtins.getattr", {owner, Arg::string(std::string(parts[i]))},
                   i + 1 == parts.size() ? name : "", offset);
    }
    return owner;
  }

  Arg readCall(const Syntax& syntax, std::string_view name) {
    Node node;
    readCallee(syntax.items[0], node);
    node.args.reserve(
        std::ranges::count_if(syntax.items,
                              [](const Syntax& item) { return item.kind != Kind::Keyword; }) -
        1);
    for (const Syntax& item : std::span(syntax.items).subspan(1)) {
      if (item.kind == Kind::Keyword) {
        node.keywords.push_back({std::string(item.text), valueOf(item.items[0])});
      } else if (item.kind == Kind::Unary && item.text.starts_with('*')) {
        unpack(item, node);
      } else {
        node.args.push_back(valueOf(item));
      }
    }
    return addCall(std::move(node), name, syntax.offset);
  }

  void unpack(const Syntax& starred, Node& node) {
    const Arg packed = valueOf(starred.items[0]);
    const std::vector<Arg>& items = packed.items();
    if (starred.text == "*" && packed.isSequence()) {
      node.args.insert(node.args.end(), items.begin(), items.end());
      return;
    }
    if (packed.kind() != Arg::Kind::Dict)
      source_.fail(starred.offset, "only literals can be unpacked");
    for (size_t i = 0; i < items.size(); i += 2) {
      if (!isIdentifier(items[i].text()))
        source_.fail(starred.offset, "a keyword is not a valid name");
      node.keywords.push_back({items[i].text(), items[i + 1]});
    }
  }

  void readCallee(const Syntax& callee, Node& node) {
    if (const auto path = Members::pathOf(callee); path && !path->empty())
      return readModule(*path, node);
    // An overload that Python reserves the name of: `getattr(torch.ops.aten.random, 'from')`.
    if (callee.callee() == "getattr" && callee.items.size() == 3 &&
        callee.items[1].text.starts_with("torch.ops.")) {
      node.target = python::targetOfCallee(callee.items[1].text) + "." +
                    python::toString(source_, callee.items[2]);
      return;
    }
    if (callee.kind != Kind::Name && callee.kind != Kind::Attribute)
      source_.fail(callee.offset, "only functions, methods and modules can be called");
    const size_t dot = callee.text.rfind('.');
    const std::string_view root = callee.text.substr(0, callee.text.find('.'));
    const bool onValue = scope_.contains(root) || unknownMembers_.contains(root);
    if (callee.kind == Kind::Name &&
        (dot == std::string_view::npos || !onValue || root == "torch")) {
      node.target = python::targetOfCallee(callee.text);
      if (const auto named =
              dot == std::string_view::npos ? scope_.find(callee.text) : std::nullopt;
          named && named->kind() == Arg::Kind::Subgraph) {
        node.target = "operator.call";
        node.args.push_back(*named);
      }
      return;
    }
    node.kind = NodeKind::Method;
    node.target = callee.text.substr(dot + 1);
    if (callee.kind == Kind::Name) {
      node.args.push_back(valueOf({.offset = callee.offset, .text = callee.text.substr(0, dot)}));
    } else if (Arg receiver = valueOf(callee.items[0]); dot == std::string_view::npos) {
      node.args.push_back(std::move(receiver));
    } else {
      node.args.push_back(attributeOf(receiver, callee.text.substr(0, dot), "", callee.offset));
    }
  }

  void readModule(const std::string& path, Node& node) {
    if (members_.subgraphBody(path) || members_.declaresSubgraph(path)) {
      node.target = "operator.call";
      node.args.push_back(subgraph(path));
      return;
    }
    node.kind = NodeKind::Module;
    node.target = path;
    const Syntax* constructor = members_.constructor(path);
    if (auto layer = constructor ? layerFromConstructor(reading_, *constructor) : std::nullopt) {
      reading_.context.layers[path] = std::move(*layer);
      reading_.findings.note("the weights of layers are lost, so seeded ones are used");
    } else {
      reading_.findings.lack("some modules are called but never defined", path);
    }
  }

  std::optional<Arg> lookUp(const Syntax& name) {
    if (std::optional<Arg> found = scope_.find(name.text)) return found;
    if (const auto path = unknownMembers_.find(name.text); path != unknownMembers_.end())
      return scope_.set(name.text, usedMember(path->second, name.text, name.offset));
    if (name.text.starts_with("self."))
      return usedMember(std::string(name.text.substr(5)), "", name.offset);
    if (python::isConstantName(name.text)) return std::nullopt;
    if (name.text.starts_with('<')) {
      reading_.findings.lack("some arguments are objects that PyTorch could only describe",
                             excerpt(name.text));
      return Arg();
    }
    if (contains(name.text, ".")) return operation(name, "");
    constexpr std::string_view kTypes[] = {"bool", "int", "float", "complex"};
    if (std::ranges::count(kTypes, name.text))
      return Arg::name(fmt::format("builtins.{}", name.text));

    reading_.findings.lack("some values are used but never defined",
                           fmt::format("{} ({})", name.text, lineText(name.offset)));
    const Node lost{.name = std::string(name.text),
                    .kind = NodeKind::Input,
                    .input = depth_ == 0 ? undescribed() : nullptr};
    return scope_.set(name.text, add(lost, name.offset));
  }

  // A subgraph or a tensor, or nothing if the text does not say which.
  std::optional<Arg> member(const std::string& path, std::string_view name,
                            std::string_view annotation, size_t offset) {
    if (const auto found = attributes_.find(path); found != attributes_.end()) return found->second;
    if (path.empty()) source_.fail(offset, "'self' is no value");
    if (members_.subgraphBody(path) || members_.declaresSubgraph(path)) return subgraph(path);
    const Syntax* constructor = members_.constructor(path);
    InputPtr input = constructor ? inputFromConstructor(reading_, *constructor, path) : nullptr;
    if (!input && (input = inputFromAnnotation(reading_, annotation, path)))
      reading_.findings.note("the values of some constants are lost, so stand-ins are used", path);
    if (!input) return std::nullopt;
    return addAttribute(path, name, std::move(input), offset);
  }

  // A member in the statement being read, which may be all that tells what it is.
  Arg usedMember(const std::string& path, std::string_view name, size_t offset) {
    const std::string_view user = statement_ ? statement_->value.callee() : "";
    const bool copied = contains(user, "lift_fresh");
    if (auto known = member(path, name, copied ? statement_->annotation : "", offset))
      return *known;
    const bool isTensor = path.starts_with("_tensor_constant") || path.starts_with("L__");
    if (contains(user, "higher_order") && !isTensor) return subgraph(path);
    reading_.findings.lack("no type or shape is given for some attributes", path);
    return addAttribute(path, name, undescribed(), offset);
  }

  Arg addAttribute(const std::string& path, std::string_view name, InputPtr input, size_t offset) {
    return attributes_[path] = add({.name = name.empty() ? path : std::string(name),
                                    .kind = NodeKind::Attribute,
                                    .target = path,
                                    .input = std::move(input)},
                                   offset);
  }

  Arg subgraph(const std::string& path) {
    const std::optional<size_t> function = members_.subgraphBody(path);
    if (!function) {
      reading_.findings.lack("the bodies of some subgraphs are missing", path);
      return Arg::subgraph(path, nullptr);
    }
    if (depth_ == kMaxSubgraphDepth)
      throw LimitError(source_.locate(function_.offset), "subgraphs nest too deeply");
    if (!bodies_.contains(*function)) {
      auto body =
          std::make_shared<Graph>(GraphBuilder(reading_, *function, bodies_, depth_ + 1).build({}));
      bodies_[*function] = std::move(body);
    }
    return Arg::subgraph(path, bodies_[*function]);
  }

  Reading& reading_;
  const Source& source_;
  const Function& function_;
  const Members members_;
  Bodies& bodies_;
  const int depth_;
  const python::Resolver resolver_ = [this](const Syntax& syntax) { return resolve(syntax); };

  NodeList nodes_;
  const Statement* statement_ = nullptr;
  Scope scope_;
  std::unordered_map<std::string_view, std::string> unknownMembers_;
  std::unordered_map<std::string, Arg> attributes_;
  std::vector<NodeId> undescribed_;
};

}  // namespace

Graph buildGraph(Reading& reading, size_t function, const std::vector<InputPtr>& inputs) {
  Bodies bodies;
  Graph graph = GraphBuilder(reading, function, bodies, 0).build(inputs);
  if (!bodies.empty()) requireModestSubgraphs(graph, reading.source.name());
  return graph;
}

}  // namespace pith::inline core::fx
