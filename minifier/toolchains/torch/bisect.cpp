#include "minifier/toolchains/torch/bisect.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/pith/text.h"
#include "core/support/text.h"
#include "minifier/toolchains/torch/backends.h"

namespace pith::minifier {
namespace {

struct CompilerLayer {
  std::string_view backend;
  std::string_view name;
};

// Each does what the one before it does, and more.
constexpr CompilerLayer kLayers[] = {
    {"torch:dynamo", "Dynamo"},
    {"torch:aot_eager", "AOTAutograd"},
    {"torch:aot_eager_decomp_partition", "the decompositions or the partitioner"}};

// One that a version lacks is left out of the test, which then still fails.
const std::pair<std::string_view, Scalar> kSwitches[] = {
    {"max_fusion_size", 1},
    {"cpp.simdlen", 1},
    {"cpp.threads", 1},
    {"cpp.enable_tiling_heuristics", false},
    {"pattern_matcher", false},
    {"layout_optimization", false},
    {"inplace_buffers", false},
    {"allow_buffer_reuse", false},
    {"loop_ordering_after_fusion", false},
    {"comprehensive_padding", false},
    {"constant_and_index_propagation", false},
    {"unroll_reductions_threshold", 1},
    {"split_reductions", false},
    {"emulate_precision_casts", true},
};

class PyTorchBisection {
 public:
  explicit PyTorchBisection(Experiments& experiments) : experiments_(experiments) {}

  // Each later finding is finer, and takes the place of the one before as the cause.
  Cause run() && {
    if (findLayer()) {
      const Names rewrites = experiments_.rewritesOf(experiments_.original());
      findWorkarounds();
      findSubsystem(rewrites);
      findFusion(rewrites);
    }
    return std::move(cause_);
  }

 private:
  void conclude(std::string text, Context good) {
    if (!cause_.text.empty()) cause_.findings.push_back(cause_.text);
    cause_.text = std::move(text);
    cause_.good = std::move(good);
  }

  Context on(std::string_view backend) const {
    Context context = experiments_.original();
    context.backend = backend;
    return context;
  }

  // Returns whether it is Inductor.
  bool findLayer() {
    const std::string& backend = experiments_.original().backend;
    const bool isInductor = torchBackendNamed(backend).usesInductor;
    Context good = on("torch:eager");
    cause_.stage = isInductor ? "Inductor" : backend;
    for (const CompilerLayer& layer : kLayers) {
      if (!isInductor && torchBackendNamed(backend).hasOwnLauncher()) break;
      // With no fusion, these are slow for reasons of their own.
      if (experiments_.isAboutSpeed()) break;
      const Verdict verdict = experiments_.test(on(layer.backend));
      if (verdict.passed()) good = on(layer.backend);
      if (!verdict.failed() || !verdict.signature.matches(experiments_.failure().signature))
        continue;
      cause_.stage = layer.name;
      break;
    }
    conclude(fmt::format("The fault is in {}: the case passes on {}.", cause_.stage, good.backend),
             good);
    return cause_.stage == "Inductor";
  }

  void findWorkarounds() {
    std::vector<Context> contexts;
    Names statements;
    for (const auto& [name, value] : kSwitches) {
      const std::string setting = fmt::format("torch._inductor.config.{}", name);
      contexts.emplace_back(experiments_.original()).settings[setting] = value;
      statements.push_back(setting + " = " + printArg(value));
    }
    const std::vector<Verdict> verdicts = experiments_.testAll(contexts);
    for (size_t i = 0; i < contexts.size(); ++i) {
      if (!verdicts[i].passed()) continue;
      if (cause_.workarounds.empty())
        conclude("It passes with " + statements[i] + ".", contexts[i]);
      cause_.workarounds.push_back(statements[i]);
    }
  }

  static Names sitesOf(const Names& rewrites, std::string_view rule) {
    Names sites;
    std::ranges::copy_if(rewrites, std::back_inserter(sites),
                         [&](const std::string& rewrite) { return ruleOf(rewrite) == rule; });
    return sites;
  }

  // A lowering that is refused falls back on eager's kernel, which cures nearly anything, so that
  // is last.
  void findSubsystem(const Names& rewrites) {
    for (const std::string rule :
         {"pre_grad_passes", "joint_graph_passes", "post_grad_passes", "lowerings"}) {
      const Names sites = sitesOf(rewrites, rule);
      const auto cures = [&](const Names& refused) {
        return !refused.empty() && experiments_.passes(experiments_.refusing(refused));
      };
      if (!cures(sites)) continue;
      cause_.rewrites = smallestSubset(sites, cures);
      conclude(fmt::format("It passes without {}.", join(cause_.rewrites, ", ")),
               experiments_.refusing(cause_.rewrites));
      return;
    }
  }

  void findFusion(const Names& rewrites) {
    const Names pairs = sitesOf(rewrites, "fuse");
    if (pairs.empty() || !experiments_.passes(experiments_.refusing({"fuse"}))) return;
    const Names needed = smallestSubset(pairs, [&](const Names& allowed) {
      return experiments_.failsAlike(experiments_.refusing({"fuse"}, allowed));
    });
    const auto single = std::ranges::find_if(needed, [&](const std::string& pair) {
      return experiments_.passes(experiments_.refusing({pair}));
    });
    cause_.rewrites = needed;
    conclude(fmt::format("It fails with only {} of Inductor's scheduler: {}.{}",
                         needed.size() == 1 ? "this fusion" : "these fusions", join(needed, ", "),
                         single == needed.end() ? " Other fusions in the graph fail too." : ""),
             experiments_.refusing({single == needed.end() ? "fuse" : *single}));
  }

  Experiments& experiments_;
  Cause cause_;
};

}  // namespace

Cause bisectPyTorch(Experiments& experiments) { return PyTorchBisection(experiments).run(); }

}  // namespace pith::minifier
