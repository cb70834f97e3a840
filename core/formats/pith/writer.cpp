#include <fmt/core.h>

#include <functional>
#include <map>
#include <unordered_map>
#include <utility>

#include "core/formats/pith/text.h"
#include "core/formats/python/printer.h"
#include "core/ir/calls.h"
#include "core/support/encoding.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/hash.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

python::LeafSpeller spellerFor(const Graph& graph) {
  return [&graph](const Arg& leaf) {
    if (leaf.isValue()) return graph.node(leaf.node()).name;
    return fmt::format("{}({})", leaf.body() ? "graph" : "missing_graph",
                       pythonString(leaf.text()));
  };
}

std::string inputTypeText(const Type& type) {
  if (type.isTensor() || type.isInteger()) return type.text();
  if (type.isList()) return "[" + join(type.items(), ", ", inputTypeText) + "]";
  CHECK(!type.isUnknown() && !type.isRuntimeNumber(), "an input has no value");
  return python::argText(type.constant());
}

std::string recipeText(const Recipe& recipe, std::string_view owner) {
  std::string text = fmt::format("{}({}", recipeName(recipe.kind), python::numberText(recipe.a));
  if (recipe.kind != Recipe::Kind::Constant || recipe.b != Recipe().b)
    text += ", " + python::numberText(recipe.b);
  if (recipe.seed != stableHash(owner)) text += fmt::format(", seed={}", recipe.seed);
  return text + ")";
}

// Whether the tensor's type says all that there is to say about the size of its storage.
bool fillsStorage(const Input& input) {
  const TensorType& type = input.type.tensor();
  return input.storage->dtype == type.dtype &&
         input.storage->bytes == (type.offset + type.span()) * byteWidth(type.dtype);
}

class CaseWriter {
 public:
  CaseWriter(const Case& subject, const TextOptions& options)
      : subject_(subject), options_(options) {}

  std::string write() && {
    text_ = fmt::format("pith {}\n", subject_.timesCalled() > 1 ? kTextVersion : 1);
    writeContext(subject_.context());
    for (const auto& [name, hint] : subject_.symbols())
      text_ += fmt::format("symbol {} = {}\n", name, hint);
    weighStorages();
    writeNamedStorages(onlyCall(subject_, 0), "");
    text_ += '\n';
    writeGraph(subject_.graph(), "");
    for (size_t index = 1; index < subject_.timesCalled(); ++index) writeLaterCall(index);
    return std::move(text_);
  }

 private:
  using Bodies = std::map<std::string, const Graph*>;

  void writeContext(const Context& context) {
    const auto field = [&](std::string_view key, const std::string& value, std::string_view plain) {
      if (value != plain) text_ += fmt::format("{} {}\n", key, pythonString(value));
    };
    text_ += fmt::format("level {}\n", levelName(context.level));
    field("backend", context.backend, "");
    field("torch", context.torchVersion, "");
    field("tracing", context.tracingMode, "real");
    field("fault", context.fault, "");
    if (context.gradEnabled) text_ += "grad True\n";
    if (context.autocast) text_ += "autocast True\n";
    for (const auto& [name, value] : context.settings)
      text_ += fmt::format("set {} = {}\n", pythonString(name), printArg(value));
    for (const auto& [name, value] : context.environment)
      text_ += fmt::format("env {} = {}\n", pythonString(name), pythonString(value));
    for (const auto& [path, layer] : context.layers) {
      text_ += fmt::format("layer {} = {}({})\n", pythonString(path), layer.type,
                           python::argumentsText(layer.args, layer.keywords));
    }
  }

  // A storage needs a name if it is shared, or if it is not just the size of its tensor.
  void weighStorages() {
    const auto weigh = [&](const Input& input) {
      if (input.storage) weight_[input.storage.get()] += fillsStorage(input) ? 1 : 2;
    };
    subject_.graph().visitNested([&](const Node& node) {
      if (node.input) weigh(*node.input);
    });
    for (const CallInputs& call : subject_.laterCalls())
      for (const auto& [name, input] : call) weigh(input);
  }

  void writeNamedStorages(const Case& call, std::string_view indent) {
    for (const auto& storage : call.storages()) {
      if (weight_[storage.get()] < 2 || storageNames_.contains(storage.get())) continue;
      const std::string name = fmt::format("buf{}", storageNames_.size());
      storageNames_[storage.get()] = name;
      text_ += fmt::format("{}storage {} = {} bytes of {}{}\n", indent, name, storage->bytes.text(),
                           shortName(storage->dtype), contentText(*storage, name));
    }
  }

  void writeLaterCall(size_t index) {
    const Case call = onlyCall(subject_, index);
    const std::map<std::string, int64_t> firstSymbols = subject_.symbols();
    text_ += "\ncall {\n";
    for (const auto& [name, hint] : call.symbols())
      if (!firstSymbols.contains(name) || firstSymbols.at(name) != hint)
        text_ += fmt::format("  symbol {} = {}\n", name, hint);
    writeNamedStorages(call, "  ");
    for (const Node* source : call.graph().sources())
      if (subject_.laterCalls()[index - 1].contains(source->name))
        text_ += fmt::format("  {}{}\n", printNode(call.graph(), *source),
                             dataText(*source->input, seedNameOf(source->name, index)));
    text_ += "}\n";
  }

  std::string dataText(const Input& input, std::string_view owner) const {
    const std::string grad = input.requiresGrad ? " grad" : "";
    if (!input.storage) return grad;
    const auto named = storageNames_.find(input.storage.get());
    return grad + (named == storageNames_.end() ? contentText(*input.storage, owner)
                                                : " in " + named->second);
  }

  std::string contentText(const StorageSpec& storage, std::string_view owner) const {
    const std::string place = storage.device == "cpu" ? "" : " on " + pythonString(storage.device);
    if (!storage.data) {
      if (storage.recipe == plainRecipe(storage.dtype, stableHash(owner))) return place;
      return place + " = " + recipeText(storage.recipe, owner);
    }
    if (options_.dataFolder.empty())
      return place + " = base64('" + toBase64(storage.data->bytes()) + "')";
    const std::string path = options_.dataFolder + "/" + storage.data->hash();
    if (!pathExists(path)) writeFile(path, storage.data->bytes());
    return fmt::format("{} = stored('{}')", place, storage.data->hash());
  }

  // Defines the bodies that one statement uses, as it maps the statement's leaves. In `defined`, a
  // name stands for the body last defined under it, so two bodies of one statement cannot share
  // one.
  std::function<Arg(const Arg&)> bodyDefiner(Bodies& defined, const std::string& indent) {
    return [&, used = Bodies()](const Arg& leaf) mutable {
      const Graph* body = leaf.body().get();
      if (!body) return leaf;
      std::string name = leaf.text();
      while (used.try_emplace(name, body).first->second != body)
        name += fmt::format("_{}", used.size());
      if (std::exchange(defined[name], body) != body) {
        text_ += fmt::format("{}graph {} {{\n", indent, pythonString(name));
        writeGraph(*body, indent + "  ");
        text_ += indent + "}\n";
      }
      return Arg::subgraph(name, leaf.body());
    };
  }

  void writeGraph(const Graph& graph, const std::string& indent) {
    Bodies defined;
    for (const Node& original : graph.nodes()) {
      const Node node = original.mapLeaves(bodyDefiner(defined, indent));
      text_ += indent + printNode(graph, node);
      if (node.input) text_ += dataText(*node.input, node.name);
      if (node.line != 0) text_ += fmt::format(" line {}", node.line);
      text_ += '\n';
    }
    const Arg result = graph.result().mapLeaves(bodyDefiner(defined, indent));
    text_ += indent + returnText(graph, result) + "\n";
  }

  static std::string returnText(const Graph& graph, const Arg& result) {
    if (result.kind() != Arg::Kind::Tuple) return "return exactly " + printArg(graph, result);
    if (result.items().empty()) return "return";
    const bool bare = result.items().size() > 1 || result.items()[0].isValue();
    if (!bare) return "return " + printArg(graph, result);
    return "return " + python::argumentsText(result.items(), {}, spellerFor(graph));
  }

  const Case& subject_;
  const TextOptions& options_;
  std::unordered_map<const StorageSpec*, int> weight_;
  std::unordered_map<const StorageSpec*, std::string> storageNames_;
  std::string text_;
};

}  // namespace

std::string_view levelName(Level level) {
  constexpr std::string_view kNames[] = {"aot", "dynamo", "aoti", "jit"};
  return kNames[static_cast<int>(level)];
}

std::string seedNameOf(const std::string& input, size_t call) {
  return call == 0 ? input : fmt::format("{}@{}", input, call + 1);
}

std::string_view recipeName(Recipe::Kind kind) {
  constexpr std::string_view kNames[] = {"normal", "uniform", "integers", "constant"};
  return kNames[static_cast<int>(kind)];
}

std::string printArg(const Graph& graph, const Arg& arg) {
  return python::argText(arg, spellerFor(graph));
}

std::string printArg(const Arg& literal) { return python::argText(literal); }

std::string printNode(const Graph& graph, const Node& node) {
  if (!node.isCall()) {
    std::string text = node.name + " = ";
    text += node.kind == NodeKind::Input ? "input" : "attribute " + pythonString(node.target);
    return node.input ? text + " " + inputTypeText(node.input->type) : text;
  }
  if (node.kind == NodeKind::Function && node.isGetItem() && node.args.size() == 2 &&
      node.keywords.empty() && node.args[0].isValue() && node.args[1].isInteger()) {
    return fmt::format("{} = {}[{}]", node.name, printArg(graph, node.args[0]),
                       node.args[1].number().integer());
  }
  std::string callee = node.target;
  if (node.kind == NodeKind::Method) callee = "method " + pythonString(node.target);
  if (node.kind == NodeKind::Module) callee = "module " + pythonString(node.target);
  return fmt::format("{} = {}({})", node.name, callee,
                     python::argumentsText(node.args, node.keywords, spellerFor(graph)));
}

std::string printCase(const Case& subject, const TextOptions& options) {
  return CaseWriter(subject, options).write();
}

}  // namespace pith::inline core
