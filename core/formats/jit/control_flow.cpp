#include "core/formats/jit/control_flow.h"

#include <algorithm>
#include <unordered_set>

namespace pith::inline core::jit {
namespace {

struct Counters {
  Arg index;
  Arg goes;
  Arg most;
};

Counters addCounters(NodeList& nodes) {
  const auto input = [&](const char* name) {
    return nodes.add({.name = name, .kind = NodeKind::Input});
  };
  return {input("step"), input("goes"), input("most")};
}

Graph testOf(size_t otherInputs) {
  NodeList nodes;
  const auto [index, goes, most] = addCounters(nodes);
  for (size_t i = 0; i < otherInputs; ++i) nodes.add({.name = "other", .kind = NodeKind::Input});
  const Arg early = nodes.add({.name = "early", .target = "operator.lt", .args = {index, most}});
  const Arg more = nodes.add({.name = "more", .target = "operator.and_", .args = {early, goes}});
  return std::move(nodes).finish(more);
}

Graph withCounters(const Graph& block) {
  NodeList nodes;
  const Counters counters = addCounters(nodes);
  std::vector<Arg> renamed(block.idLimit());
  const auto rename = [&](const Arg& leaf) { return leaf.isValue() ? renamed[leaf.node()] : leaf; };
  for (const Node& node : block.nodes())
    renamed[node.id] =
        &node == block.nodes().data() ? counters.index : nodes.add(node.mapLeaves(rename));
  const Arg next =
      nodes.add({.name = "next", .target = "operator.add", .args = {counters.index, Scalar(1)}});
  std::vector<Arg> outputs = block.result().mapLeaves(rename).items();
  outputs.insert(outputs.begin() + 1, counters.most);
  outputs.insert(outputs.begin(), next);
  return std::move(nodes).finish(Arg::tuple(std::move(outputs)));
}

}  // namespace

Captures::Captures(const Instruction& owner, const Scope& outer) {
  std::unordered_set<NodeId> seen;
  const auto use = [&](std::string_view name) {
    const auto found = outer.find(name);
    if (found == outer.end() || !used_.insert(*found).second) return;
    found->second.value.visit([&](const Arg& arg) {
      if (arg.isValue() && seen.insert(arg.node()).second) values_.push_back(arg);
    });
  };
  const auto useResults = [&](const Instruction& instruction) {
    for (const Block& block : instruction.blocks)
      if (block.outputs) std::ranges::for_each(*block.outputs, use);
  };
  for (const Block& block : owner.blocks) {
    visitInstructions(block, [&](const Instruction& instruction) {
      std::ranges::for_each(instruction.operands, use);
      useResults(instruction);
    });
  }
  useResults(owner);
}

Scope Captures::declareIn(NodeList& body, const NodeList& outer) const {
  std::unordered_map<NodeId, Arg> inputs;
  for (const Arg& value : values_)
    inputs[value.node()] =
        body.add({.name = outer.nodes()[value.node()].name, .kind = NodeKind::Input});
  Scope inner = used_;
  for (auto& [name, operand] : inner)
    operand.value = operand.value.mapLeaves(
        [&](const Arg& leaf) { return leaf.isValue() ? inputs[leaf.node()] : leaf; });
  return inner;
}

bool isWholeLoop(const Instruction& instruction) {
  if (instruction.name != "Loop" || instruction.blocks.size() != 1) return false;
  const Block& block = instruction.blocks[0];
  const size_t count = instruction.results.size() + 1;
  return instruction.operands.size() == count + 1 && block.inputs.size() == count &&
         block.outputs && block.outputs->size() == count;
}

Node whileLoopOf(const std::vector<Operand>& operands, const Arg& step,
                 const std::vector<Arg>& captured, const std::string& testName) {
  std::vector<Arg> carried = {Scalar(0), operands[1].value, operands[0].value};
  for (size_t i = 2; i < operands.size(); ++i) carried.push_back(operands[i].value);
  const Graph test = testOf(carried.size() - kLoopCounters + captured.size());
  return {.name = "loop",
          .target = "higher_order.while_loop",
          .args = {Arg::subgraph(testName, std::make_shared<Graph>(test)),
                   Arg::subgraph(step.text(), std::make_shared<Graph>(withCounters(*step.body()))),
                   Arg::tuple(std::move(carried)), Arg::tuple(captured)}};
}

}  // namespace pith::inline core::jit
