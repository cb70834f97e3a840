#include "minifier/graphs/shapes/aten_twin.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/ops/infer/infer.h"
#include "core/ops/schema/schema.h"
#include "core/support/error.h"

namespace pith::minifier {
namespace {

bool haveSameSizes(const Type& a, const Type& b) {
  if (a.isList() && b.isList()) return std::ranges::equal(a.items(), b.items(), haveSameSizes);
  return a.isTensor() && b.isTensor() && hints(a.tensor().sizes) == hints(b.tensor().sizes);
}

bool givesTracedSizes(const Node& call, const TracedTypes& typeOf) {
  std::vector<Node> nodes;
  for (const NodeId operand : call.operands())
    if (std::ranges::count(nodes, operand, &Node::id) == 0)
      nodes.push_back({.id = operand,
                       .kind = NodeKind::Input,
                       .input = std::make_shared<Input>(Input{typeOf(operand)})});
  nodes.push_back(call);
  try {
    return haveSameSizes(inferTypes(Graph(std::move(nodes), {})).types[call.id], typeOf(call.id));
  } catch (const UserError&) {
    return false;
  }
}

}  // namespace

Node AtenTwin::inPlaceOf(Node call) const {
  call.kind = NodeKind::Function;
  call.target = target;
  if (packsArguments)
    call.args = {call.args[0], Arg::list({call.args.begin() + 1, call.args.end()})};
  return call;
}

std::optional<AtenTwin> findAtenTwin(const Node& call, const TracedTypes& typeOf) {
  if (call.kind != NodeKind::Method &&
      (call.kind != NodeKind::Function || !isPythonFunction(call.target)))
    return std::nullopt;
  const std::string name = call.target.substr(call.target.rfind('.') + 1);
  for (const char* overload : {"default", "Tensor", "int", "dim", "dim_IntList"}) {
    for (const bool packs : {false, true}) {
      const AtenTwin twin{fmt::format("aten.{}.{}", name, overload), packs};
      if (findSchema(twin.target) && (!packs || call.args.size() > 1) &&
          givesTracedSizes(twin.inPlaceOf(call), typeOf))
        return twin;
    }
  }
  return std::nullopt;
}

}  // namespace pith::minifier
