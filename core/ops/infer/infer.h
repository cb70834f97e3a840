#pragma once

#include <string_view>
#include <vector>

#include "core/ir/graph.h"
#include "core/ops/schema/operands.h"

namespace pith::inline core {

// What a shape rule is given. The rule must decide everything about sizes through these calls or
// through constraints(), never by hint(), so that the record of what it relied on is complete.
class Infer : public Operands {
 public:
  explicit Infer(Operands operands) : Operands(std::move(operands)) {}

  const TensorType& tensor(std::string_view name) const { return tensorType(name); }
  const TensorType& tensor(std::string_view name, Rank rank) const;

  void require(bool holds, std::string_view problem) const;
  void requireEqual(const Expr& a, const Expr& b) const { constraints().requireEqual(a, b); }
  void requireAtMost(const Expr& a, const Expr& b) const { constraints().requireAtMost(a, b); }
  void requireSameSizes(const Sizes& a, const Sizes& b) const;
  void requireBroadcastsTo(const Sizes& from, const Sizes& to) const;
  // For a tensor that is written: no two of its elements may plainly share memory.
  void requireWritable(const TensorType& target) const;
  DType sameDtype(const TensorType& a, const TensorType& b) const;
  // A tensor whose dtype has to be a float.
  const TensorType& floats(std::string_view name) const;
  // A list of sizes, none of which may be negative.
  Sizes newSizes(std::string_view name) const;
};

// The sizes that two tensors broadcast to.
Sizes broadcastSizes(const Sizes& a, const Sizes& b, Constraints& constraints);

// The types of a graph's values, by node id.
struct GraphTypes {
  std::vector<Type> types;
  Constraints constraints;
  Precision precision = Precision::AsWritten;

  Type of(const Arg& arg) const;
  Operands operandsOf(const Schema& schema, const Node& call);
};

// Runs the shape rules. An op with no schema or with sizes that depend on data, and whatever
// depends on it, gets an unknown type.
// A subgraph's inputs take `operands`. Throws InvalidCase, naming the node.
GraphTypes inferTypes(const Graph& graph, const std::vector<Type>& operands = {},
                      Precision precision = Precision::AsWritten);

// "'mul_3' (aten.mul.Tensor, line 41)"
std::string describe(const Node& node);

}  // namespace pith::inline core
