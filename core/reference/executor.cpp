#include "core/reference/executor.h"

#include <fmt/core.h>

#include "core/ir/input_values.h"
#include "core/ops/op_def.h"
#include "core/ops/schema/conjugate_views.h"
#include "core/reference/unwritten.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::inline core {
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

class Executor {
 public:
  explicit Executor(Precision precision) : precision_(precision) {}

  // `inputs` are for all sources of the main graph, and for those of a subgraph that hold no data.
  Value run(const Graph& graph, const std::vector<Value>& inputs, const ReferenceOptions* main) {
    const std::vector<std::vector<NodeId>> dying = lastUses(graph);
    std::vector<Value> values(graph.idLimit());
    auto nextInput = inputs.begin();
    for (const Node& node : graph.nodes()) {
      if (node.isCall()) {
        values[node.id] = runCall(node, values);
        if (main && main->observe) main->observe(node, values[node.id]);
      } else {
        values[node.id] = main || !node.input ? *nextInput++ : constantOf(node);
      }
      for (const NodeId id : dying[graph.positionOf(node.id)]) values[id] = {};
    }
    graph.result().visit([&](const Arg& output) {
      if (main && output.isValue())
        requireWritten(graph.node(output.node()), values[output.node()]);
    });
    const std::vector<const Node*> sources = graph.sources();
    for (size_t i = 0; main && i < inputs.size(); ++i) requireWritten(*sources[i], inputs[i]);
    return valueOf(graph.result(), values);
  }

 private:
  void requireWritten(const Node& node, const Value& value) const {
    if (unwritten_.isIn(value))
      throw InvalidCase(describe(node) + ": it ends up holding memory that nothing has written");
  }

  Value constantOf(const Node& attribute) const {
    const std::vector<Value> made = makeInputs(Case(Graph({attribute}, {})));
    return (precision_ == Precision::Widened ? widenValues(made) : made)[0];
  }

  Value runCall(const Node& call, const std::vector<Value>& values) try {
    const Op& op = opOf(*findSchema(call));
    std::vector<Type> types;
    std::vector<Value> operands;
    for (const Arg& arg : bindArguments(op.schema, call)) {
      types.push_back(typeOf(arg, values));
      operands.push_back(valueOf(arg, values));
    }
    Constraints unused;
    Infer infer(Operands(op.schema, std::move(types), unused, precision_));
    const Type result = op.schema.infer(infer);
    if (result.isUnknown() && op.outcome != Outcome::SizedByData)
      throw Unsupported("the reference cannot run it on such operands");
    const Host host{randomStream(call), [this](const Graph& body, const std::vector<Value>& given) {
                      return run(body, given, nullptr);
                    }};
    return unwritten_.run(op, Args(std::move(infer), std::move(operands), host), result);
  } catch (const InvalidCase& error) {
    throw InvalidCase(fmt::format("{}: {}", describe(call), error.what()));
  } catch (const Unsupported& error) {
    throw Unsupported(fmt::format("{}: {}", describe(call), error.what())).withHint(error.hint());
  }

  Precision precision_;
  UnwrittenMemory unwritten_;
};

}  // namespace

std::vector<Value> runReference(const Graph& graph, const std::vector<Value>& inputs,
                                const ReferenceOptions& options) {
  if (const std::vector<std::string> unknown = unknownTargets(graph); !unknown.empty()) {
    throw Unsupported("the built-in back ends cannot run " + join(unknown, ", "))
        .withHint("a PyTorch back end, such as --backend torch:inductor, takes any op");
  }
  refuseWritesThroughConjugates(graph);
  CHECK(inputs.size() == graph.sources().size());
  const Value result = Executor(options.precision).run(graph, inputs, &options);
  return graph.result().isSequence() ? result.items() : std::vector{result};
}

}  // namespace pith::inline core
