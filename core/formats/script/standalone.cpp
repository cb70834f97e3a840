// standalone.py: the least that a reader of a bug report has to look at.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/formats/common/source.h"
#include "core/formats/python/printer.h"
#include "core/formats/safety.h"
#include "core/formats/script/body.h"
#include "core/formats/script/pieces.h"
#include "core/formats/script/tensor_writer.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace script {
namespace {

using Check = StandaloneOptions::Check;
using Entry = StandaloneOptions::Entry;

const std::string kIndent(4, ' ');

// With the weights that the worker uses. Even ones would give a softmax a gradient of zero.
constexpr const char* kBackwardSource =
    R"(    heads = [value for value in outputs if getattr(value, 'requires_grad', False)]
    leaves = [value for value in {} if getattr(value, 'requires_grad', False)]
    generator = torch.Generator().manual_seed(0)
    weights = [torch.randint(1, 8, head.shape, generator=generator).to(head) / 8 for head in heads]
    if heads and leaves:
        gradients = torch.autograd.grad(heads, leaves, weights, allow_unused=True)
        outputs += [torch.zeros_like(leaf) if grad is None else grad for leaf, grad in zip(leaves, gradients)]
)";

constexpr const char* kFiniteSource = R"(want, got = run(fn)[0], run(compiled)[0]
torch.testing.assert_close(got * ~got.isfinite(), want * ~want.isfinite(), equal_nan=True)
)";

constexpr const char* kShapesSource =
    R"(blank = lambda values: [torch.zeros_like(x) if torch.is_tensor(x) else x for x in values]
torch.testing.assert_close(blank(run(compiled)), blank(run(fn)))
)";

class StandaloneWriter {
 public:
  StandaloneWriter(const Case& subject, const StandaloneOptions& options)
      : subject_(subject),
        context_(subject.context()),
        options_(options),
        data_(subject),
        tensors_(subject, data_, names_, options.exactData) {}

  std::vector<ScriptFile> write() && {
    // Constants and layers take their names first, since every function has to avoid them.
    subject_.graph().visitNested([&](const Node& node) { declare(node); });
    parameters_ = writeFunction(subject_.graph(), "fn");
    const std::string inputs = inputsText(parameters_);
    std::string code =
        data_.empty() ? "" : fmt::format("{}\n\n{}\n", kDataFolderSource, kLoadSource);
    if (!constants_.empty())
      code += (options_.exactData ? "" : "torch.manual_seed(1)\n") + constants_ + "\n";
    code += functions_ + inputs + launchText();
    return std::move(data_).after(
        {"standalone.py",
         scriptText("Written by pith. It exits with status 0 where the bug is absent.",
                    options_.headerComments, context_, code)});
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

  std::string inputsText(const std::vector<std::string>& parameters) {
    for (const std::string& name : parameters) names_.reserve(name);
    std::string text;
    auto name = parameters.begin();
    for (const Node& node : subject_.graph().nodes())
      if (node.kind == NodeKind::Input) text += tensors_.assignment(*name++, *node.input, kIndent);
    return fmt::format("\ndef make_inputs():\n{}{}    return [{}]\n\n\n",
                       options_.exactData ? "" : "    torch.manual_seed(0)\n", text,
                       join(parameters, ", "));
  }

  std::string compileText() const {
    if (options_.entry == Entry::Inductor) return inductorText();
    if (options_.backend == "nnc") return nncSource(subject_) + "\n\n";
    if (options_.backend == "aoti") {
      return fmt::format(
          "import torch._export\nimport torch._inductor\n\n\nclass Model(torch.nn.Module):\n"
          "    def forward(self, {0}):\n        return fn({0})\n\n{1}\n"
          "mod = Model()\nexample = make_inputs()\n{2}",
          join(parameters_, ", "), exportSource(subject_), kAotiSource);
    }
    const bool isOneCall = options_.entry == Entry::OneCall;
    return fmt::format("{}compiled = torch.compile({}, backend={}, fullgraph={}, dynamic={})\n",
                       isOneCall ? "torch.compiler.allow_in_graph(fn)\n" : "",
                       isOneCall ? "lambda *inputs: fn(*inputs)" : "fn",
                       pythonString(options_.backend),
                       options_.entry == Entry::Breaks ? "False" : "True",
                       context_.tracingMode == "symbolic" ? "True" : "False");
  }

  std::string inductorText() const {
    const bool real = context_.tracingMode == "real";
    std::string text = fmt::format(
        "from torch._inductor.compile_fx import compile_fx_inner\n"
        "from torch._inductor.decomposition import select_decomp_table\n"
        "from torch.fx.experimental.proxy_tensor import make_fx\n\n"
        "example = make_inputs()\ngraph = make_fx(fn, select_decomp_table(){}{})(*example)\n",
        real ? "" : ", tracing_mode=" + pythonString(context_.tracingMode),
        real || constants_.empty() ? "" : ", _allow_non_fake_inputs=True");
    if (context_.tracingMode == "symbolic") {
      text +=
          "# Newer versions compile for the symbolic inputs that tracing made.\n"
          "from torch._dynamo.repro import after_aot\n"
          "if hasattr(after_aot, '_get_compile_args'):\n"
          "    example = after_aot._get_compile_args(graph, example)\n";
    }
    return text +
           "inductor = compile_fx_inner(graph, example)\n"
           "compiled = lambda *args: inductor(list(args))\n";
  }

  bool runsBackward() const {
    bool needed = !context_.layers.empty();
    for (const Node* source : subject_.graph().sources()) needed |= source->input->requiresGrad;
    return needed && context_.gradEnabled && options_.entry != Entry::Inductor;
  }

  // Constants and layers outlive a run, which may write to them.
  bool hasState() const { return !state_.empty() && (options_.compareResults || runsBackward()); }

  std::string runText() const {
    std::string text;
    if (hasState())
      text += fmt::format(
          "\nstate = [{}]\nsaved = [value.untyped_storage().clone() for value in state]\n",
          join(state_, ", "));
    text += "\n\ndef run(function):\n";
    if (hasState())
      text +=
          "    for value, storage in zip(state, saved):\n        "
          "value.untyped_storage().copy_(storage)\n";
    text += "    inputs = make_inputs()\n    torch.manual_seed(0)\n";
    if (context_.autocast)
      text +=
          fmt::format("    with torch.autocast('{}'):\n    ", isOnGpu(subject_) ? "cuda" : "cpu");
    text += "    outputs, _ = tree_flatten(function(*inputs))\n";
    if (runsBackward())
      text += fmt::format(kBackwardSource, hasState() ? "inputs + state" : "inputs");
    if (options_.onlyResult) return text + fmt::format("    return {}\n\n\n", onlyResultText());
    // An input that was never finite is not the graph's doing.
    if (!options_.forbids.empty() && std::ranges::none_of(subject_.graph().nodes(), hasSideEffect))
      return text + "    return outputs\n\n\n";
    if (!hasState()) return text + "    return outputs + inputs\n\n\n";
    return text +
           "    return [value.clone() if torch.is_tensor(value) else value for value in outputs + "
           "inputs + state]\n\n\n";
  }

  std::string onlyResultText() const {
    size_t position = 0;
    for (const Node* source : subject_.graph().sources()) {
      const bool isInput = source->kind == NodeKind::Input;
      if (source->name == options_.onlyResult->input)
        return isInput ? fmt::format("[inputs[{}]]", position)
                       : fmt::format("[{}.clone()]", attributes_.at(source->input.get()));
      position += isInput ? 1 : 0;
    }
    return fmt::format("[outputs[{}]]", options_.onlyResult->position);
  }

  std::string aliasingText() const {
    return fmt::format(R"(

def aliases(function):
    """For each input and output, the position of the first one in the same memory."""
    inputs = make_inputs()
    values = inputs + [{}] + tree_flatten(function(*inputs))[0]
    memory = [value.untyped_storage().data_ptr() for value in values if torch.is_tensor(value)]
    return torch.tensor([memory.index(address) for address in memory])


torch.testing.assert_close(aliases(compiled), aliases(fn))
)",
                       join(state_, ", "));
  }

  std::string distributionText() const {
    return fmt::format(R"(want, got = run(fn)[0].double(), run(compiled)[0].double()
want, got = want[want.isfinite()], got[want.isfinite()]
error = {}
torch.testing.assert_close(error.item(), 0.0, rtol=0, atol={})
)",
                       options_.check == Check::Bias
                           ? "((got - want) * want).sum() / want.square().sum()"
                           : "(got - want).norm() / want.norm()",
                       python::numberText(options_.rtol));
  }

  std::string timingText() const {
    const bool isBare = !context_.autocast && !runsBackward();
    return (isBare ? "\n\n" : "from torch.utils._pytree import tree_flatten\n" + runText()) +
           fmt::format(R"(def seconds(function):
    from torch.utils.benchmark import Timer
    names = {{'function': function, {}}}
    timer = Timer('{}', globals=names, num_threads=torch.get_num_threads())
    timer.timeit(1)
    return timer.blocked_autorange(min_run_time=0.3).median


ratio = sorted(seconds(compiled) / seconds(fn) for _ in range(5))[2]
assert ratio <= {}, f'{} {{ratio:.3g}} times as long as eager'
)",
                       isBare ? "'inputs': make_inputs()" : "'run': run",
                       isBare ? "function(*inputs)" : "run(function)",
                       python::numberText(options_.slowerThan), kSlownessMessage);
  }

  // No seed, state or mode is involved, and one tolerance suits all that is compared.
  bool isPlainCall() const {
    return options_.hasOneTolerance && !hasState() && !runsBackward() && !context_.autocast &&
           options_.check == Check::Elements && !options_.onlyResult;
  }

  std::string briefComparisonText() const {
    const bool writes = std::ranges::any_of(subject_.graph().nodes(), hasSideEffect);
    const std::string calls =
        writes ? "run = lambda function, inputs: (function(*inputs), inputs)\n"
                 "expected, actual = run(fn, make_inputs()), run(compiled, make_inputs())\n"
               : "expected, actual = fn(*make_inputs()), compiled(*make_inputs())\n";
    return calls + fmt::format(
                       "torch.testing.assert_close(actual, expected, rtol={}, atol={}, "
                       "equal_nan=True)\n",
                       python::numberText(options_.rtol), python::numberText(options_.atol));
  }

  std::string launchText() const {
    std::string text =
        (options_.sharedDraws.empty() ? ""
                                      : options_.sharedDraws + "\n\nkernels = share_draws()\n") +
        (context_.gradEnabled ? "" : "torch.set_grad_enabled(False)\n") + compileText();
    const std::string wait = isOnGpu(subject_) ? "torch.cuda.synchronize()\n" : "";
    if (options_.slowerThan > 0) return text + timingText();
    if (options_.compareResults && isPlainCall()) return text + briefComparisonText();
    if (!options_.compareResults && options_.forbids.empty() && !context_.autocast &&
        !runsBackward())
      return text + "compiled(*make_inputs())\n" + wait;
    text = "from torch.utils._pytree import tree_flatten\n\n" + text;
    if (options_.check == Check::Aliasing) return text + aliasingText();
    text += runText();
    if (!options_.forbids.empty()) {
      return text +
             fmt::format(
                 "for got in run(compiled):\n    if torch.is_tensor(got) and got.{}().any():\n"
                 "        raise FloatingPointError(got)\n",
                 options_.forbids);
    }
    if (!options_.compareResults) return text + "run(compiled)\n" + wait;
    if (options_.check == Check::Bias || options_.check == Check::Scatter)
      return text + distributionText();
    if (options_.check == Check::Finite) return text + kFiniteSource;
    if (options_.check == Check::Shapes) return text + kShapesSource;
    const std::string tolerance =
        options_.rtol == 0 && options_.atol == 0
            ? "{}"
            : fmt::format("{{'rtol': {}, 'atol': {}}}", python::numberText(options_.rtol),
                          python::numberText(options_.atol));
    return text + fmt::format(R"(expected, actual = run(fn), run(compiled)
assert len(actual) == len(expected)
for got, want in zip(actual, expected):
    inexact = torch.is_tensor(want) and (want.is_floating_point() or want.is_complex())
    tolerance = {} if inexact else {{'rtol': 0, 'atol': 0}}
    torch.testing.assert_close(got, want, equal_nan=True, **tolerance)
)",
                              tolerance);
  }

  struct Subgraph {
    std::string name;
    bool written = false;
  };

  const Case& subject_;
  const Context& context_;
  const StandaloneOptions& options_;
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
  const bool takesAll = options.backend == "nnc" || options.entry == script::Entry::OneCall;
  const Case written = takesAll ? script::withAttributesAsInputs(subject) : subject;
  return script::StandaloneWriter(written, options).write();
}

}  // namespace pith::inline core
