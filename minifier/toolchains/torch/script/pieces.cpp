#include "minifier/toolchains/torch/script/pieces.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/formats/common/process_state.h"
#include "core/formats/common/source.h"
#include "core/formats/python/printer.h"
#include "core/support/hash.h"
#include "core/support/text.h"
#include "minifier/toolchains/torch/script/body.h"
#include "minifier/toolchains/torch/worker/environment.h"

namespace pith::minifier::script {
namespace {

constexpr const char* kOptionalSource = R"(@contextlib.contextmanager
def optional_setting():
    try:
        yield
    except (AttributeError, ImportError) as error:
        print(f'note: this PyTorch lacks a setting: {error}', file=sys.stderr)
)";

std::string commentText(const std::vector<std::string>& comments) {
  std::string text;
  for (std::string comment : comments) {
    // Python also ends a line at a carriage return, and refuses a file with a zero byte.
    std::ranges::replace_if(comment, [](unsigned char c) { return c < ' ' && c != '\n'; }, ' ');
    for (const std::string_view line : split(comment, '\n'))
      text += line.empty() ? "#\n" : fmt::format("# {}\n", line);
  }
  return text;
}

std::string settingsText(const Case& subject) {
  std::string text;
  std::string imported;
  for (const auto& [name, value] : globalSettingsOf(subject)) {
    if (!std::ranges::all_of(split(name, '.'), isIdentifier))
      throw Unsupported(excerpt(name) + " is no name of a setting");
    text += "with optional_setting():\n";
    const size_t end = name.find("config.");
    const std::string module = end == std::string::npos ? imported : name.substr(0, end + 6);
    if (std::exchange(imported, module) != module) text += fmt::format("    import {}\n", module);
    text += fmt::format(fmt::runtime(isSetter(name) ? "    {}({})\n" : "    {} = {}\n"), name,
                        python::argText(value));
  }
  return text.empty() ? "" : fmt::format("\n{}\n\n{}\n", kOptionalSource, text);
}

// Whether `module.` occurs other than at the end of a longer name.
bool usesModule(std::string_view code, std::string_view module) {
  const std::string use = fmt::format("{}.", module);
  for (size_t at = code.find(use); at != std::string_view::npos; at = code.find(use, at + 1))
    if (at == 0 || contains(" ([{=@-\n", code.substr(at - 1, 1))) return true;
  return false;
}

std::string standardImports(std::string_view code) {
  std::string text;
  for (const char* module : {"builtins", "contextlib", "io", "math", "operator", "os", "statistics",
                             "sys", "time", "warnings"})
    if (usesModule(code, module)) text += fmt::format("import {}\n", module);
  return text;
}

std::string torchImports(std::string_view code, const std::string& usersImports = "") {
  // These ops exist only once their module has been imported.
  constexpr std::pair<std::string_view, std::string_view> kProviders[] = {
      {"torch.ops.prims.", "torch._inductor.inductor_prims"},
      {"torch.ops.inductor.", "torch._inductor.compile_fx"},
      {"torch.ops.higher_order.", "torch._dynamo"},
      {".tag_activation_checkpoint(", "torch._higher_order_ops.wrap"},
      {"torch.utils.checkpoint.", "torch.utils.checkpoint"},
      {"c10d_functional.", "torch.distributed._functional_collectives"},
      {"torch.ops.quantized_decomposed.", "torch.ao.quantization.fx._decomposed"},
      {"torch.ops.torchvision.", "torchvision"}};
  std::string text = "import torch\n" + usersImports;
  for (const auto& [use, module] : kProviders)
    if (contains(code, use)) text += fmt::format("import {}\n", module);
  return text;
}

std::string importLines(const std::vector<std::string>& modules) {
  std::string lines = modules.empty() ? "" : "import importlib, os, runpy\n";
  for (const std::string& module : modules) {
    const std::string copy = copyOfImport(module);
    lines += copy.empty()
                 ? fmt::format("importlib.import_module({})\n", pythonString(module))
                 : fmt::format("runpy.run_path(os.path.join(os.path.dirname(__file__), {}))\n",
                               pythonString(copy));
  }
  return lines;
}

// The loader and the allocator read their variables before Python runs any line of a script.
std::string restartLines(const ScriptHeader& header, const Environment& environment) {
  const bool checksHeap = header.checksHeap && !environment.contains("MALLOC_CHECK_");
  const bool isReadEarly = std::ranges::any_of(environment, [](const auto& variable) {
    return variable.first.starts_with("LD_") || variable.first.starts_with("MALLOC_");
  });
  if (!header.restarts || (!checksHeap && !isReadEarly)) return "";
  return fmt::format(
      "import os, sys\nif 'REPRO_RESTARTED' not in os.environ:{}\n"
      "    os.environ.update(REPRO_RESTARTED='1'{})\n"
      "    os.execv(sys.executable, [sys.executable, *sys.argv])\n\n",
      checksHeap ? "  # With glibc's checks, a heap overflow cannot pass by luck." : "",
      checksHeap
          ? fmt::format(", MALLOC_CHECK_='3', LD_PRELOAD=os.getenv('LD_PRELOAD', '') + ' {}'",
                        kHeapCheckLibrary)
          : "");
}

}  // namespace

Case withAttributesAsInputs(const Case& subject) {
  std::vector<Node> nodes = subject.graph().nodes();
  std::ranges::stable_sort(
      nodes, {}, [](const Node& node) { return std::min(node.kind, NodeKind::Function); });
  for (Node& node : nodes)
    if (node.kind == NodeKind::Attribute) node.kind = NodeKind::Input;
  return subject.with(Graph(std::move(nodes), subject.graph().result()));
}

std::string importsFor(std::string_view code) { return standardImports(code) + torchImports(code); }

std::string scriptText(std::string_view purpose, const ScriptHeader& header, const Case& subject,
                       const std::string& code) {
  const Context& context = subject.context();
  std::string environment;
  for (const auto& [name, value] : context.environment)
    environment += fmt::format("os.environ[{}] = {}\n", pythonString(name), pythonString(value));
  const std::string settings = settingsText(subject);
  // The docstring comes first because a comment at the top could declare another encoding.
  std::string text = fmt::format("\"\"\"{}\"\"\"\n{}", purpose, commentText(header.comments));
  const std::string imports = standardImports(environment + settings + code);
  if (!imports.empty()) text += imports + "\n";
  if (!environment.empty()) text += environment + "\n";
  return text + restartLines(header, context.environment) +
         torchImports(code, importLines(header.imports)) + "\n" + settings + code;
}

std::string layerText(const Case& subject, const std::string& path, const std::string& target,
                      const std::string& indent) {
  const auto layer = subject.context().layers.find(path);
  if (layer == subject.context().layers.end()) return "";
  std::string device = "cpu";
  for (const auto& storage : subject.storages())
    if (device == "cpu") device = storage->device;
  for (const Keyword& keyword : layer->second.keywords)
    if (!isIdentifier(keyword.name)) throw Unsupported(excerpt(keyword.name) + " is no keyword");
  return fmt::format(
      "{0}with torch.random.fork_rng(devices=[]):\n"
      "{0}    torch.default_generator.manual_seed({1})\n"
      "{0}    {2} = {3}({4}){5}\n",
      indent, stableHash(path) % 100'000, target, dottedText("torch.nn", layer->second.type),
      python::argumentsText(layer->second.args, layer->second.keywords), moveText(device));
}

bool isOnGpu(const Case& subject) {
  return std::ranges::any_of(
      subject.storages(), [](const auto& storage) { return storage->device.starts_with("cuda"); });
}

}  // namespace pith::minifier::script
