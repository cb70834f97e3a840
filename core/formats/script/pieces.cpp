#include "core/formats/script/pieces.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/formats/common/process_state.h"
#include "core/formats/common/source.h"
#include "core/formats/python/printer.h"
#include "core/formats/script/body.h"
#include "core/formats/write.h"
#include "core/support/hash.h"
#include "core/support/text.h"

namespace pith::inline core::script {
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

std::string settingsText(const Context& context) {
  std::string text;
  std::string imported;
  for (const auto& [name, value] : context.settings) {
    // Any other belongs to the built-in compiler.
    if (!name.starts_with("torch.")) continue;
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
  for (const char* module : {"builtins", "contextlib", "math", "operator", "os", "sys"})
    if (usesModule(code, module)) text += fmt::format("import {}\n", module);
  return text;
}

std::string torchImports(std::string_view code) {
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
  std::string text = "import torch\n";
  for (const auto& [use, module] : kProviders)
    if (contains(code, use)) text += fmt::format("import {}\n", module);
  return text;
}

}  // namespace

const char* const kAotiSource = R"(if hasattr(torch._inductor, 'aoti_load_package'):
    package = torch._inductor.aoti_compile_and_package(export(mod, example))
    compiled = torch._inductor.aoti_load_package(package)
else:
    on_gpu = any(getattr(value, 'is_cuda', False) for value in example)
    library = torch._export.aot_compile(mod, tuple(example))
    compiled = torch._export.aot_load(library, 'cuda' if on_gpu else 'cpu')
)";

std::string nncSource(const Case& subject) {
  const std::string ir = replaced(replaced(torchScriptSource(subject), "\\", "\\\\"), "'", "\\'");
  return fmt::format(R"(ir = '''{}'''
graph = torch._C.parse_ir(ir)
graph.makeMultiOutputIntoTuple()
scripted = torch._C._create_function_from_graph('forward', graph)
torch._C._jit_pass_erase_shape_information(scripted.graph)
if not torch._C._llvm_enabled():
    print('note: this PyTorch has no LLVM, so NNC only interprets CPU kernels', file=sys.stderr)
    torch._C._jit_set_te_must_use_llvm_cpu(False)


def compiled(*args):
    with torch.jit.fuser('fuser1'):
        # The first runs only profile, on copies, since the graph may write to its inputs.
        for _ in range(3):
            scripted(*[torch.empty_strided(arg.shape, arg.stride(), dtype=arg.dtype, device=arg.device)
                       .set_(arg.untyped_storage().clone(), arg.storage_offset(), arg.shape, arg.stride())
                       if torch.is_tensor(arg) else arg for arg in args])
        return scripted(*args)
)",
                     ir);
}

Case withAttributesAsInputs(const Case& subject) {
  std::vector<Node> nodes = subject.graph().nodes();
  std::ranges::stable_sort(
      nodes, {}, [](const Node& node) { return std::min(node.kind, NodeKind::Function); });
  for (Node& node : nodes)
    if (node.kind == NodeKind::Attribute) node.kind = NodeKind::Input;
  return subject.with(Graph(std::move(nodes), subject.graph().result()));
}

std::string importsFor(std::string_view code) { return standardImports(code) + torchImports(code); }

std::string scriptText(std::string_view purpose, const std::vector<std::string>& comments,
                       const Context& context, const std::string& code) {
  std::string environment;
  for (const auto& [name, value] : context.environment)
    environment += fmt::format("os.environ[{}] = {}\n", pythonString(name), pythonString(value));
  const std::string settings = settingsText(context);
  // The docstring comes first because a comment at the top could declare another encoding.
  std::string text = fmt::format("\"\"\"{}\"\"\"\n{}", purpose, commentText(comments));
  const std::string imports = standardImports(environment + settings + code);
  if (!imports.empty()) text += imports + "\n";
  if (!environment.empty()) text += environment + "\n";
  return text + torchImports(code) + "\n" + settings + code;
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

}  // namespace pith::inline core::script
