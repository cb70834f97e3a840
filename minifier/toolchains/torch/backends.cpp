#include "minifier/toolchains/torch/backends.h"

#include <algorithm>

#include "core/formats/common/process_state.h"
#include "core/formats/pith/text.h"
#include "core/ir/calls.h"

namespace pith::minifier {
namespace {

using Entry = TorchBackend::Entry;

const TorchBackend kBackends[] = {
    {"eager"},
    {"dynamo"},
    {.name = "inductor", .usesInductor = true},
    {.name = "aoti", .entry = Entry::Export, .usesInductor = true},
    {"nnc", Entry::TorchScript},
    {"export", Entry::Export},
    {"onnx", Entry::Export},
};

}  // namespace

TorchBackend torchBackendNamed(std::string_view name) {
  if (name.starts_with(kTorchPrefix)) name.remove_prefix(kTorchPrefix.size());
  const auto* found = std::ranges::find(kBackends, name, &TorchBackend::name);
  return found == std::end(kBackends) ? TorchBackend{std::string(name)} : *found;
}

TorchBackend torchBackendOf(const Context& context) {
  return torchBackendNamed(context.backend.starts_with(kTorchPrefix) ? context.backend
                                                                     : kInductorBackend);
}

std::vector<std::string> knownTorchBackends() {
  std::vector<std::string> names;
  for (const TorchBackend& backend : kBackends)
    names.push_back(std::string(kTorchPrefix) + backend.name);
  return names;
}

std::string compileNameOf(const TorchBackend& backend) {
  return backend.name == "dynamo" ? "eager" : backend.name;
}

std::map<std::string, std::string> compileOptionsOf(const Case& subject,
                                                    const TorchBackend& backend) {
  // Several calls get PyTorch's default, under which a size that changes becomes dynamic.
  std::map<std::string, std::string> options = {
      {"dynamic", subject.context().tracingMode == "symbolic" ? "True"
                  : subject.timesCalled() > 1                 ? "None"
                                                              : "False"}};
  for (const auto& [name, value] : subject.context().settings)
    if (isCompileOption(name)) options[name.substr(kCompileOptionPrefix.size())] = printArg(value);
  // These layers of PyTorch's own have no modes, and old versions refuse one.
  if (compileNameOf(backend) == "eager" || backend.name.starts_with("aot_eager"))
    options.erase("mode");
  return options;
}

std::map<std::string, Arg> globalSettingsOf(const Case& subject) {
  std::map<std::string, Arg> settings = subject.context().settings;
  // Any other belongs to the built-in compiler.
  std::erase_if(settings, [](const auto& setting) {
    return !setting.first.starts_with("torch.") || isCompileOption(setting.first);
  });
  return settings;
}

bool needsTorchCompile(const Case& subject) {
  return subject.timesCalled() > 1 ||
         std::ranges::any_of(subject.context().settings,
                             [](const auto& setting) { return isCompileOption(setting.first); });
}

bool runsBackward(const Case& subject) {
  const Context& context = subject.context();
  if (context.level != Level::Dynamo || !context.gradEnabled) return false;
  bool learns = !context.layers.empty();
  for (const Case& call : splitCalls(subject))
    for (const Node* source : call.graph().sources()) learns |= source->input->requiresGrad;
  return learns;
}

}  // namespace pith::minifier
