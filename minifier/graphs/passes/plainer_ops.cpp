#include <algorithm>

#include "core/ir/editor.h"
#include "minifier/graphs/case_size.h"
#include "minifier/graphs/queries.h"
#include "minifier/graphs/reduction.h"

namespace pith::minifier {
namespace {

// Of a call's operands, only so many are tried.
constexpr size_t kMostOperands = 3;

// The arguments after the tensor with which `sum` takes `from` to `to`.
std::optional<std::vector<Arg>> sumArguments(const Sizes& from, const Sizes& to) {
  const bool keepsAxes = from.size() == to.size();
  std::vector<int64_t> axes;
  size_t matched = 0;
  for (int64_t axis = 0; axis < std::ssize(from); ++axis) {
    if (matched < to.size() && from[axis] == to[matched]) {
      ++matched;
      continue;
    }
    if (keepsAxes && to[matched++] != 1) return std::nullopt;
    axes.push_back(axis);
  }
  if (axes.empty() || matched < to.size()) return std::nullopt;
  std::vector<Arg> arguments = {Arg::integers(axes)};
  if (keepsAxes) arguments.emplace_back(Scalar(true));
  return arguments;
}

// Calls of the same result type. Those that keep more operands connected come first.
std::vector<Node> plainerCalls(Subject& current, const Node& call) {
  const Type result = current.typeOf(call.id);
  if (!call.isCall() || call.isGetItem() || isPlainOp(call) || hasSideEffect(call) ||
      !result.isTensor() || result.tensor().dtype == DType::Bool)
    return {};
  std::vector<NodeId> operands;
  for (const NodeId operand : call.operands()) {
    const Type type = current.typeOf(operand);
    if (type.isTensor() && type.tensor().dtype == result.tensor().dtype &&
        operands.size() < kMostOperands && std::ranges::count(operands, operand) == 0)
      operands.push_back(operand);
  }
  const auto sizesOf = [&](NodeId id) { return current.typeOf(id).tensor().sizes; };
  const Sizes& sizes = result.tensor().sizes;
  std::vector<Node> calls;
  const auto add = [&](const char* target, std::vector<Arg> args) {
    calls.push_back({.id = call.id,
                     .name = call.name,
                     .target = target,
                     .args = std::move(args),
                     .line = call.line});
  };
  for (size_t i = 0; i < operands.size(); ++i) {
    for (size_t j = i + 1; j < operands.size(); ++j) {
      const Sizes a = sizesOf(operands[i]);
      const Sizes b = sizesOf(operands[j]);
      if (broadcastsTo(a, sizes) && broadcastsTo(b, sizes) && (a == sizes || b == sizes))
        add("aten.add.Tensor", {Arg::value(operands[i]), Arg::value(operands[j])});
    }
  }
  for (const NodeId operand : operands) {
    if (sizesOf(operand) == sizes) {
      add("aten.neg.default", {Arg::value(operand)});
    } else if (auto arguments = sumArguments(sizesOf(operand), sizes)) {
      arguments->insert(arguments->begin(), Arg::value(operand));
      add("aten.sum.dim_IntList", *arguments);
    }
  }
  return calls;
}

// A site's variant is a position among the node's plainer calls.
class PlainerOps final : public Reduction {
 public:
  std::string_view name() const override { return "plainer-ops"; }
  bool rewires() const override { return true; }
  // Few ops are left by now, and the failure needs most of them as they are.
  bool combinesSites() const override { return false; }

  std::vector<Site> sites(Subject& current) const override {
    std::vector<Site> found;
    for (const Node& node : current.graph().nodes()) {
      const int64_t count = std::ssize(plainerCalls(current, node));
      for (int variant = 0; variant < count; ++variant) found.push_back({node.id, variant});
    }
    return found;
  }

  std::optional<Case> apply(Subject& current, std::span<const Site> chosen) const override {
    const Site& site = chosen[0];
    Node call = plainerCalls(current, current.graph().node(site.node))[site.variant];
    // Under the old name, a reader would take it for the old op.
    call.name = baseName(call.target);
    CaseEditor edit(current.content());
    edit.replaceUses(site.node, edit.insertBefore(site.node, std::move(call)));
    return std::move(edit).finish();
  }
};

}  // namespace

Reductions plainerOps() { return {passOf<PlainerOps>()}; }

}  // namespace pith::minifier
