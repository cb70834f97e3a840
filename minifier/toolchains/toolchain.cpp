#include "minifier/toolchains/toolchain.h"

#include <fmt/core.h>

#include <algorithm>

#include "compiler/faults.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "minifier/toolchains/builtin/toolchain.h"
#include "minifier/toolchains/plugin/toolchain.h"
#include "minifier/toolchains/torch/scripts.h"
#include "minifier/toolchains/torch/toolchain.h"

namespace pith::minifier {
namespace {

std::vector<const Toolchain*> allToolchains() {
  return {&builtinToolchain(), &pluginToolchain(), &torchToolchain()};
}

}  // namespace

bool Toolchain::has(std::string_view backend) const {
  return std::ranges::count(backends(), backend) > 0;
}

std::string Toolchain::settingName(const std::string& name, const std::string& backend) const {
  throw InputError(fmt::format("the back end {} has no setting {}", backend, pythonString(name)));
}

std::vector<Confirmation> Toolchain::writeScripts(const ScriptRequest& request) const {
  ScriptRequest explained = request;
  if (!request.checkCommand.empty()) {
    explained.comments.insert(
        explained.comments.begin() + 1,
        {fmt::format("The failure is in {}, so PyTorch is expected to pass.", title()),
         "To see it, run: " + request.checkCommand});
  }
  writeTorchScripts(explained);
  return {};
}

const Toolchain* findToolchain(std::string_view backend) {
  for (const Toolchain* toolchain : allToolchains())
    if (toolchain->has(backend)) return toolchain;
  return nullptr;
}

const Toolchain& toolchainOf(std::string_view backend) {
  if (const Toolchain* found = findToolchain(backend)) return *found;
  throw InputError(fmt::format("there is no back end named {}", pythonString(backend)))
      .withHint(fmt::format("use {}, or torch: and the name of another PyTorch back end",
                            join(knownBackends(), ", ")));
}

std::vector<std::string> knownBackends() {
  std::vector<std::string> names;
  for (const Toolchain* toolchain : allToolchains())
    std::ranges::move(toolchain->backends(), std::back_inserter(names));
  return names;
}

bool runsInPython(std::string_view backend) {
  const Toolchain* toolchain = findToolchain(backend);
  return toolchain != nullptr && toolchain->runsInPython();
}

bool canPlant(std::string_view fault, std::string_view backend) {
  // A name that is no fault is an error on any back end.
  compiler::faultNamed(fault);
  const Toolchain* toolchain = findToolchain(backend);
  return toolchain != nullptr && toolchain->canPlant(fault, backend);
}

Runner& Runners::of(std::string_view backend) {
  const Toolchain& toolchain = toolchainOf(backend);
  std::unique_ptr<Runner>& runner = runners_[&toolchain];
  if (!runner) runner = toolchain.makeRunner(options_, exchange_);
  return *runner;
}

}  // namespace pith::minifier
