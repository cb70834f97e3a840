#pragma once

#include "minifier/reduce/reduction.h"

namespace pith::minifier {

// A failure that points at a node can be homed in on with a few small tests, where halving the
// graph would take many large ones.

// The first node whose value is wrong, or else the last one whose op the error names.
std::optional<NodeId> anchorOf(const Graph& graph, const Verdict& failure);

// The nodes whose values are not finite, but from which no chain of such values leads to the
// failing ones. A `where` has masked them, for example.
std::vector<std::string> harmlessNonFinite(Subject& current, const Verdict& failure);

// The case cut down to the `count` calls that are nearest to the anchor, producers first.
std::optional<Case> neighbourhoodOf(Subject& current, NodeId anchor, size_t count);

// What the anchor depends on, with values along the way returned too, so that a test shows where
// the results first go wrong.
std::optional<Case> probesBefore(Subject& current, NodeId anchor);

}  // namespace pith::minifier
