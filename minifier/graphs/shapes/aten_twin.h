#pragma once

#include <functional>
#include <optional>

#include "core/ir/graph.h"

namespace pith::minifier {

// The types that a run gave, by node.
using TracedTypes = std::function<Type(NodeId)>;

// The ATen op that a method or function of Python's goes to, so that its shape rule can be used.
struct AtenTwin {
  std::string target;
  bool packsArguments = false;  // As `x.view(2, 3)` becomes `view(x, [2, 3])`.

  Node inPlaceOf(Node call) const;
};

// It goes by the name, and takes an op only if its rule gives the sizes that the run gave.
std::optional<AtenTwin> findAtenTwin(const Node& call, const TracedTypes& typeOf);

}  // namespace pith::minifier
