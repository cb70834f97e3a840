#include "core/formats/fx/lost_strides.h"

#include <algorithm>

#include "core/formats/common/limits.h"
#include "core/ops/infer/infer.h"
#include "core/support/error.h"

namespace pith::inline core::fx {
namespace {

// False if the call is invalid.
bool inferCall(GraphTypes& known, const Node& node) {
  const Schema* schema = findSchema(node);
  const auto isUnknown = [&](NodeId operand) { return known.types[operand].isUnknown(); };
  if (!schema || std::ranges::any_of(node.operands(), isUnknown)) return true;
  try {
    Infer call(known.operandsOf(*schema, node));
    // Sizes that feed on themselves double in length with each call.
    if (Type result = schema->infer(call); result.text().size() <= kMaxSizeText)
      known.types[node.id] = std::move(result);
    return true;
  } catch (const InvalidCase&) {
    return false;
  } catch (const Unsupported&) {
    return true;
  }
}

}  // namespace

Graph withPossibleViews(const Graph& graph, Findings& findings) {
  std::vector<Node> nodes = graph.nodes();
  GraphTypes known{std::vector<Type>(graph.idLimit()), {}};
  for (Node& node : nodes) {
    if (!node.isCall()) known.types[node.id] = node.input->type;
    if (!node.isCall() || inferCall(known, node)) continue;
    if (node.target != "aten.view.default" && node.target != "aten._unsafe_view.default") break;
    Node reshape = node;
    reshape.target = "aten.reshape.default";
    if (!inferCall(known, reshape)) break;
    findings.note("the dump gives no strides, so some views were read as reshapes", node.name);
    node = std::move(reshape);
  }
  return {std::move(nodes), graph.result()};
}

}  // namespace pith::inline core::fx
