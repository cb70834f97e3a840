#include "core/ops/infer/infer.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::inline core {

const TensorType& Infer::tensor(std::string_view name, Rank rank) const {
  if (tensor(name).rank() != rank.value)
    rejectKind(name, fmt::format("a tensor of rank {}", rank.value));
  return tensor(name);
}

void Infer::require(bool holds, std::string_view problem) const {
  if (!holds) throw InvalidCase(std::string(problem));
}

void Infer::requireSameSizes(const Sizes& a, const Sizes& b) const {
  if (hints(a) != hints(b)) {
    throw InvalidCase(
        fmt::format("sizes {} and {} must be equal", listText(hints(a)), listText(hints(b))));
  }
  for (size_t axis = 0; axis < a.size(); ++axis) requireEqual(a[axis], b[axis]);
}

void Infer::requireBroadcastsTo(const Sizes& from, const Sizes& to) const {
  require(from.size() <= to.size(), "an operand has too many dimensions to be broadcast");
  for (size_t axis = 0; axis < from.size(); ++axis) {
    const Expr& wanted = to[to.size() - from.size() + axis];
    if (from[axis] != wanted && !constraints().equal(from[axis], 1))
      requireEqual(from[axis], wanted);
  }
}

void Infer::requireWritable(const TensorType& target) const {
  if (target.count().hint() == 0) return;
  for (int64_t axis = 0; axis < target.rank(); ++axis) {
    require(target.strides[axis] != 0 || constraints().atMost(target.dim(axis), 1),
            "the tensor to be written has elements that share memory");
  }
}

const TensorType& Infer::floats(std::string_view name) const {
  if (!isFloat(tensor(name).dtype)) rejectKind(name, "a tensor of floats");
  return tensor(name);
}

Sizes Infer::newSizes(std::string_view name) const {
  Sizes given = sizes(name);
  for (const Expr& size : given) requireAtMost(0, size);
  return given;
}

DType Infer::sameDtype(const TensorType& a, const TensorType& b) const {
  if (a.dtype != b.dtype) {
    throw InvalidCase(
        fmt::format("dtypes {} and {} must be the same", torchName(a.dtype), torchName(b.dtype)));
  }
  return a.dtype;
}

Sizes broadcastSizes(const Sizes& a, const Sizes& b, Constraints& constraints) {
  if (a.size() < b.size()) return broadcastSizes(b, a, constraints);
  Sizes result = a;
  for (size_t i = 0; i < b.size(); ++i) {
    Expr& size = result[a.size() - b.size() + i];
    if (size == b[i] || constraints.equal(b[i], 1)) continue;
    if (constraints.equal(size, 1)) {
      size = b[i];
    } else {
      constraints.requireEqual(size, b[i]);
    }
  }
  return result;
}

Type GraphTypes::of(const Arg& arg) const {
  if (arg.isValue()) return types[arg.node()];
  if (!arg.isSequence()) return Type::literal(arg);
  std::vector<Type> items;
  for (const Arg& item : arg.items()) items.push_back(of(item));
  return items;
}

Operands GraphTypes::operandsOf(const Schema& schema, const Node& call) {
  std::vector<Type> bound;
  for (const Arg& arg : bindArguments(schema, call)) bound.push_back(of(arg));
  return {schema, std::move(bound), constraints, precision};
}

GraphTypes inferTypes(const Graph& graph, const std::vector<Type>& operands, Precision precision) {
  GraphTypes known{std::vector<Type>(graph.idLimit()), {}, precision};
  size_t nextOperand = 0;
  for (const Node& node : graph.nodes()) {
    if (!node.isCall()) {
      if (!node.input && nextOperand == operands.size())
        throw InvalidCase(fmt::format("no operand is passed for '{}'", node.name));
      known.types[node.id] = node.input ? node.input->type : operands[nextOperand++];
      continue;
    }
    const Schema* schema = findSchema(node);
    const auto isUnknown = [&](NodeId operand) { return known.types[operand].isUnknown(); };
    if (!schema || std::ranges::any_of(node.operands(), isUnknown)) continue;
    try {
      Infer call(known.operandsOf(*schema, node));
      known.types[node.id] = schema->infer(call);
    } catch (const Unsupported&) {
      // The call may be valid, so PyTorch can still be asked about it.
      continue;
    } catch (const InvalidCase& error) {
      throw InvalidCase(fmt::format("{}: {}", describe(node), error.what()));
    }
  }
  return known;
}

std::string describe(const Node& node) {
  const std::string what = node.kind == NodeKind::Input ? "an input" : node.target;
  if (node.line == 0) return fmt::format("'{}' ({})", node.name, what);
  return fmt::format("'{}' ({}, line {})", node.name, what, node.line);
}

}  // namespace pith::inline core
