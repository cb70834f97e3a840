#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/ir/editor.h"
#include "core/support/error.h"
#include "minifier/graphs/input_data.h"
#include "minifier/graphs/queries.h"
#include "minifier/graphs/reduction.h"

namespace pith::minifier {
namespace {

bool isCond(const Node& call) { return baseName(call.target) == "cond"; }

std::vector<Node> parametersOf(const Graph& body) {
  std::vector<Node> parameters;
  std::ranges::copy_if(body.nodes(), std::back_inserter(parameters),
                       [](const Node& node) { return node.kind == NodeKind::Input; });
  return parameters;
}

// What follows a call's last subgraph, with lists flattened. Every op that takes subgraphs passes
// them the end of this.
std::vector<Arg> trailingArguments(const Node& call) {
  std::vector<Arg> flat;
  for (const Arg& arg : std::span(call.args).subspan(subgraphPositions(call).back() + 1)) {
    if (arg.isSequence()) {
      flat.insert(flat.end(), arg.items().begin(), arg.items().end());
    } else {
      flat.push_back(arg);
    }
  }
  return flat;
}

std::optional<std::vector<Arg>> operandsFor(const Node& call, const Graph& body) {
  const std::vector<Arg> flat = trailingArguments(call);
  const int64_t count = std::ssize(parametersOf(body));
  if (count > std::ssize(flat)) return std::nullopt;
  return std::vector(flat.end() - count, flat.end());
}

// The operands that no loop carries: the items of the last argument, or else the arguments.
void editOperands(Node& call, const std::function<void(std::vector<Arg>&)>& change) {
  if (!call.args.back().isSequence()) return change(call.args);
  std::vector<Arg> items = call.args.back().items();
  change(items);
  call.args.back() = Arg::container(call.args.back().kind(), std::move(items));
}

void editBodies(Node& call, const std::function<Graph(const Graph&, int position)>& change) {
  for (const int position : subgraphPositions(call)) {
    Arg& arg = call.args[position];
    arg = Arg::subgraph(arg.text(), std::make_shared<Graph>(change(*arg.body(), position)));
  }
}

// A site's variant is the position of the subgraph among the arguments.
class InlineSubgraphs final : public Reduction {
 public:
  explicit InlineSubgraphs(bool takesLikeliest) : takesLikeliest_(takesLikeliest) {}

  std::string_view name() const override { return "inline-subgraphs"; }

  std::vector<Site> sites(Subject& current) const override {
    std::vector<Site> found;
    for (const Node& call : current.graph().nodes()) {
      const std::vector<int> positions = subgraphPositions(call);
      if (positions.empty() || (!takesLikeliest_ && !isCond(call))) continue;
      // A loop's body comes after its condition.
      const bool takesFirst = isCond(call) && isTrue(current, call.args[0]) == takesLikeliest_;
      found.push_back({call.id, takesFirst ? positions.front() : positions.back()});
    }
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    const Graph& graph = current.graph();
    const std::vector<std::vector<NodeId>> users = graph.users();
    CaseEditor edit(current.content());
    for (const Site& site : chosen) {
      const Node& call = graph.node(site.node);
      const Graph& body = *call.args[site.variant].body();
      const std::optional<std::vector<Arg>> operands = operandsFor(call, body);
      if (!operands) return std::nullopt;
      const Arg result = insertBody(edit, call.id, body, *operands);
      edit.replaceUses(call.id, result);
      edit.erase(call.id);
      for (const NodeId user : users[call.id]) {
        const Node& item = graph.node(user);
        if (!result.isSequence() || !item.isGetItem() || !item.args[1].isInteger()) continue;
        const int64_t index = item.args[1].number().integer();
        if (index < 0 || index >= std::ssize(result.items())) return std::nullopt;
        edit.replaceUses(user, result.items()[index]);
      }
    }
    return std::move(edit).finish();
  }

  std::optional<Need> need(Subject& current, const Site& site, const Case&) const override {
    return Need{mention(current.graph().node(site.node)), "with a subgraph inlined"};
  }

 private:
  static bool isTrue(Subject& current, const Arg& predicate) {
    if (!predicate.isValue()) return predicate.number().truth();
    const std::optional<std::vector<Input>> values = current.recordedValues({predicate.node()});
    if (!values) return true;
    const Type& type = values->front().type;
    if (type.isTensor())
      return std::ranges::count(tensorOf(values->front()).values<double>(), 0.0) == 0;
    return type.isInteger()
               ? type.integer().hint() != 0
               : !type.isLiteral(Arg::Kind::Number) || type.constant().number().truth();
  }

  static Arg insertBody(CaseEditor& edit, NodeId place, const Graph& body,
                        const std::vector<Arg>& operands) {
    std::vector<Arg> outer(body.idLimit());
    const auto translate = [&](const Arg& leaf) {
      return leaf.isValue() ? outer[leaf.node()] : leaf;
    };
    auto operand = operands.begin();
    for (const Node& node : body.nodes()) {
      if (node.kind == NodeKind::Input) {
        outer[node.id] = *operand++;
        continue;
      }
      Node copy = node.mapLeaves(translate);
      // Its path means nothing in the outer module.
      if (copy.input)
        copy = {.name = node.name, .kind = NodeKind::Input, .input = node.input, .line = node.line};
      outer[node.id] = edit.insertBefore(place, std::move(copy));
    }
    return body.result().mapLeaves(translate);
  }

  bool takesLikeliest_;
};

// Runs another pass inside subgraphs. A site's variant is the position of the subgraph among the
// arguments, and its option is the number of that pass's site.
class InSubgraphs final : public Reduction {
 public:
  InSubgraphs(Reductions (*passes)(), int index) : inner_(passes()[index]) {}

  std::string_view name() const override { return "shrink-subgraphs"; }
  bool rewires() const override { return inner_->rewires(); }

  std::vector<Site> sites(Subject& current) const override {
    std::vector<Site> found;
    for (const Node& call : current.graph().nodes()) {
      for (const int position : subgraphPositions(call)) {
        Subject* part = partOf(current, call, position);
        const int64_t count = part ? std::ssize(inner_->sites(*part)) : 0;
        for (int option = 0; option < count; ++option) found.push_back({call.id, position, option});
      }
    }
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    std::map<NodeId, std::map<int, std::vector<int>>> options;
    for (const Site& site : chosen) options[site.node][site.variant].push_back(site.option);
    CaseEditor edit(current.content());
    for (const auto& [id, byPosition] : options) {
      Node call = current.graph().node(id);
      for (const auto& [position, numbers] : byPosition) {
        Subject& part = *partOf(current, current.graph().node(id), position);
        const std::vector<Site> all = inner_->sites(part);
        std::vector<Site> sites;
        for (const int number : numbers) sites.push_back(all[number]);
        const std::optional<Case> edited = inner_->apply(part, sites);
        if (!edited) return std::nullopt;
        graft(edit, call, position, part.graph(), edited->graph());
      }
      edit.replace(std::move(call));
    }
    return std::move(edit).finish();
  }

 private:
  // The subgraph as a case of its own, on the values that it is first called with.
  static Subject* partOf(Subject& current, const Node& call, int position) {
    return current.part(fmt::format("{} {}", call.id, position), [&]() -> std::optional<Case> {
      const Graph& body = *call.args[position].body();
      const std::optional<std::vector<Arg>> operands = operandsFor(call, body);
      if (!operands || !current.recordedValues(call.operands())) return std::nullopt;
      std::vector<Node> nodes = body.nodes();
      auto operand = operands->begin();
      for (Node& node : nodes) {
        if (node.kind != NodeKind::Input) continue;
        node.input = std::make_shared<Input>(
            operand->isValue() ? current.recordedValues({operand->node()}).value()[0]
                               : Input{Type::literal(*operand)});
        ++operand;
      }
      return current.content().with(Graph(std::move(nodes), body.result()));
    });
  }

  static Graph withParameters(const Graph& body, std::vector<Node> parameters) {
    std::ranges::copy_if(body.nodes(), std::back_inserter(parameters),
                         [](const Node& node) { return node.kind != NodeKind::Input; });
    return {std::move(parameters), body.result()};
  }

  // An input that the edit has added becomes an operand, which the other subgraphs ignore.
  static void graft(CaseEditor& edit, Node& call, int position, const Graph& before,
                    const Graph& after) {
    std::vector<Node> added;
    for (Node parameter : parametersOf(after)) {
      if (before.contains(parameter.id) && before.node(parameter.id).kind == NodeKind::Input)
        continue;
      const Arg operand = edit.insertBefore(call.id, parameter);
      editOperands(call, [&](std::vector<Arg>& operands) { operands.push_back(operand); });
      parameter.input = nullptr;
      added.push_back(std::move(parameter));
    }
    editBodies(call, [&](const Graph& body, int at) {
      std::vector<Node> parameters = parametersOf(body);
      NodeId nextId = std::max(body.idLimit(), at == position ? after.idLimit() : 0);
      for (Node parameter : added) {
        if (at != position) parameter.name = fmt::format("unused_{}", parameter.id = nextId++);
        parameters.push_back(std::move(parameter));
      }
      return withParameters(at == position ? after : body, std::move(parameters));
    });
  }

  const Reduction* inner_;
};

// A site's variant counts operands from the end.
class DropUnusedOperands final : public Reduction {
 public:
  std::string_view name() const override { return "shrink-subgraphs"; }

  std::vector<Site> sites(Subject& current) const override {
    std::vector<Site> found;
    for (const Node& call : current.graph().nodes()) {
      const std::vector<int> positions = subgraphPositions(call);
      if (positions.empty()) continue;
      const Arg& last = call.args.back();
      std::vector<bool> isUsed(last.isSequence() ? last.items().size()
                                                 : trailingArguments(call).size());
      for (const int position : positions) {
        const Graph& body = *call.args[position].body();
        const std::vector<Node> parameters = parametersOf(body);
        const std::vector<std::vector<NodeId>> users = body.users();
        const std::vector<bool> returned = returnedNodes(body);
        isUsed.resize(std::min(isUsed.size(), parameters.size()));
        for (size_t i = 0; i < isUsed.size(); ++i) {
          const NodeId id = parameters.rbegin()[static_cast<int64_t>(i)].id;
          isUsed[i] = isUsed[i] || returned[id] || !users[id].empty();
        }
      }
      for (int i = static_cast<int>(isUsed.size()); i-- > 0;)
        if (!isUsed[i]) found.push_back({call.id, i});
    }
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    return withCallsEdited(current.content(), chosen, [](Node& call, const Site& site) {
      editOperands(call, [&](std::vector<Arg>& operands) {
        operands.erase(operands.end() - 1 - site.variant);
      });
      editBodies(call, [&](const Graph& body, int) {
        const NodeId dropped = parametersOf(body).rbegin()[site.variant].id;
        std::vector<Node> nodes = body.nodes();
        std::erase_if(nodes, [&](const Node& node) { return node.id == dropped; });
        return Graph(std::move(nodes), body.result());
      });
    });
  }
};

// A site is a `cond`, of whose results only those that are read stay.
class DropUnusedResults final : public Reduction {
 public:
  std::string_view name() const override { return "shrink-subgraphs"; }

  std::vector<Site> sites(Subject& current) const override {
    std::vector<Site> found;
    for (const Node& call : current.graph().nodes())
      if (isCond(call) && !subgraphPositions(call).empty()) found.push_back({call.id});
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    const Graph& graph = current.graph();
    const std::vector<std::vector<NodeId>> users = graph.users();
    const std::vector<bool> returned = returnedNodes(graph);
    CaseEditor edit(current.content());
    for (const Site& site : chosen) {
      const auto isItem = [&](NodeId id) {
        return graph.node(id).isGetItem() && graph.node(id).args[1].isInteger();
      };
      if (returned[site.node] || !std::ranges::all_of(users[site.node], isItem)) continue;
      std::vector<int64_t> kept;
      for (const NodeId user : users[site.node]) {
        Node item = graph.node(user);
        kept.push_back(item.args[1].number().integer());
        item.args[1] = Scalar(std::ssize(kept) - 1);
        edit.replace(std::move(item));
      }
      Node call = graph.node(site.node);
      editBodies(call, [&](const Graph& body, int) { return withResults(body, kept); });
      edit.replace(std::move(call));
    }
    return std::move(edit).finish();
  }

 private:
  static Graph withResults(const Graph& body, const std::vector<int64_t>& kept) {
    const std::vector<Arg> outputs = body.outputs();
    std::vector<Arg> results;
    std::vector<std::string> names;
    for (const int64_t index : kept) {
      if (index < 0 || index >= std::ssize(outputs)) throw InvalidCase("a result is out of range");
      results.push_back(outputs[index]);
      if (outputs[index].isValue()) names.push_back(body.node(outputs[index].node()).name);
    }
    const std::vector<bool> needed = upstreamOf(body, names);
    std::vector<Node> nodes = body.nodes();
    std::erase_if(
        nodes, [&](const Node& node) { return node.kind != NodeKind::Input && !needed[node.id]; });
    return {std::move(nodes), Arg::tuple(std::move(results))};
  }
};

}  // namespace

Reductions inlineSubgraphs() {
  return {passOf<InlineSubgraphs, true>(), passOf<InlineSubgraphs, false>()};
}

Reductions shrinkSubgraphs() {
  return {passOf<DropUnusedResults>(),
          passOf<InSubgraphs, cutProducers, 0>(),
          passOf<InSubgraphs, inlineSubgraphs, 0>(),
          passOf<InSubgraphs, bypassNodes, 0>(),
          passOf<InSubgraphs, mergeValues, 0>(),
          passOf<DropUnusedOperands>()};
}

}  // namespace pith::minifier
