#pragma once

#include <vector>

#include "compiler/runtime/plan.h"
#include "core/ir/case.h"
#include "core/ops/infer/infer.h"

namespace pith::compiler {

// A call of `cond`, `while_loop`, or an op that just runs its body.
struct Control {
  explicit Control(const Operands& call);

  ControlOp op = ControlOp::Call;
  std::vector<const Graph*> bodies;
  std::vector<std::string_view> operandLists;  // The parameters whose items the bodies take.
  std::vector<Type> operands;                  // As a body sees them, each at offset 0.
};

inline bool isControl(const Schema& schema) { return schema.name.starts_with("higher_order."); }
bool isMask(const Type& type);
bool indexesByMask(const Operands& call);

// Whether no plan can hold the call, since its sizes, or what its results alias, depend on data.
bool runsOnHost(const Operands& call, const Type& result);
// The same program with each `cond` on a comparison of symbolic sizes deciding as it runs. As
// written, the comparison would become a guard. Nothing if there is no such `cond`.
std::optional<Case> withBranchesOnSizes(const Case& subject, const GraphTypes& types);
bool needsStaging(const Graph& graph, GraphTypes& types);

}  // namespace pith::compiler
