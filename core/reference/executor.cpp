#include "core/reference/executor.h"

#include <fmt/core.h>

#include "core/ops/op_def.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith {
namespace {

Value valueOf(const Arg& arg, const std::vector<Value>& values) {
  if (arg.isValue()) return values[arg.node()];
  if (arg.kind() == Arg::Kind::Number) return arg.number();
  if (!arg.isSequence()) return {};
  std::vector<Value> items;
  for (const Arg& item : arg.items()) items.push_back(valueOf(item, values));
  return items;
}

Type typeOf(const Arg& arg, const std::vector<Value>& values) {
  if (arg.isValue()) return typeOf(values[arg.node()]);
  if (!arg.isSequence()) return Type::literal(arg);
  std::vector<Type> items;
  for (const Arg& item : arg.items()) items.push_back(typeOf(item, values));
  return items;
}

Value runCall(const Node& call, const std::vector<Value>& values, Precision precision) {
  const Schema& schema = *findSchema(call);
  std::vector<Type> types;
  std::vector<Value> operands;
  for (const Arg& arg : bindArguments(schema, call)) {
    types.push_back(typeOf(arg, values));
    operands.push_back(valueOf(arg, values));
  }
  Constraints unused;
  Infer infer(Operands(schema, std::move(types), unused, precision));
  const Type result = schema.infer(infer);
  if (result.isUnknown())
    throw Unsupported(fmt::format("the reference cannot run {} on such operands", describe(call)));
  return opOf(schema).reference(Args(std::move(infer), std::move(operands)), result);
}

// For each position, the values that are no longer needed after it.
std::vector<std::vector<NodeId>> lastUses(const Graph& graph) {
  std::vector<bool> seen(graph.idLimit());
  graph.result().visit([&](const Arg& arg) {
    if (arg.isValue()) seen[arg.node()] = true;
  });
  std::vector<std::vector<NodeId>> dying(graph.nodes().size());
  for (size_t position = dying.size(); position-- > 0;) {
    std::vector<NodeId> touched = graph.nodes()[position].operands();
    touched.push_back(graph.nodes()[position].id);
    for (const NodeId id : touched) {
      if (!seen[id]) dying[position].push_back(id);
      seen[id] = true;
    }
  }
  return dying;
}

}  // namespace

std::vector<Value> runReference(const Graph& graph, const std::vector<Value>& inputs,
                                const ReferenceOptions& options) {
  if (const std::vector<std::string> unknown = unknownTargets(graph); !unknown.empty()) {
    throw Unsupported("the built-in back ends cannot run " + join(unknown, ", "))
        .withHint("a PyTorch back end, such as --backend torch:inductor, takes any op");
  }
  CHECK(inputs.size() == graph.sources().size());
  const std::vector<std::vector<NodeId>> dying = lastUses(graph);
  std::vector<Value> values(graph.idLimit());
  auto nextInput = inputs.begin();
  for (const Node& node : graph.nodes()) {
    try {
      values[node.id] = node.isCall() ? runCall(node, values, options.precision) : *nextInput++;
    } catch (const InvalidCase& error) {
      throw InvalidCase(fmt::format("{}: {}", describe(node), error.what()));
    }
    if (node.isCall() && options.observe) options.observe(node, values[node.id]);
    for (const NodeId id : dying[graph.positionOf(node.id)]) values[id] = {};
  }
  std::vector<Value> outputs;
  for (const Arg& output : graph.outputs()) outputs.push_back(valueOf(output, values));
  return outputs;
}

}  // namespace pith
