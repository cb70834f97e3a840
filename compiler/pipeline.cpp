#include "compiler/pipeline.h"

#include <algorithm>
#include <set>

#include "compiler/cpu/codegen.h"
#include "compiler/graph/decompose.h"
#include "compiler/graph/passes.h"
#include "compiler/graph/split_complex.h"
#include "compiler/loop/build_loops.h"
#include "compiler/loop/fusion.h"
#include "compiler/loop/memory_plan.h"
#include "compiler/loop/schedule.h"
#include "compiler/staged.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith {
namespace {

Gate gateFor(const Context& context, const Gate::Policy& policy) {
  const auto setting = context.settings.find(std::string(kRefuseSetting));
  if (setting == context.settings.end()) return Gate(policy, faultNamed(context.fault));
  const auto allowed = [refused = split(setting->second.text(), ','),
                        policy](const Rewrite& rewrite) {
    const auto covers = [&](std::string_view rule) {
      return rule == "all" || rule == rewrite.rule;
    };
    return std::ranges::none_of(refused, covers) && (!policy || policy(rewrite));
  };
  return Gate(allowed, faultNamed(context.fault));
}

// What the compiled code takes for granted about its inputs.
Plan planInputs(const Case& subject, const Constraints& constraints) {
  Plan plan;
  for (const Node* source : subject.graph().sources()) {
    plan.inputNames.push_back(source->name);
    plan.inputs.push_back(source->input->type);
  }
  for (const auto& [name, hint] : subject.symbols()) {
    const Expr& symbol = plan.symbols.emplace_back(Expr::symbol(name, hint));
    // Layouts and broadcasts treat 0 and 1 apart, and simplification relies on the sign.
    if (hint > 1) plan.guards.push_back({symbol - 2, Constraint::Relation::NonNegative});
    if (hint == 0 || hint == 1) plan.guards.push_back({symbol - hint, Constraint::Relation::Zero});
  }
  std::set<std::string> seen;
  for (const Constraint& guard : constraints.recorded())
    if (seen.insert(guard.text()).second) plan.guards.push_back(guard);
  return plan;
}

}  // namespace

Executable compile(const Case& subject, const CompileOptions& options) {
  const auto done = [&](std::string_view stage, const std::function<std::string()>& text) {
    if (options.afterStage) options.afterStage(stage, text);
  };
  if (const auto missing = uncompilableTargets(subject.graph()); !missing.empty()) {
    throw Unsupported("the built-in compiler cannot run " + join(missing, ", "))
        .withHint("a PyTorch back end, such as --backend torch:inductor, takes any op");
  }
  Gate gate = gateFor(subject.context(), options.policy);
  GraphTypes types = inferTypes(subject.graph());
  if (needsStaging(subject.graph(), types))
    return stage(subject, [policy = options.policy](const Case& stretch) {
      return compile(stretch, {policy});
    });

  PrimGraph prims = splitComplex(decompose(subject.graph(), types, gate), gate);
  verify(prims, "decompose");
  done("prims", [&] { return prims.text(); });

  prims = simplify(std::move(prims), gate);
  done("simplified", [&] { return prims.text(); });

  LoopProgram loops = buildLoops(prims, gate);
  verify(loops, "build-loops");
  done("loops", [&] { return loops.text(); });

  fuseKernels(loops, gate);
  verify(loops, "fuse-kernels");
  done("fused", [&] { return loops.text(); });

  scheduleLoops(loops, hostVectorBytes(), gate);
  done("scheduled", [&] { return loops.text(); });

  Plan plan = planInputs(subject, types.constraints);
  plan.slotCount = planMemory(loops, gate);
  plan.buffers = loops.buffers;
  plan.outputs = loops.outputs;
  HostModule module;
  const int functions = generateCode(loops, module, plan, gate);
  done("plan", [&] { return plan.text(); });

  module.optimise(gate);
  done("llvm", [&] { return module.irText(); });
  done("asm", [&] { return module.assemblyText(); });
  return {std::move(plan), std::move(module).load(functions)};
}

}  // namespace pith
