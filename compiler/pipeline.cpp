#include "compiler/pipeline.h"

#include <set>

#include "compiler/cpu/codegen.h"
#include "compiler/cpu/link.h"
#include "compiler/cuda/ptx.h"
#include "compiler/cuda/simulated.h"
#include "compiler/device/device.h"
#include "compiler/graph/lower/control.h"
#include "compiler/graph/lower/decompose.h"
#include "compiler/graph/passes/passes.h"
#include "compiler/graph/passes/split_complex.h"
#include "compiler/loop/build/attention.h"
#include "compiler/loop/build/build_loops.h"
#include "compiler/loop/interpreter.h"
#include "compiler/loop/memory_plan.h"
#include "compiler/loop/passes/epilogues.h"
#include "compiler/loop/passes/fusion.h"
#include "compiler/loop/passes/map_threads.h"
#include "compiler/loop/passes/registers.h"
#include "compiler/loop/passes/schedule.h"
#include "compiler/loop/plan_calls.h"
#include "compiler/runtime/library/library.h"
#include "compiler/staged.h"
#include "core/ops/schema/conjugate_views.h"
#include "core/support/error.h"
#include "core/support/stopwatch.h"
#include "core/support/text.h"

namespace pith::compiler {
namespace {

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

GraphTypes typesOfCompilable(const Graph& graph) {
  if (const auto missing = uncompilableTargets(graph); !missing.empty()) {
    throw Unsupported("the built-in compiler cannot run " + join(missing, ", "))
        .withHint("a PyTorch back end, such as --backend torch:inductor, takes any op");
  }
  refuseWritesThroughConjugates(graph);
  return inferTypes(graph);
}

// Nothing unless the case branches on its sizes, and one plan can hold both sides.
std::optional<Case> branchingAtRunTime(const Case& subject, const GraphTypes& types) try {
  std::optional<Case> branching = withBranchesOnSizes(subject, types);
  if (!branching) return std::nullopt;
  GraphTypes both = inferTypes(branching->graph());
  return needsStaging(branching->graph(), both) ? std::nullopt : branching;
} catch (const InvalidCase&) {
  // The other side may be valid only at other sizes.
  return std::nullopt;
}

// They make up for what a processor, or oneDNN, is slow at.
const std::vector<std::string_view> kNotForGpus = {"channels-last", "convolve-by-matmul",
                                                   "expand-erf", "fuse-bias", "split-scatter"};

class Pipeline {
 public:
  Pipeline(const Case& subject, GraphTypes types, const CompileOptions& options)
      : subject_(subject),
        options_(options),
        settings_(subject.context()),
        gate_(settings_.policy(options.policy), faultNamed(subject.context().fault)),
        types_(std::move(types)) {
    if (target_.isGpu) gate_.withhold(kNotForGpus);
  }

  Executable load() && {
    std::unique_ptr<Machine> machine =
        settings_.interpretedStage.empty() ? generate() : interpret();
    return {std::move(plan_), std::move(machine)};
  }

  Package package() && {
    const std::vector<const Kernel*> kernels = lowerToPlan();
    const std::string ptx = target_.isGpu ? ptxOf(kernels) : "";
    const std::string library = linkObjects(objectsOf(kernels, Processors::ThisKind));
    Package package = packageOf(subject_, std::move(plan_), library, hostProcessorKind());
    package.ptx = ptx;
    return package;
  }

 private:
  std::unique_ptr<Machine> interpret() {
    lower(settings_.interpretedStage);
    LoadedKernels loaded;
    for (const Kernel* kernel : makePlan(0, std::nullopt))
      loaded.functions.push_back(interpreted(*kernel, plan_.symbols));
    return hostMachine(std::move(loaded));
  }

  std::unique_ptr<Machine> generate() {
    const std::vector<const Kernel*> kernels = lowerToPlan();
    if (settings_.hardware == Hardware::Gpu) {
      return deviceMachine(
          [ptx = ptxOf(kernels), usesTf32 = settings_.usesTf32] { return openGpu(ptx, usesTf32); });
    }
    const SymbolLookup lookup = loadObjects(objectsOf(kernels, Processors::ThisOne));
    if (target_.isGpu) return deviceMachine([lookup] { return openSimulator(lookup); });
    return hostMachine(findKernels(lookup, plan_.kernelCount));
  }

  std::string ptxOf(const std::vector<const Kernel*>& kernels) {
    const CodeModule code = gpuModule(kernels, plan_, settings_.architecture, gate_);
    done("llvm", [&] { return code.irText(); });
    std::string ptx = code.assemblyText();
    done("asm", [&] { return ptx; });
    return ptx;
  }

  // For this processor, which simulates the kernels of a GPU.
  std::vector<std::string> objectsOf(const std::vector<const Kernel*>& kernels,
                                     Processors processors) {
    const auto shown = [&](auto code) {
      done("llvm", [&] { return code.irText(); });
      done("asm", [&] { return code.assemblyText(); });
      return code;
    };
    if (target_.isGpu) return {shown(simulatedModule(kernels, plan_, processors, gate_)).object()};
    return shown(HostCode(kernels, plan_, processors, gate_)).objects();
  }

  std::vector<const Kernel*> lowerToPlan() {
    lower("scheduled");
    return makePlan(target_.vectorBytes,
                    target_.isGpu ? std::optional(GpuPlan{settings_.usesTf32}) : std::nullopt);
  }

  void lower(std::string_view lastStage) {
    std::vector<PrimGraph> prims = decompose(subject_.graph(), types_, gate_);
    for (PrimGraph& graph : prims) {
      graph = splitComplex(std::move(graph), gate_);
      verify(graph, "decompose");
    }
    done("prims", [&] { return proceduresText(prims); });

    for (PrimGraph& graph : prims) graph = simplify(std::move(graph), target_, gate_);
    done("simplified", [&] { return proceduresText(prims); });

    for (const PrimGraph& graph : prims) loops_.push_back(buildLoops(graph, target_, gate_));
    loopsDone("loops");
    if (lastStage == "loops") return;

    for (LoopProgram& program : loops_) {
      fuseKernels(program, target_, gate_);
      if (target_.isGpu) continue;
      fuseAttention(program, gate_);
      fuseEpilogues(program, gate_);
    }
    loopsDone("fused");
    if (lastStage == "fused") return;

    for (LoopProgram& program : loops_) {
      if (target_.isGpu) {
        mapThreads(program, &program == &loops_.back(), gate_);
      } else {
        scheduleLoops(program, target_.vectorBytes, gate_);
      }
    }
    loopsDone("scheduled");
  }

  std::vector<const Kernel*> makePlan(int vectorBytes, std::optional<GpuPlan> gpu) {
    plan_ = planInputs(subject_, types_.constraints);
    plan_.sanitizes = settings_.sanitizes;
    plan_.gpu = std::move(gpu);
    for (LoopProgram& program : loops_) {
      planMemory(program, gate_);
      if (plan_.gpu) keepInRegisters(program, gate_);
    }
    std::vector<const Kernel*> kernels = planCalls(loops_, vectorBytes, plan_, gate_);
    done("plan", [&] { return plan_.text(); });
    return kernels;
  }

  void done(std::string_view stage, const std::function<std::string()>& text) const {
    if (options_.afterStage) options_.afterStage(stage, text);
  }

  void loopsDone(std::string_view stage) const {
    for (const LoopProgram& program : loops_) verify(program, stage);
    done(stage, [&] { return proceduresText(loops_); });
  }

  const Case& subject_;
  const CompileOptions& options_;
  CompilerSettings settings_;
  Target target_{hostVectorBytes(), libraryTakesBfloat16(), settings_.hardware != Hardware::Cpu};
  Gate gate_;
  GraphTypes types_;
  std::vector<LoopProgram> loops_;
  Plan plan_;
};

}  // namespace

Executable slowedDown(Executable compiled) {
  return Executable([inner = std::make_shared<Executable>(std::move(compiled))](
                        const std::vector<Value>& inputs) {
    const Stopwatch watch;
    std::vector<Value> outputs = inner->run(inputs);
    for (const double end = 1.3 * watch.seconds(); watch.seconds() < end;) {
    }
    return outputs;
  });
}

Executable compile(const Case& subject, const CompileOptions& options) {
  GraphTypes types = typesOfCompilable(subject.graph());
  if (const auto branching = branchingAtRunTime(subject, types))
    return compile(*branching, options);
  if (!needsStaging(subject.graph(), types)) {
    Executable compiled = Pipeline(subject, std::move(types), options).load();
    if (faultNamed(subject.context().fault) == Fault::SlowRun)
      return slowedDown(std::move(compiled));
    return compiled;
  }
  return stage(subject, [policy = options.policy](const Case& stretch) {
    return compile(stretch, {policy});
  });
}

Package compileAhead(const Case& subject) {
  GraphTypes types = typesOfCompilable(subject.graph());
  if (const auto branching = branchingAtRunTime(subject, types)) return compileAhead(*branching);
  if (needsStaging(subject.graph(), types)) {
    throw Unsupported("this graph is compiled as it runs, since sizes in it depend on data")
        .withHint("it cannot be packaged; pith run takes it");
  }
  return Pipeline(subject, std::move(types), {}).package();
}

}  // namespace pith::compiler
