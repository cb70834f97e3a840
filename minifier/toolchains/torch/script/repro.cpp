// repro.py: the kind of script that PyTorch's own tools write and run.
#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "core/formats/fx/outline.h"
#include "core/formats/python/lexer.h"
#include "core/formats/safety.h"
#include "core/support/text.h"
#include "minifier/toolchains/torch/launch.h"
#include "minifier/toolchains/torch/script/pieces.h"

namespace pith::minifier {
namespace script {
namespace {

constexpr const char* kSavedTensorSource =
    R"(def saved_tensor(name, nbytes, dtype, sizes, strides, offset):
    flat = load(name, torch.uint8)
    assert flat.numel() == nbytes, f'the data file {name} is damaged'
    return torch.empty(0, dtype=dtype).set_(flat.untyped_storage(), offset, sizes, strides)
)";

// Symbols become globals of the script, so only a letter with digits keeps its name.
std::string symbolName(const std::string& name) {
  const bool plain = name.size() > 1 && name[0] >= 'a' && name[0] <= 'z' &&
                     std::all_of(name.begin() + 1, name.end(), python::isDigit);
  return plain || name.starts_with("s_") ? name : "s_" + name;
}

std::string sizeText(const Expr& size) {
  if (size.isConstant()) return size.text();
  std::string text = size.substitute([](const Atom& symbol) {
                           return std::optional(Expr::symbol(symbolName(symbol.text), symbol.hint));
                         })
                         .text();
  for (size_t at = 0; at < text.size(); ++at)
    if (text.compare(at, 4, "Min(") == 0 || text.compare(at, 4, "Max(") == 0) text[at] = 'm';
  return text;
}

std::string sizesText(const Sizes& sizes) {
  return fmt::format("({}{})", join(sizes, ", ", sizeText), sizes.size() == 1 ? "," : "");
}

// A module gives each attribute memory of its own, so one that has to see the writes to another
// tensor is passed in beside it.
Case withSharedAttributesAsInputs(const Case& subject) {
  bool writes = false;
  subject.graph().visitNested([&](const Node& node) { writes |= hasSideEffect(node); });
  if (!writes) return subject;
  std::unordered_map<const StorageSpec*, int> sharers;
  for (const Node* source : subject.graph().sources()) ++sharers[source->input->storage.get()];
  std::vector<Node> nodes = subject.graph().nodes();
  for (Node& node : nodes)
    if (node.input && node.input->storage && sharers[node.input->storage.get()] > 1)
      node.kind = NodeKind::Input;
  return subject.with(Graph(std::move(nodes), subject.graph().result()));
}

// The level says which of PyTorch's runners takes the script, unless the back end has no runner.
TorchBackend launcherOf(const Context& context) {
  const TorchBackend backend = torchBackendOf(context);
  if (backend.hasOwnLauncher()) return backend;
  if (context.level == Level::Jit) return torchBackendNamed("nnc");
  return context.level == Level::Aoti ? torchBackendNamed("aoti") : backend;
}

class ReproWriter {
 public:
  ReproWriter(const Case& subject, const ReproOptions& options)
      : subject_(subject),
        context_(subject.context()),
        options_(options),
        backend_(launcherOf(context_)),
        data_(subject) {}

  std::vector<ScriptFile> write() && {
    const std::string graph = backend_.entry == TorchBackend::Entry::TorchScript
                                  ? "\n" + ownLaunchSource(subject_, backend_) + "\n"
                                  : classesText(subject_, &data_, options_.exactStandIns);
    const std::string loadArgs = loadArgsText();
    std::string code;
    // The version is a user's text, and must not leave its comment.
    if (const std::string& version = context_.torchVersion;
        !version.empty() && pythonString(version).size() == version.size() + 2)
      code += fmt::format("# torch version: {}\n\n", version);
    if (backend_.entry == TorchBackend::Entry::Export)
      code += fmt::format("{}{}{}\n\n", fx::kBackendComment, kTorchPrefix, backend_.name);
    for (const auto& [name, hint] : subject_.symbols())
      code += fmt::format("{} = {}\n", symbolName(name), hint);
    code += data_.empty() ? "DATA = None\n" : kDataFolderSource;
    if (contains(graph, "saved_tensor("))
      code += fmt::format("\n\n{}\n\n{}", kLoadSource, kSavedTensorSource);
    code += fmt::format("\n{}\n{}\n\nload_args._version = 0\n{}", graph, loadArgs, launchText());
    return std::move(data_).after(
        {"repro.py", scriptText("Written by pith. Run it with `python repro.py run`.",
                                options_.header, subject_, code)});
  }

 private:
  std::string loadArgsText() {
    std::string text;
    for (const Node& node : subject_.graph().nodes()) {
      if (node.kind != NodeKind::Input) continue;
      const Input& input = *node.input;
      const std::string call =
          input.storage
              ? tensorCall(input, text)
              : fmt::format("symint({})", input.type.isInteger() ? sizeText(input.type.integer())
                                          : input.type.isNone()  ? "NOTHING"
                                                                 : scalarText(input.type));
      text += fmt::format("    reader.{}  # {}\n", call, node.name);
    }
    // `reader.const` is too new, and `symint(None)` means an integer with no hint.
    const std::string nothing = contains(text, "(NOTHING)") ? "NOTHING = None\n\n\n" : "";
    return nothing + "def load_args(reader):\n" + (text.empty() ? "    pass\n" : text);
  }

  // Appends the line for its storage to `text` if this is the first use.
  std::string tensorCall(const Input& input, std::string& text) {
    const StorageSpec& storage = *input.storage;
    const auto [buffer, fresh] = buffers_.try_emplace(&storage, buffers_.size());
    if (fresh) {
      const bool saves = storage.data || options_.exactStandIns;
      text += fmt::format("    buf{} = reader.storage({}, {}", buffer->second,
                          saves ? pythonString(data_.nameOf(storage)) : "None",
                          sizeText(storage.bytes));
      if (storage.device != "cpu")
        text += fmt::format(", device=torch.device({})", pythonString(storage.device));
      if (storage.dtype != DType::F32)
        text += fmt::format(", dtype_hint=torch.{}", torchName(storage.dtype));
      text += ")\n";
    }
    const TensorType& type = input.type.tensor();
    std::string call = fmt::format("tensor(buf{}, {}", buffer->second, sizesText(type.sizes));
    if (type.strides != contiguousStrides(type.sizes)) call += ", " + sizesText(type.strides);
    if (type.offset != 0) call += ", storage_offset=" + sizeText(type.offset);
    if (type.dtype != DType::F32) call += fmt::format(", dtype=torch.{}", torchName(type.dtype));
    return call + (input.requiresGrad ? ", requires_grad=True" : "") + ", is_leaf=True)";
  }

  std::string launchText() const {
    if (backend_.hasOwnLauncher()) return ownLaunchText();
    const bool dynamo = context_.level == Level::Dynamo;
    const std::string backend = compileNameOf(backend_);
    const std::string keywords =
        dynamo ? fmt::format("autocast={}, backend={}", context_.autocast ? "True" : "False",
                             pythonString(backend))
               : "tracing_mode=" + pythonString(context_.tracingMode);
    // That keyword turns on only the GPU's autocast.
    const bool castsOnCpu = context_.autocast && !isOnGpu(subject_);
    return fmt::format(R"(mod = Repro()

if __name__ == '__main__':
    from torch._dynamo.repro.{} import run_repro
    with torch.{}(){}:
        run_repro(mod, load_args, accuracy={}, command='run', save_dir=DATA, {})
)",
                       dynamo ? "after_dynamo" : "after_aot",
                       context_.gradEnabled ? "enable_grad" : "no_grad",
                       castsOnCpu ? ", torch.autocast('cpu')" : "",
                       options_.accuracy ? "True" : "False", keywords);
  }

  // PyTorch has no runner for TorchScript, and AOTInductor's needs an archive of its version.
  std::string ownLaunchText() const {
    std::string text = R"(

def make_inputs():
    from torch._dynamo.debug_utils import InputReader
    torch.manual_seed(0)
    reader = InputReader(save_dir=DATA)
    load_args(reader)
    return reader.args


torch.set_grad_enabled(False)
)";
    if (backend_.entry == TorchBackend::Entry::Export) {
      text += "mod = Repro()\nexample = make_inputs()\n\n" + ownLaunchSource(subject_, backend_);
    } else {
      text +=
          "\n\ndef mod(*args):\n    with torch.jit.optimized_execution(False):\n"
          "        return torch._C._create_function_from_graph('plain', parse(ir))(*args)\n\n\n";
    }
    return text + fmt::format(R"(actual = compiled(*make_inputs())
if {}:
    from torch.utils._pytree import tree_flatten
    torch.testing.assert_close(tree_flatten(actual)[0], tree_flatten(mod(*make_inputs()))[0],
                               rtol=1e-3, atol=1e-3, equal_nan=True)
)",
                              options_.accuracy ? "'--no-accuracy' not in sys.argv"
                                                : "'--accuracy' in sys.argv");
  }

  const Case& subject_;
  const Context& context_;
  const ReproOptions& options_;
  TorchBackend backend_;
  DataFiles data_;
  std::unordered_map<const StorageSpec*, size_t> buffers_;
};

}  // namespace
}  // namespace script

std::vector<ScriptFile> writeRepro(const Case& subject, const ReproOptions& options) {
  if (!options.trust) requireSafeToRun(subject);
  const Case written =
      script::launcherOf(subject.context()).entry == TorchBackend::Entry::TorchScript
          ? script::withAttributesAsInputs(subject)
          : script::withSharedAttributesAsInputs(subject);
  return script::ReproWriter(written, options).write();
}

}  // namespace pith::minifier
