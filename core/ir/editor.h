#pragma once

#include <functional>
#include <memory>
#include <unordered_map>
#include <vector>

#include <unordered_set>
#include "core/ir/case.h"

namespace pith::inline core {

// Collects changes to a case's graph and applies them in one pass. Nodes keep their ids and names.
class CaseEditor {
 public:
  explicit CaseEditor(const Case& original);

  // Chains are followed: after a -> b and b -> c, users of a get c.
  void replaceUses(NodeId node, Arg replacement);
  // Puts `node` in the place of the one with its id.
  void replace(Node node);
  void turnIntoInput(NodeId node, Input input);
  // Adds a node just before `place`, under a new id and a name that is free. Returns its value.
  Arg insertBefore(NodeId place, Node node);
  // Its users must go too, or get another operand.
  void erase(NodeId node);
  void setOutputs(std::vector<Arg> outputs);

  // Drops what neither an output nor a side effect needs, and moves inputs to the front.
  Case finish() &&;

 private:
  Arg resolve(const Arg& leaf) const;

  Case original_;
  std::vector<Node> nodes_;
  std::vector<bool> erased_;
  std::unordered_map<NodeId, std::vector<Node>> inserted_;  // By the node that they precede.
  std::unordered_set<std::string> names_;                   // Filled by the first insertion.
  std::unordered_map<NodeId, Arg> replacements_;
  Arg result_;
};

// Applies `change` to every node, those of subgraphs too.
Graph mapNodes(const Graph& graph, const std::function<Node(Node)>& change);
// The same case with the description of each input and attribute, in each call, passed through
// `change`.
Case mapInputs(const Case& original, const std::function<Input(const Node&)>& change);
// The same case with each storage passed through `change` once, so that aliases stay aliases.
Case mapStorages(const Case& original,
                 const std::function<StorageSpec(const StorageSpec&)>& change);
// The same case with every storage and every device argument on `device`.
Case onDevice(const Case& original, const std::string& device);

}  // namespace pith::inline core
