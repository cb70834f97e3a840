#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/ir/arg.h"
#include "core/ir/input.h"

namespace pith::inline core {

enum class NodeKind : uint8_t {
  Input,      // An argument of the graph.
  Attribute,  // A constant, buffer or parameter; the target is its path below `self`.
  Function,
  Method,  // The first argument is the receiver.
  Module,  // The target is the module's path below `self`.
};

struct Keyword {
  std::string name;
  Arg value;
  bool operator==(const Keyword&) const = default;
};

// One step of a program, kept as it was written. Nothing here needs to know what the target does.
struct Node {
  NodeId id = 0;
  std::string name;
  NodeKind kind = NodeKind::Function;
  // Ops go without `torch.ops.`: "aten.add.Tensor". Other functions start with `torch.`,
  // `operator.`, `math.` or `builtins.`: "operator.getitem".
  std::string target;
  std::vector<Arg> args;
  std::vector<Keyword> keywords;
  // For inputs and attributes. A subgraph's inputs have none: its owner passes the operands.
  std::shared_ptr<const Input> input;
  int line = 0;  // In the file that it was first read from.

  bool isCall() const { return kind >= NodeKind::Function; }
  bool isGetItem() const { return target == "operator.getitem"; }

  // Visits every argument, at every depth.
  void visitArgs(const std::function<void(const Arg&)>& visitor) const;
  // The nodes that it uses, in order and with repeats.
  std::vector<NodeId> operands() const;
  Node mapLeaves(const std::function<Arg(const Arg&)>& replacement) const;
};

// An immutable list of nodes in program order, and what the program returns.
class Graph {
 public:
  Graph() = default;
  Graph(std::vector<Node> nodes, Arg result);

  const std::vector<Node>& nodes() const { return nodes_; }
  // Usually a tuple.
  const Arg& result() const { return result_; }
  // The items of the result, or the result itself if it is no sequence.
  std::vector<Arg> outputs() const;

  // Greater than every id, for tables indexed by id.
  NodeId idLimit() const { return static_cast<NodeId>(positions_.size()); }
  bool contains(NodeId id) const { return id >= 0 && id < idLimit() && positions_[id] >= 0; }
  int positionOf(NodeId id) const;
  const Node& node(NodeId id) const { return nodes_[positionOf(id)]; }

  // Inputs and attributes in program order: the values that a run has to be given.
  std::vector<const Node*> sources() const;
  // For each id, the nodes that use it, each once. The result is no user.
  std::vector<std::vector<NodeId>> users() const;
  // Visits the nodes of this graph and of all subgraphs whose bodies are known.
  void visitNested(const std::function<void(const Node&)>& visitor) const;
  // With `getitem` and the calls of subgraphs.
  int64_t callCount() const;

 private:
  std::vector<Node> nodes_;
  Arg result_ = Arg::tuple({});
  std::vector<int> positions_;
};

// Whether the target is a function of Python or of PyTorch's Python API, and no `torch.ops` op.
bool isPythonFunction(std::string_view target);
// The op's name without namespace and overload: "add_" for "aten.add_.Tensor".
std::string_view baseName(std::string_view target);
// Whether a call matters even if its value is unused. It goes by PyTorch's naming conventions, so
// it also serves for ops with no schema.
bool hasSideEffect(const Node& node);

}  // namespace pith::inline core
