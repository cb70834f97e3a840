#pragma once

#include <functional>
#include <vector>

#include "core/ir/graph.h"
#include "core/ops/schema/operands.h"
#include "core/tensor/value.h"

namespace pith::inline core {

struct ReferenceOptions {
  // With Precision::Widened, pass inputs from widenValues().
  Precision precision = Precision::AsWritten;
  // Sees each call's value as soon as it exists; later calls may overwrite it.
  std::function<void(const Node&, const Value&)> observe;
};

// Runs a graph op by op on values for `graph.sources()`, which it may write to, and returns a value
// for each of `graph.outputs()`. Throws Unsupported, naming every unknown op, or InvalidCase,
// naming the node.
std::vector<Value> runReference(const Graph& graph, const std::vector<Value>& inputs,
                                const ReferenceOptions& options = {});

}  // namespace pith::inline core
