#include "core/ops/schema/conjugate_views.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/ops/schema/schema.h"
#include "core/support/error.h"

namespace pith::inline core {
namespace {

bool conjugates(const Node& node) { return node.target == "aten._conj.default"; }

// The values that the call gives to those of its parameters that have the property.
std::vector<NodeId> operandsThatAre(bool Parameter::* property, const Node& call) {
  std::vector<NodeId> operands;
  const Schema* schema = findSchema(call);
  if (!schema) return operands;
  const std::vector<Arg> args = bindArguments(*schema, call);
  for (size_t i = 0; i < schema->parameters.size(); ++i) {
    if (!(schema->parameters[i].*property)) continue;
    args[i].visit([&](const Arg& arg) {
      if (arg.isValue()) operands.push_back(arg.node());
    });
  }
  return operands;
}

std::vector<NodeId> writtenBy(const Node& call) {
  bool hasBodyThatWrites = false;
  call.visitArgs([&](const Arg& arg) {
    if (!arg.body()) return;
    arg.body()->visitNested([&](const Node& inner) {
      hasBodyThatWrites |= inner.isCall() && !operandsThatAre(&Parameter::written, inner).empty();
    });
  });
  return hasBodyThatWrites ? call.operands() : operandsThatAre(&Parameter::written, call);
}

// Follows which storage each value has. A storage goes by the first value that has it.
class Storages {
 public:
  void add(const Node& node) {
    of_[node.id] = node.id;
    if (node.input && node.input->storage)
      of_[node.id] = declared_.try_emplace(node.input->storage.get(), node.id).first->second;
    if (!node.isCall()) return;
    for (const NodeId operand : node.operands()) read(operand);
    for (const NodeId operand : writtenBy(node)) write(of_.at(operand));
    const std::vector<NodeId> viewed = node.isGetItem() || conjugates(node)
                                           ? node.operands()
                                           : operandsThatAre(&Parameter::aliased, node);
    if (viewed.empty()) return;
    const NodeId source = of_.at(viewed[0]);
    if (!conjugates(node)) {
      of_[node.id] = source;
    } else {
      originals_[node.id] = originals_.contains(source) ? originals_.at(source) : source;
    }
  }

  void read(NodeId value) const {
    if (outdated_.contains(of_.at(value))) refuse();
  }

 private:
  static void refuse() {
    throw Unsupported("the built-in back ends cannot share a write between a tensor and its _conj")
        .withHint("a PyTorch back end, such as --backend torch:inductor, takes it");
  }

  void write(NodeId storage) {
    if (originals_.contains(storage)) refuse();
    for (const auto& [copy, original] : originals_)
      if (original == storage) outdated_.insert(copy);
  }

  std::map<NodeId, NodeId> of_;
  std::map<const StorageSpec*, NodeId> declared_;
  std::map<NodeId, NodeId> originals_;  // Of the copies that `_conj` made.
  std::set<NodeId> outdated_;
};

}  // namespace

void refuseWritesThroughConjugates(const Graph& graph) {
  for (const Node& node : graph.nodes())
    node.visitArgs([](const Arg& arg) {
      if (arg.body()) refuseWritesThroughConjugates(*arg.body());
    });
  if (std::ranges::none_of(graph.nodes(), conjugates)) return;
  Storages storages;
  for (const Node& node : graph.nodes()) storages.add(node);
  graph.result().visit([&](const Arg& output) {
    if (output.isValue()) storages.read(output.node());
  });
}

}  // namespace pith::inline core
