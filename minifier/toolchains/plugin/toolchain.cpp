#include "minifier/toolchains/plugin/toolchain.h"

#include "core/support/error.h"
#include "minifier/toolchains/builtin/runner.h"
#include "minifier/toolchains/builtin/toolchain.h"
#include "minifier/toolchains/plugin/library.h"

namespace pith::minifier {
namespace {

class PluginToolchain final : public Toolchain {
 public:
  std::string_view title() const override { return "a plug-in"; }
  std::vector<std::string> backends() const override { return {std::string(kPluginBackend)}; }
  std::string reference() const override { return builtinToolchain().reference(); }

  std::unique_ptr<Runner> makeRunner(const RunnerOptions& options,
                                     Exchange& exchange) const override {
    return std::make_unique<BuiltinRunner>(options, exchange);
  }

  Cause bisect(Experiments& /*experiments*/) const override {
    throw Unsupported("a plug-in has no rewrites to bisect").withHint("try locate or shrink");
  }
};

}  // namespace

const Toolchain& pluginToolchain() {
  static const PluginToolchain toolchain;
  return toolchain;
}

}  // namespace pith::minifier
