#include "minifier/toolchains/builtin/toolchain.h"

#include <fmt/core.h>

#include <algorithm>

#include "compiler/settings.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "minifier/toolchains/builtin/bisect.h"
#include "minifier/toolchains/builtin/runner.h"

namespace pith::minifier {
namespace {

using compiler::Hardware;

struct CompilingBackend {
  std::string_view name;
  Hardware hardware;
};
constexpr CompilingBackend kCompilingBackends[] = {
    {"cpu", Hardware::Cpu}, {"cuda", Hardware::Gpu}, {"cuda-sim", Hardware::SimulatedGpu}};

class BuiltinToolchain final : public Toolchain {
 public:
  std::string_view title() const override { return "pith's own compiler"; }

  std::vector<std::string> backends() const override {
    std::vector<std::string> names = {reference()};
    for (const CompilingBackend& backend : kCompilingBackends) names.emplace_back(backend.name);
    return names;
  }

  std::string reference() const override { return "ref"; }

  std::unique_ptr<Runner> makeRunner(const RunnerOptions& options,
                                     Exchange& exchange) const override {
    return std::make_unique<BuiltinRunner>(options, exchange);
  }

  bool needsGpu(std::string_view backend) const override {
    return hardwareOf(backend) == Hardware::Gpu;
  }

  std::string deviceOf(const std::string& backend) const override {
    return backend == reference() ? "cpu" : backend;
  }

  bool canPlant(std::string_view fault, std::string_view backend) const override {
    const std::optional<Hardware> hardware = hardwareOf(backend);
    return hardware && compiler::canPlant(fault, *hardware);
  }

  std::string settingName(const std::string& name, const std::string& backend) const override {
    for (const std::string_view known :
         {compiler::kRefuseSetting, compiler::kAllowSetting, compiler::kInterpretSetting,
          compiler::kSanitizeSetting, compiler::kTf32Setting, compiler::kArchitectureSetting})
      if (name == known || "pith." + name == known) return std::string(known);
    throw InputError(fmt::format("the back end {} has no setting {}", backend, pythonString(name)))
        .withHint(
            "its settings are refuse=RULE,... or refuse=all, allow=RULE,..., interpret=STAGE, "
            "sanitize=True, and for a GPU tf32=True and arch=sm_90");
  }

  Context fitted(Context context) const override {
    // A bad value is told here, and not by a test.
    if (hardwareOf(context.backend)) static_cast<void>(compiler::CompilerSettings(context));
    return context;
  }

  Cause bisect(Experiments& experiments) const override { return bisectOurCompiler(experiments); }
};

}  // namespace

const Toolchain& builtinToolchain() {
  static const BuiltinToolchain toolchain;
  return toolchain;
}

std::optional<Hardware> hardwareOf(std::string_view backend) {
  const auto* found = std::ranges::find(kCompilingBackends, backend, &CompilingBackend::name);
  return found == std::end(kCompilingBackends) ? std::nullopt : std::optional(found->hardware);
}

std::string backendFor(Hardware hardware) {
  return std::string(
      std::ranges::find(kCompilingBackends, hardware, &CompilingBackend::hardware)->name);
}

}  // namespace pith::minifier
