// A graph as a class, with a class before it for each subgraph.
#include <fmt/core.h>

#include <map>
#include <set>

#include "core/support/text.h"
#include "minifier/toolchains/torch/script/body.h"
#include "minifier/toolchains/torch/script/pieces.h"

namespace pith::minifier {
namespace script {
namespace {

const std::string kIndent(8, ' ');

// These ops walk the `graph` of a subgraph instead of calling it.
bool interpretsSubgraphs(const Node& call) {
  return call.target.ends_with(".tag_activation_checkpoint") ||
         call.target.ends_with(".autograd_function_apply");
}

// Gives a module a `graph` whose one step is its `forward`.
std::string graphStatements(size_t operands) {
  return fmt::format(
      "{0}self.meta = {{}}\n"
      "{0}self.graph = torch.fx.Graph()\n"
      "{0}operands = tuple(self.graph.placeholder(f'x{{i}}') for i in range({1}))\n"
      "{0}self.graph.output(self.graph.call_function(self.forward, operands))\n",
      kIndent, operands);
}

class ClassWriter {
 public:
  ClassWriter(const Case& subject, DataFiles* data, bool exactStandIns)
      : subject_(subject), data_(data), exactStandIns_(exactStandIns) {}

  std::string write() && {
    subject_.graph().visitNested([&](const Node& node) {
      if (!interpretsSubgraphs(node)) return;
      node.visitArgs([&](const Arg& arg) { interpreted_.insert(arg.body().get()); });
    });
    writeClass(subject_.graph(), "Repro", true);
    return std::move(text_);
  }

 private:
  // What one class's `__init__` sets.
  struct Setup {
    NamePool pool;
    std::map<std::pair<std::string, const void*>, std::string> members;
    std::string statements;
  };

  // `self.NAME`, where `define(NAME)` gives the statements that set it, on first use.
  static std::string member(Setup& setup, const std::string& path, const void* identity,
                            const std::function<std::string(const std::string&)>& define) {
    std::string& name = setup.members[{path, identity}];
    if (name.empty()) {
      // Python mangles a name with two leading underscores inside a class.
      name = setup.pool.claim(path.starts_with("__") ? "v" + path : path);
      setup.statements += define(name);
    }
    return "self." + name;
  }

  void writeClass(const Graph& graph, const std::string& className, bool isTop) {
    Setup setup{pythonNames()};
    for (const char* taken : {"forward", "training", "graph", "code", "meta"})
      setup.pool.reserve(taken);
    const bool leavesTensors = isTop && !data_;
    const BodyStyle style{
        .attribute =
            [&](const Node& node) {
              if (leavesTensors) return dottedText("self", node.target);
              return member(setup, node.target, node.input.get(), [&](const std::string& name) {
                return attributeText(name, *node.input);
              });
            },
        .layer =
            [&](const std::string& path) {
              return member(setup, path, nullptr, [&](const std::string& name) {
                return layerText(subject_, path, "self." + name, kIndent);
              });
            },
        .subgraph =
            [&](const Arg& subgraph) {
              return member(
                  setup, subgraph.text(), subgraph.body().get(), [&](const std::string& name) {
                    return fmt::format("{}self.{} = {}()\n", kIndent, name, classOf(subgraph));
                  });
            },
        .indent = kIndent,
        .freesValues = true,
        .returnsSequence = isTop && subject_.context().level != Level::Dynamo};
    Body body = writeBody(graph, style);
    if (interpreted_.contains(&graph)) setup.statements += graphStatements(body.parameters.size());
    body.parameters.insert(body.parameters.begin(), "self");
    text_ += fmt::format(
        "\nclass {}(torch.nn.Module):\n    def __init__(self):\n        super().__init__()\n{}\n"
        "    def forward({}):\n{}\n",
        className, setup.statements, join(body.parameters, ", "), body.statements);
  }

  std::string classOf(const Arg& subgraph) {
    if (!subgraph.body()) return "torch.fx.GraphModule";
    std::string& name = classes_[subgraph.body().get()];
    if (name.empty()) {
      name = fmt::format("Subgraph{}", classes_.size());
      writeClass(*subgraph.body(), name, false);
    }
    return name;
  }

  std::string attributeText(const std::string& name, const Input& input) {
    if (!input.storage)
      return fmt::format("{}self.{} = {}\n", kIndent, name, scalarText(input.type));
    const std::string tensor = tensorText(input) + moveText(input.storage->device);
    // An after-AOT script refuses a module with parameters.
    if (input.requiresGrad && subject_.context().level != Level::Aot)
      return fmt::format("{}self.{} = torch.nn.Parameter({})\n", kIndent, name, tensor);
    return fmt::format("{}self.register_buffer({}, {}{})\n", kIndent, pythonString(name), tensor,
                       input.requiresGrad ? ".requires_grad_()" : "");
  }

  std::string tensorText(const Input& input) {
    const TensorType& type = input.type.tensor();
    const StorageSpec& storage = *input.storage;
    const Shape sizes = hints(type.sizes);
    if (!storage.data && !exactStandIns_ && ownsPlainStorage(input)) {
      return fmt::format("torch.{}{}, dtype=torch.{})",
                         isInexact(type.dtype) ? "randn(" : "randint(1, size=", listText(sizes),
                         torchName(type.dtype));
    }
    if (ownsPlainStorage(input) && suitsLiteral(storage, type.dtype))
      return literalText(flatTensor(storage, type.dtype).view(sizes, hints(type.strides), 0),
                         kIndent);
    const std::string layout = fmt::format("{}, {}, {}", tupleText(sizes),
                                           tupleText(hints(type.strides)), type.offset.hint());
    if (!data_)
      return fmt::format("{}.as_strided({})", literalText(flatTensor(storage, type.dtype), kIndent),
                         layout);
    return fmt::format("saved_tensor('{}', {}, torch.{}, {})", data_->nameOf(storage),
                       storage.bytes.hint(), torchName(type.dtype), layout);
  }

  const Case& subject_;
  DataFiles* data_;
  bool exactStandIns_;
  std::map<const Graph*, std::string> classes_;
  std::set<const Graph*> interpreted_;
  std::string text_;
};

}  // namespace

std::string classesText(const Case& subject, DataFiles* data, bool exactStandIns) {
  return ClassWriter(subject, data, exactStandIns).write();
}

}  // namespace script

std::string copyOfImport(const std::string& module) {
  return module.ends_with(".py") ? "imports/" + module.substr(module.rfind('/') + 1) : "";
}

std::string moduleSource(const Case& subject) {
  const std::string classes = script::classesText(subject, nullptr, true);
  return script::importsFor(classes) + "\n" + classes;
}

}  // namespace pith::minifier
