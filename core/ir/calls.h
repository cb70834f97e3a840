#pragma once

// A case may call its graph several times. Each call gets fresh inputs, while the attributes last
// from one call to the next.

#include <functional>
#include <vector>

#include "core/ir/case.h"

namespace pith::inline core {

constexpr size_t kMostCallsOfAGraph = 1000;

// The case with only that call, counted from 0.
Case onlyCall(const Case& subject, size_t index);
// The case without the calls after that one.
Case upToCall(const Case& subject, size_t index);
std::vector<Case> splitCalls(const Case& subject);

// The graph and the context of `program`, called on the inputs of each of `calls` in turn. Inputs
// are matched by name, and one that a call lacks is as in `program`.
Case joinCalls(const Case& program, const std::vector<Case>& calls);

// For a change that does the same to the graph, whatever its inputs are.
Case mapCalls(const Case& subject, const std::function<Case(const Case&)>& change);

}  // namespace pith::inline core
