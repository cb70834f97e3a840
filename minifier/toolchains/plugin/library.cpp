#include "minifier/toolchains/plugin/library.h"

#include <dlfcn.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "core/ops/infer/infer.h"
#include "core/ops/schema/schema.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "include/pith/plugin.h"

namespace pith::minifier {
namespace {

using Kind = plugin::Value::Kind;

[[noreturn]] void rejectPlugin(const std::string& problem) {
  throw MissingBackend(Unsupported(problem).withHint(
      "name one library that defines pith_plugin_v1 with --import; see pith/plugin.h"));
}

plugin::Value exported(const Scalar& number) {
  if (number.category() == Category::Complex)
    throw Unsupported("a plug-in cannot be given a complex number");
  constexpr Kind kKinds[] = {Kind::Bool, Kind::Integer, Kind::Float};
  return {kKinds[static_cast<int>(number.category())], number.integer(), number.real()};
}

plugin::Value exported(const Arg& arg, const Graph& graph) {
  switch (arg.kind()) {
    case Arg::Kind::None: return {};
    case Arg::Kind::Number: return exported(arg.number());
    case Arg::Kind::DType: return {.kind = Kind::Text, .text = std::string(torchName(arg.dtype()))};
    case Arg::Kind::String:
    case Arg::Kind::Device:
    case Arg::Kind::Name: return {.kind = Kind::Text, .text = arg.text()};
    case Arg::Kind::Value: return {.kind = Kind::Variable, .text = graph.node(arg.node()).name};
    case Arg::Kind::List:
    case Arg::Kind::Tuple: break;
    default: throw Unsupported("a plug-in cannot be given a subgraph, a slice, a set or a dict");
  }
  plugin::Value list{Kind::List};
  for (const Arg& item : arg.items()) list.items.push_back(exported(item, graph));
  return list;
}

plugin::Value exported(const Type& type) {
  plugin::Value value;
  if (type.isInteger()) return exported(Scalar(type.integer().hint()));
  if (type.isList()) {
    value.kind = Kind::List;
    for (const Type& item : type.items()) value.items.push_back(exported(item));
  } else if (type.isTensor()) {
    const TensorType& tensor = type.tensor();
    value = {.kind = Kind::Tensor, .tensor = {std::string(torchName(tensor.dtype))}};
    for (const Expr& size : tensor.sizes) value.tensor.sizes.push_back(size.hint());
    for (const Expr& stride : tensor.strides) value.tensor.strides.push_back(stride.hint());
  }
  return value;
}

plugin::Value exported(const Value& input) {
  if (!input.isTensor()) return input.isScalar() ? exported(input.scalar()) : plugin::Value();
  const Tensor& tensor = input.tensor();
  return {.kind = Kind::Tensor,
          .tensor = {std::string(torchName(tensor.dtype())), tensor.sizes(), tensor.strides(),
                     std::shared_ptr<void>(tensor.storage(), tensor.data())}};
}

plugin::Graph withoutInputs(const Graph& graph) {
  const GraphTypes inferred = inferTypes(graph);
  plugin::Graph program;
  for (const Node& node : graph.nodes()) {
    if (!node.isCall()) continue;
    const Schema* schema = findSchema(node);
    if (!schema) throw Unsupported("a plug-in cannot be given the unknown op " + describe(node));
    plugin::Call call{node.name, schema->name, {}, exported(inferred.types[node.id])};
    const std::vector<Arg> arguments = bindArguments(*schema, node);
    for (size_t i = 0; i < arguments.size(); ++i)
      call.arguments[schema->parameters[i].name] = exported(arguments[i], graph);
    program.calls.push_back(std::move(call));
  }
  for (const Arg& output : graph.outputs()) program.outputs.push_back(exported(output, graph));
  return program;
}

Tensor imported(const plugin::Tensor& tensor) {
  const std::optional<DType> dtype = dtypeFromTorchName(tensor.dtype);
  const auto isNegative = [](int64_t number) { return number < 0; };
  if (!dtype || tensor.sizes.size() != tensor.strides.size() ||
      std::ranges::any_of(tensor.sizes, isNegative) ||
      std::ranges::any_of(tensor.strides, isNegative) ||
      (!tensor.data && elementCount(tensor.sizes) > 0))
    throw Unsupported("the plug-in returned a tensor with a bad dtype, size or stride, or no data");
  auto storage =
      Storage::uninitialised(storageSpan(tensor.sizes, tensor.strides) * byteWidth(*dtype));
  if (storage->size() > 0) std::memcpy(storage->data(), tensor.data.get(), storage->size());
  return {std::move(storage), *dtype, tensor.sizes, tensor.strides};
}

Value imported(const plugin::Value& value) {
  switch (value.kind) {
    case Kind::None: return {};
    case Kind::Bool: return Scalar(value.integer != 0);
    case Kind::Integer: return Scalar(value.integer);
    case Kind::Float: return Scalar(value.real);
    case Kind::Tensor: return imported(value.tensor);
    case Kind::List: break;
    default: throw Unsupported("the plug-in returned a name in the place of a value");
  }
  std::vector<Value> items;
  for (const plugin::Value& item : value.items) items.push_back(imported(item));
  return items;
}

}  // namespace

std::string pluginAmong(const std::vector<std::string>& imports) {
  if (const auto count = std::ranges::count_if(imports, isPluginPath); count != 1)
    rejectPlugin(fmt::format("the back end plugin needs one .so file, and was given {}", count));
  return *std::ranges::find_if(imports, isPluginPath);
}

PluginRun loadPlugin(const std::string& path, const Case& subject) {
  void* const library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  auto* const entry = reinterpret_cast<decltype(&pith_plugin_v1)>(
      library ? dlsym(library, "pith_plugin_v1") : nullptr);
  if (!entry) rejectPlugin(fmt::format("cannot load the plug-in: {}", dlerror()));

  return [entry, subject,
          program = withoutInputs(subject.graph())](const std::vector<Value>& inputs) mutable {
    const std::vector<const Node*> sources = subject.graph().sources();
    for (size_t i = 0; i < inputs.size(); ++i)
      program.inputs[sources[i]->name] = exported(inputs[i]);
    plugin::Value results{Kind::List};
    try {
      entry(program, results.items);
    } catch (const plugin::Unsupported& refusal) {
      throw Unsupported(fmt::format("the plug-in does not support this: {}", refusal.what()));
    }
    if (results.items.size() != program.outputs.size()) {
      throw Unsupported(fmt::format("the plug-in returned {} for {}",
                                    counted(std::ssize(results.items), "value"),
                                    counted(std::ssize(program.outputs), "output")));
    }
    return imported(results).items();
  };
}

}  // namespace pith::minifier
