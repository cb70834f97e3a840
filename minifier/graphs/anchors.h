#pragma once

#include "minifier/graphs/reduction.h"

namespace pith::minifier {

// A failure that points at a node can be narrowed down with a few small tests, where halving the
// graph would take many large ones.

// The wrong value that depends on the fewest nodes, or else the last node whose op the error names.
std::optional<NodeId> anchorOf(const Graph& graph, const Verdict& failure);
// The calls that the toolchain blames, unless the failure speaks against that.
std::vector<NodeId> suspectsOf(const Graph& graph, const Verdict& failure);

// The case cut down to the `count` calls that are nearest to the anchors, producers first.
std::optional<Case> neighbourhoodOf(Subject& current, const std::vector<NodeId>& anchors,
                                    size_t count);

// What the anchor depends on, with values along the way returned too, so that a test shows where
// the results first go wrong.
std::optional<Case> probesBefore(Subject& current, NodeId anchor);

}  // namespace pith::minifier
