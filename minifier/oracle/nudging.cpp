#include "minifier/oracle/nudging.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/compare/accuracy.h"
#include "core/ir/editor.h"
#include "core/ops/infer.h"
#include "core/support/error.h"
#include "core/support/hash.h"

namespace pith {
namespace {

// The same case on other values for its inputs.
Case withValues(const Case& subject, const std::vector<Value>& values) {
  std::map<const Input*, const Value*> valueOf;
  const Value* next = values.data();
  for (const Node* source : subject.graph().sources()) valueOf[source->input.get()] = next++;
  std::map<const Storage*, std::shared_ptr<const StorageSpec>> specs;
  return mapInputs(subject, [&](const Node& node) {
    Input input = *node.input;
    const auto found = valueOf.find(node.input.get());
    if (found == valueOf.end() || !found->second->isTensor()) return input;
    const std::shared_ptr<Storage>& data = found->second->tensor().storage();
    auto& spec = specs[data.get()];
    if (!spec)
      spec = std::make_shared<StorageSpec>(
          StorageSpec{data->size(), input.storage->dtype, input.storage->device, data});
    input.storage = spec;
    return input;
  });
}

class GraphNudger {
 public:
  GraphNudger(const Graph& graph, int round)
      : graph_(graph), types_(inferTypes(graph).types), round_(round), nextId_(graph.idLimit()) {}

  Graph run() && {
    for (Node node : graph_.nodes()) {
      const std::string_view name = baseName(node.target);
      const size_t source = name == "signbit"                           ? 0
                            : name == "copysign" || name == "copysign_" ? 1
                                                                        : SIZE_MAX;
      if (round_ % 2 == 1 && source < node.args.size() && isFloats(node.args[source]))
        node.args[source] = withOtherNans(node.args[source]);
      nodes_.push_back(makesFloatsOfIntegers(node) ? moved(node) : node);
    }
    return {std::move(nodes_), graph_.result()};
  }

 private:
  bool isFloats(const Arg& arg) const {
    return arg.isValue() && types_[arg.node()].isTensor() &&
           isFloat(types_[arg.node()].tensor().dtype);
  }

  bool makesFloatsOfIntegers(const Node& node) const {
    const std::vector<NodeId> operands = node.operands();
    return node.isCall() && isFloats(Arg::value(node.id)) && operands.size() == 1 &&
           node.args.size() == 1 && node.keywords.empty() && types_[operands[0]].isTensor() &&
           !isInexact(types_[operands[0]].tensor().dtype);
  }

  Arg add(Node node) {
    node.id = nextId_++;
    node.name = fmt::format("pith_nudge_{}", node.id);
    return Arg::value(nodes_.emplace_back(std::move(node)).id);
  }

  Arg call(const char* op, std::vector<Arg> args) {
    return add({.target = op, .args = std::move(args)});
  }

  Arg withOtherNans(const Arg& value) {
    return call("aten.where.self",
                {call("aten.isnan.default", {value}), call("aten.neg.default", {value}), value});
  }

  // By a share of its fraction, which leaves whole numbers and infinities as they are.
  Node moved(const Node& node) {
    const Arg exact = add(node);
    const Arg fraction = call("aten.nan_to_num.default", {call("aten.frac.default", {exact})});
    const double share = nudgeOf(types_[node.id].tensor().dtype, round_, node.id);
    return {.id = node.id,
            .name = node.name,
            .target = "aten.add.Tensor",
            .args = {exact, fraction},
            .keywords = {{"alpha", Scalar(share)}}};
  }

  const Graph& graph_;
  std::vector<Type> types_;
  int round_;
  NodeId nextId_;
  std::vector<Node> nodes_;
};

}  // namespace

Case nudged(const Case& subject, const std::vector<Value>& inputs, int round) {
  const Case moved = withValues(subject, perturbValues(inputs, round));
  try {
    return moved.with(GraphNudger(moved.graph(), round).run());
  } catch (const UserError&) {
    // PyTorch runs some graphs that our shape rules reject.
    return moved;
  }
}

}  // namespace pith
