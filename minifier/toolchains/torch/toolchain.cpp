#include "minifier/toolchains/torch/toolchain.h"

#include <fmt/core.h>

#include "core/formats/common/process_state.h"
#include "core/support/error.h"
#include "minifier/toolchains/torch/backends.h"
#include "minifier/toolchains/torch/bisect.h"
#include "minifier/toolchains/torch/runner.h"
#include "minifier/toolchains/torch/scripts.h"

namespace pith::minifier {
namespace {

void requireCompileOption(const std::string& name, const Arg& value) {
  const bool isSwitch =
      value.kind() == Arg::Kind::Number && value.number().category() == Category::Bool;
  const bool fits = name.ends_with(".mode") ? value.kind() == Arg::Kind::String : isSwitch;
  if (isCompileOption(name) &&
      (fits || (value.kind() == Arg::Kind::None && !name.ends_with(".fullgraph"))))
    return;
  throw InputError(fmt::format("{} is no option of torch.compile, or has a bad value", name))
      .withHint("set mode=NAME, dynamic=True, False or None, or fullgraph=True or False");
}

class TorchToolchain final : public Toolchain {
 public:
  std::string_view title() const override { return "PyTorch"; }
  std::vector<std::string> backends() const override { return knownTorchBackends(); }

  bool has(std::string_view backend) const override {
    return backend.starts_with(kTorchPrefix) && backend != kTorchPrefix;
  }

  std::string reference() const override { return kEagerBackend; }

  std::unique_ptr<Runner> makeRunner(const RunnerOptions& options,
                                     Exchange& exchange) const override {
    return std::make_unique<TorchRunner>(options, exchange);
  }

  bool runsInPython() const override { return true; }
  bool controlsChance() const override { return true; }
  bool makesSizesSymbolic() const override { return true; }
  bool takesOnlyPublicOps() const override { return true; }
  std::string deviceOf(const std::string& /*backend*/) const override { return ""; }

  std::string settingName(const std::string& name, const std::string& /*backend*/) const override {
    if (name.starts_with("torch.")) return name;
    const std::string option = std::string(kCompileOptionPrefix) + name;
    return isCompileOption(option) ? option : "torch._inductor.config." + name;
  }

  Context fitted(Context context) const override {
    for (const auto& [name, value] : context.settings)
      if (name.starts_with(kCompileOptionPrefix)) requireCompileOption(name, value);
    if (torchBackendOf(context).entry == TorchBackend::Entry::Export) context.gradEnabled = false;
    return context;
  }

  // Given an ATen graph alone, Inductor takes its outputs for values that only autograd sees.
  std::optional<Case> throughPublicEntry(const Case& subject) const override {
    Context context = subject.context();
    if (context.backend != kInductorBackend) return std::nullopt;
    context.level = Level::Dynamo;
    context.gradEnabled = false;
    return subject.with(context);
  }

  Cause bisect(Experiments& experiments) const override { return bisectPyTorch(experiments); }

  std::vector<Confirmation> writeScripts(const ScriptRequest& request) const override {
    if (request.check.canShowFailure) return writeConfirmedTorchScripts(request);
    writeTorchScripts(request);
    return {};
  }
};

}  // namespace

const Toolchain& torchToolchain() {
  static const TorchToolchain toolchain;
  return toolchain;
}

std::string lastLayerOf(std::string_view backend) {
  return backend == kInductorBackend ? "Inductor" : "the back end";
}

}  // namespace pith::minifier
