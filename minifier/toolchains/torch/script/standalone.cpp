// standalone.py: the least that a reader of a bug report has to look at.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/formats/common/source.h"
#include "core/formats/safety.h"
#include "core/ir/calls.h"
#include "core/support/text.h"
#include "minifier/toolchains/torch/launch.h"
#include "minifier/toolchains/torch/script/body.h"
#include "minifier/toolchains/torch/script/pieces.h"
#include "minifier/toolchains/torch/script/tensor_writer.h"
#include "minifier/toolchains/torch/shared_draws.h"

namespace pith::minifier {
namespace script {
namespace {

using Entry = StandaloneOptions::Entry;

const std::string kIndent(4, ' ');

constexpr const char* kAfterAotSource =
    R"(from torch._inductor.decomposition import select_decomp_table
from torch.fx.experimental.proxy_tensor import make_fx


{}

example = make_inputs()
compiled = launch(make_fx(fn, select_decomp_table(){}{})(*example), example)
)";

std::string indented(std::string_view lines) {
  return kIndent + replaced(trim(lines), "\n", "\n" + kIndent) + "\n";
}

class StandaloneWriter {
 public:
  StandaloneWriter(const Case& subject, const StandaloneOptions& options)
      : subject_(subject),
        context_(subject.context()),
        options_(options),
        backend_(torchBackendNamed(options.backend)),
        data_(subject),
        tensors_(onlyCall(subject, 0), data_, names_, options.exactData) {}

  std::vector<ScriptFile> write() && {
    // Constants and layers take their names first, since every function has to avoid them.
    subject_.graph().visitNested([&](const Node& node) { declare(node); });
    parameters_ = writeFunction(subject_.graph(), "fn");
    const std::string inputs = inputsText();
    std::string code =
        data_.empty() ? "" : fmt::format("{}\n\n{}\n", kDataFolderSource, kLoadSource);
    if (!constants_.empty())
      code += (options_.exactData ? "" : "torch.manual_seed(1)\n") + constants_ + "\n";
    code += functions_ + inputs + launchText();
    return std::move(data_).after(
        {"standalone.py",
         scriptText("Written by pith. It exits with status 0 where the bug is absent.",
                    options_.header, subject_, code)});
  }

 private:
  // The names start with `self_` or `fn_`, as none does that the script has of its own.
  std::string claimGlobal(const std::string& wanted) {
    return globals_.emplace_back(names_.claim(wanted));
  }

  void declare(const Node& node) {
    if (node.kind == NodeKind::Attribute && !attributes_.contains(node.input.get())) {
      const std::string name = attributes_[node.input.get()] = claimGlobal("self_" + node.target);
      constants_ += tensors_.assignment(name, *node.input, "");
      if (node.input->storage) state_.push_back(name);
    } else if (node.kind == NodeKind::Module && !layers_.contains(node.target)) {
      const std::string name = layers_[node.target] = claimGlobal("self_" + node.target);
      constants_ += layerText(subject_, node.target, name, "");
      state_.push_back(fmt::format("*{0}.parameters(), *{0}.buffers()", name));
    }
    node.visitArgs([&](const Arg& arg) {
      if (arg.kind() != Arg::Kind::Subgraph) return;
      if (!arg.body())
        throw Unsupported(
            fmt::format("the body of the subgraph {} is missing", excerpt(arg.text())));
      if (!subgraphs_.contains(arg.body().get()))
        subgraphs_[arg.body().get()].name = claimGlobal("fn_" + arg.text());
    });
  }

  std::vector<std::string> writeFunction(const Graph& graph, const std::string& name) {
    BodyStyle style{.attribute = [&](const Node& node) { return attributes_[node.input.get()]; },
                    .layer = [&](const std::string& path) { return layers_[path]; },
                    .subgraph =
                        [&](const Arg& arg) {
                          Subgraph& subgraph = subgraphs_[arg.body().get()];
                          if (!std::exchange(subgraph.written, true))
                            writeFunction(*arg.body(), subgraph.name);
                          return subgraph.name;
                        },
                    .globals = globals_,
                    .indent = kIndent,
                    .returnsSequence = &graph == &subject_.graph()};
    // The parameters are also the names of the locals in `make_inputs`.
    style.globals.emplace_back("load");
    const Body body = writeBody(graph, style);
    functions_ +=
        fmt::format("\ndef {}({}):\n{}\n", name, join(body.parameters, ", "), body.statements);
    return body.parameters;
  }

  // The last call's is plain `make_inputs`.
  std::string makerOf(size_t call) const {
    return call + 1 == subject_.timesCalled() ? "make_inputs"
                                              : fmt::format("make_inputs_{}", call + 1);
  }

  std::string inputsText() {
    for (const std::string& name : parameters_) names_.reserve(name);
    std::string text = makerText(subject_, 0, tensors_);
    for (size_t index = 1; index < subject_.timesCalled(); ++index) {
      const Case call = onlyCall(subject_, index);
      TensorWriter tensors(call, data_, names_, options_.exactData);
      text += makerText(call, index, tensors);
    }
    return text + "\n";
  }

  std::string makerText(const Case& call, size_t index, TensorWriter& tensors) const {
    std::string text = options_.exactData ? "" : fmt::format("    torch.manual_seed({})\n", index);
    auto name = parameters_.begin();
    for (const Node& node : call.graph().nodes())
      if (node.kind == NodeKind::Input) text += tensors.assignment(*name++, *node.input, kIndent);
    return fmt::format("\ndef {}():\n{}    return [{}]\n\n", makerOf(index), text,
                       join(parameters_, ", "));
  }

  std::string compileText() const {
    if (options_.entry == Entry::Inductor) return afterAotText();
    if (backend_.entry == TorchBackend::Entry::TorchScript)
      return ownLaunchSource(subject_, backend_);
    if (backend_.entry == TorchBackend::Entry::Export) {
      // Export takes a layer's tensors for constants unless the module owns the layer.
      const auto own = [](const auto& layer) {
        return fmt::format("mod.{0} = {0}\n", layer.second);
      };
      return fmt::format(
          "\n\nclass Model(torch.nn.Module):\n    def forward(self, {0}):\n        return fn({0})\n"
          "\n\nmod = Model()\n{1}example = make_inputs()\n\n{2}",
          join(parameters_, ", "), join(layers_, "", own), ownLaunchSource(subject_, backend_));
    }
    std::map<std::string, std::string> keywords = compileOptionsOf(subject_, backend_);
    keywords.emplace("fullgraph", "True");
    if (options_.entry == Entry::Breaks) keywords["fullgraph"] = "False";
    const bool isOneCall = options_.entry == Entry::OneCall;
    return fmt::format(
        "{}compiled = torch.compile({}, backend={}, {})\n",
        isOneCall ? "torch.compiler.allow_in_graph(fn)\n" : "",
        isOneCall ? "lambda *inputs: fn(*inputs)" : "fn", pythonString(compileNameOf(backend_)),
        join(keywords, ", ", [](const auto& it) { return it.first + "=" + it.second; }));
  }

  std::string afterAotText() const {
    const bool real = context_.tracingMode == "real";
    return fmt::format(kAfterAotSource, launchSource("inductor"),
                       real ? "" : ", tracing_mode=" + pythonString(context_.tracingMode),
                       real || constants_.empty() ? "" : ", _allow_non_fake_inputs=True");
  }

  bool trains() const { return runsBackward(subject_) && options_.entry != Entry::Inductor; }

  // Constants and layers outlive a run, which may write to them.
  bool hasState() const { return !state_.empty() && (options_.check.comparesResults || trains()); }

  // Leaves the call's results in `outputs` and `inputs`.
  std::string callText(std::string_view maker) const {
    std::string text = fmt::format("inputs = {}()\ntorch.manual_seed(0)\n", maker);
    if (context_.autocast)
      text += fmt::format("with torch.autocast('{}'):\n    ", isOnGpu(subject_) ? "cuda" : "cpu");
    text += "outputs, _ = tree_flatten(function(*inputs))\n";
    if (trains())
      text +=
          fmt::format("outputs += gradients(outputs, inputs{})\n", hasState() ? " + state" : "");
    return text;
  }

  std::string returnedText(const Returned& returned) const {
    size_t position = 0;
    for (const Node* source : subject_.graph().sources()) {
      const bool isInput = source->kind == NodeKind::Input;
      if (source->name == returned.onlyInput)
        return isInput ? fmt::format("[inputs[{}]]", position)
                       : fmt::format("[{}.clone()]", attributes_.at(source->input.get()));
      position += isInput ? 1 : 0;
    }
    if (returned.onlyOutput) return fmt::format("[outputs[{}]]", *returned.onlyOutput);
    const std::string all = !returned.hasInputs ? "outputs"
                            : hasState()        ? "outputs + inputs + state"
                                                : "outputs + inputs";
    // The next run or call may write to them.
    return hasState() || subject_.timesCalled() > 1
               ? fmt::format("[x.clone() if torch.is_tensor(x) else x for x in {}]", all)
               : all;
  }

  std::string runText(const Returned& returned) const {
    std::string text = trains() ? "\n\n" + launchSource("gradients") : "";
    std::string body;
    if (hasState()) {
      text += fmt::format(
          "\n\nstate = {}\nsaved = [value.untyped_storage().clone() for value in state]\n",
          stateList());
      body =
          "for value, storage in zip(state, saved):\n    value.untyped_storage().copy_(storage)\n";
    }
    const std::string results = returnedText(returned);
    const bool isOfLastCall = returned.onlyOutput || !returned.onlyInput.empty();
    if (subject_.timesCalled() == 1) {
      body += callText("make_inputs") + "return " + results;
    } else if (isOfLastCall) {
      body += fmt::format("for make in {}:\n{}return {}", makerList(), indented(callText("make")),
                          results);
    } else {
      body += fmt::format("results = []\nfor make in {}:\n{}return results", makerList(),
                          indented(callText("make") + "results += " + results));
    }
    return text + "\n\ndef run(function):\n" + indented(body) + "\n\n";
  }

  std::string stateList() const { return "[" + join(state_, ", ") + "]"; }

  std::string makerList() const {
    std::vector<std::string> makers;
    makers.reserve(subject_.timesCalled());
    for (size_t call = 0; call < subject_.timesCalled(); ++call) makers.push_back(makerOf(call));
    return "[" + join(makers, ", ") + "]";
  }

  static std::string onlyRun(const ScriptParts& parts) {
    return (parts.isBareCall ? "compiled(*make_inputs())\n"
                             : parts.defineRun({}) + "run(compiled)\n") +
           parts.waitForGpu;
  }

  std::string launchText() const {
    const ScriptParts parts{
        .isBareCall = !context_.autocast && !trains() && subject_.timesCalled() == 1,
        .hasState = hasState(),
        .writes = std::ranges::any_of(subject_.graph().nodes(), hasSideEffect),
        .stateList = stateList(),
        .inputMakers = makerList(),
        .waitForGpu = isOnGpu(subject_) ? "torch.cuda.synchronize()\n" : "",
        .defineRun = [this](const Returned& returned) { return runText(returned); }};
    const ScriptCheck& check = options_.check;
    const std::string ending = check.source ? check.source(parts) : onlyRun(parts);
    return (contains(ending, "tree_flatten(") ? "from torch.utils._pytree import tree_flatten\n\n"
                                              : "") +
           (check.sharesDraws ? launchSource("same_draws") + "\n\nkernels = share_draws()\n" : "") +
           (context_.gradEnabled ? "" : "torch.set_grad_enabled(False)\n") + compileText() + ending;
  }

  struct Subgraph {
    std::string name;
    bool written = false;
  };

  const Case& subject_;
  const Context& context_;
  const StandaloneOptions& options_;
  TorchBackend backend_;
  DataFiles data_;
  NamePool names_ = pythonNames();
  TensorWriter tensors_;
  std::vector<std::string> globals_;
  std::map<const Input*, std::string> attributes_;
  std::map<std::string, std::string> layers_;
  std::map<const Graph*, Subgraph> subgraphs_;
  std::string constants_;
  std::vector<std::string> state_;
  std::string functions_;
  std::vector<std::string> parameters_;
};

}  // namespace
}  // namespace script

std::vector<ScriptFile> writeStandalone(const Case& subject, const StandaloneOptions& options) {
  if (!options.trust) requireSafeToRun(subject);
  const TorchBackend backend = torchBackendNamed(options.backend);
  Case written =
      forLauncher(options.check.sharesDraws ? withEagerDraws(subject) : subject, backend);
  // Fresh inputs would lose what one call writes for the next.
  if (backend.entry == TorchBackend::Entry::TorchScript ||
      (options.entry == script::Entry::OneCall && subject.timesCalled() == 1))
    written = script::withAttributesAsInputs(written);
  return script::StandaloneWriter(written, options).write();
}

}  // namespace pith::minifier
