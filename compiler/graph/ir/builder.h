#pragma once

#include <optional>
#include <vector>

#include "compiler/graph/ir/prim.h"

namespace pith::compiler {

class Builder;

// A value of the graph being built. The functions below add nodes exactly as asked: every
// simplification is left to the passes, which ask the gate.
struct Val {
  Builder* builder = nullptr;
  PrimId id = -1;

  // Adding a node invalidates this reference, but not the copies that the accessors give.
  const PrimNode& node() const;
  DType dtype() const { return node().dtype; }
  Sizes sizes() const { return node().sizes; }
  Expr size(int64_t axis) const { return node().sizes[axis]; }
  int64_t rank() const { return std::ssize(node().sizes); }
  Val operand(size_t i) const { return {builder, node().operands[i]}; }
};

class Builder {
 public:
  Builder(PrimGraph& graph, Gate& gate) : graph_(&graph), gate_(&gate) {}

  // New nodes stem from this one.
  void setOrigin(Origin origin) { origin_ = origin; }
  Origin origin() const { return origin_; }
  bool allow(std::string_view rule) { return gate_->allow(rule, origin_); }
  bool planted(Fault fault) const { return gate_->planted(fault); }

  Val add(PrimNode node);
  const PrimNode& node(PrimId id) const { return graph_->nodes[id]; }

  Val constant(DType dtype, const Scalar& value, Sizes sizes = {});
  // An int64 tensor of an expression in coordinates(sizes) and symbols.
  Val index(Sizes sizes, const Expr& value);

 private:
  PrimGraph* graph_;
  Gate* gate_;
  Origin origin_ = nullptr;
};

// Elementwise. Operands are broadcast to each other.
Val apply(Fn fn, std::vector<Val> operands);
Val convert(Val value, DType dtype);
Val bitcast(Val value, DType dtype);
Val realPart(Val z);
Val imaginaryPart(Val z);
Val fromParts(Val real, Val imaginary);
// A constant with the dtype and sizes of `like`.
Val constantLike(Val like, const Scalar& value);
inline Val operator-(Val a) { return apply(Fn::Neg, {a}); }
inline Val operator+(Val a, Val b) { return apply(Fn::Add, {a, b}); }
inline Val operator-(Val a, Val b) { return apply(Fn::Sub, {a, b}); }
inline Val operator*(Val a, Val b) { return apply(Fn::Mul, {a, b}); }
inline Val operator/(Val a, Val b) { return apply(Fn::Div, {a, b}); }
inline Val select(Val condition, Val a, Val b) { return apply(Fn::Select, {condition, a, b}); }

// Reads `source` at `targets`, which are expressions in coordinates(sizes).
Val reindex(Val source, Sizes sizes, Sizes targets);
// The general form, with conditions and index tensors, which are broadcast to `sizes`.
Val gather(Val source, Sizes sizes, IndexMap map, const std::vector<Val>& indices,
           const Scalar& fill = 0);
// `map` and the index tensors run over the sizes of `values`.
Val scatter(Val base, Val values, IndexMap map, const std::vector<Val>& indices,
            std::optional<Fn> combine = std::nullopt);

Val broadcast(Val value, const Sizes& sizes);
Val permute(Val value, const std::vector<int64_t>& axes);
// Keeps the row-major order of the elements.
Val reshape(Val value, const Sizes& sizes);
Val slice(Val value, int64_t axis, const Expr& start, const Expr& length, const Expr& step = 1);
Val concat(const std::vector<Val>& parts, int64_t axis);
Val reduce(Val value, Fn combine, std::vector<int64_t> axes, bool keepAxes = false);
Val running(Val value, Fn combine, int64_t axis);
Val library(LibraryOp op, Val left, Val right, Sizes sizes, ConvolutionGeometry geometry = {});

}  // namespace pith::compiler
