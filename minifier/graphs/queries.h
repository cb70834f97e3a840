#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/ir/graph.h"
#include "core/ops/schema/schema.h"

namespace pith::minifier {

// Questions about a graph that several passes ask. A vector<bool> is indexed by node id.

std::vector<bool> returnedNodes(const Graph& graph);
// The nodes with these names and all that they may depend on, which includes every write.
std::vector<bool> upstreamOf(const Graph& graph, const std::vector<std::string>& names);

bool isTensorInput(const Node& node);
bool haveSameElements(const Type& a, const Type& b);
bool broadcastsTo(const Sizes& from, const Sizes& to);

// The calls that gather, scatter or combine elements: not views, not elementwise ops, and none
// with no schema to tell.
int64_t structuralCalls(const Graph& graph);

// Of the arguments that are subgraphs. Empty if a body is missing.
std::vector<int> subgraphPositions(const Node& call);

// Visits the arguments of a call, each with its parameter, or null if that is not known.
void forEachArgument(Node& call, const std::function<void(Arg&, const Parameter*)>& visit);

// In Markdown: "`relu` (aten.relu.default)", or "`x`" for an input.
std::string mention(const Node& node);

}  // namespace pith::minifier
