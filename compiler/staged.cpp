#include "compiler/staged.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "compiler/graph/lower/control.h"
#include "compiler/graph/lower/copying.h"
#include "compiler/graph/lower/decompose.h"
#include "core/ir/input_values.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::compiler {
namespace {

// Each holds machine code and an arena, and sizes that depend on data may never come again.
constexpr size_t kMostKeptStretches = 512;

Scalar numberIn(const Value& value) {
  if (value.isTuple()) return numberIn(value.items().at(0));
  return value.isScalar() ? value.scalar() : value.tensor().get(Index(value.tensor().rank()));
}

Value viewsOver(const Tensor& base, const Type& type) {
  if (type.isList()) {
    std::vector<Value> views;
    for (const Type& item : type.items()) views.push_back(viewsOver(base, item));
    return views;
  }
  const TensorType& view = type.tensor();
  return Tensor(base.storage(), view.dtype, hints(view.sizes), hints(view.strides),
                view.offset.hint());
}

// A graph in the making, over values that exist already.
class Stretch {
 public:
  // An integer as an input, and not as a constant.
  Arg varying(int64_t number) {
    key_ += "any;";
    inputs_.emplace_back(Scalar(number));
    const std::string name = fmt::format("given_{}", inputs_.size());
    return add({.name = name,
                .kind = NodeKind::Input,
                .input = std::make_shared<Input>(Input{Expr::symbol(name, number)})});
  }

  Arg given(const Value& value) {
    if (value.isNone()) return {};
    if (value.isScalar()) {
      key_ += fmt::format("{} {} {};", value.scalar().integer(), value.scalar().real(),
                          typeOf(value).text());
      return value.scalar();
    }
    if (value.isTuple()) {
      std::vector<Arg> items;
      for (const Value& item : value.items()) items.push_back(given(item));
      return Arg::list(std::move(items));
    }
    const Tensor& tensor = value.tensor();
    const auto [entry, isNew] =
        storages_.try_emplace(tensor.storage().get(), storages_.size(), nullptr);
    if (isNew)
      entry->second.second =
          std::make_shared<StorageSpec>(StorageSpec{tensor.storage()->size(), tensor.dtype()});
    key_ += fmt::format("{} in {} of {};", typeOf(tensor).text(), entry->second.first,
                        tensor.storage()->size());
    inputs_.push_back(value);
    return add({.name = fmt::format("given_{}", inputs_.size()),
                .kind = NodeKind::Input,
                .input = std::make_shared<Input>(Input{typeOf(tensor), entry->second.second})});
  }

  Arg add(Node node) {
    key_ += node.name + ' ' + node.target + ';';
    node.id = static_cast<NodeId>(nodes_.size());
    nodes_.push_back(std::move(node));
    return Arg::value(nodes_.back().id);
  }

  // Equal for two stretches of one graph that compile to the same code.
  const std::string& key() const { return key_; }
  const std::vector<Value>& inputs() const { return inputs_; }
  Graph graph(std::vector<Arg> outputs) const { return {nodes_, Arg::tuple(std::move(outputs))}; }

 private:
  std::vector<Node> nodes_;
  std::vector<Value> inputs_;
  std::map<const Storage*, std::pair<size_t, std::shared_ptr<const StorageSpec>>> storages_;
  std::string key_;
};

// What outlives a run.
struct Staging {
  Case subject;
  std::function<Executable(const Case&)> compileStretch;
  // Those with one key differ in their guards.
  std::multimap<std::pair<const Graph*, std::string>, Executable> compiled;
  std::map<const Node*, int64_t> firstIntegers;
};

// One run of one graph or subgraph.
class Walk {
 public:
  Walk(Staging& staging, const Graph& graph)
      : staging_(staging),
        graph_(graph),
        types_{std::vector<Type>(graph.idLimit()), {}},
        values_(graph.idLimit()),
        lastUse_(graph.idLimit(), -1) {
    for (const Node& node : graph.nodes())
      for (const NodeId operand : node.operands()) lastUse_[operand] = graph.positionOf(node.id);
    graph.result().visit([&](const Arg& arg) {
      if (arg.isValue()) lastUse_[arg.node()] = INT32_MAX;
    });
  }

  Value run(const std::vector<Value>& inputs) && {
    auto next = inputs.begin();
    for (const Node& node : graph_.nodes()) {
      if (node.isCall()) {
        step(node);
      } else {
        const bool isConstant = node.input && &graph_ != &staging_.subject.graph();
        define(node.id, isConstant ? makeInputs(Case(Graph({node}, {})))[0] : *next++);
      }
    }
    flush(INT32_MAX);
    return valueOf(graph_.result());
  }

 private:
  void define(NodeId id, Value value) {
    types_.types[id] = typeOf(value);
    values_[id] = std::move(value);
  }

  Value valueOf(const Arg& arg) const {
    if (arg.isValue()) return *values_[arg.node()];
    if (arg.kind() == Arg::Kind::Number) return arg.number();
    if (!arg.isSequence()) return {};
    std::vector<Value> items;
    for (const Arg& item : arg.items()) items.push_back(valueOf(item));
    return items;
  }

  Arg argument(const Node& node, std::string_view name) const {
    const Schema& schema = *findSchema(node);
    return bindArguments(schema, node)[schema.indexOf(name)];
  }

  void step(const Node& node) {
    Infer call(types_.operandsOf(*findSchema(node), node));
    const Type type = types_.types[node.id] = findSchema(node)->infer(call);
    if (runsOnHost(call, type)) {
      flush(graph_.positionOf(node.id));
      define(node.id, runOnHost(node, call));
    } else if (type.isNumber() || type.isNone()) {
      define(node.id, type.isNone()      ? Value()
                      : type.isInteger() ? Scalar(type.integer().hint())
                                         : type.constant().number());
    } else {
      pending_.push_back(&node);
    }
  }

  // The operand whose storage a call's result shares.
  std::optional<Arg> baseOf(const Node& node) {
    const Parameter* aliased = findSchema(node)->aliasedParameter();
    if (!aliased ||
        copiesInstead(types_.operandsOf(*findSchema(node), node), types_.types[node.id]))
      return std::nullopt;
    return argument(node, aliased->name);
  }

  // Runs the pending calls. Compiled code may return a view as a fresh tensor, so it is asked only
  // for those that own their storage, and views are laid over them again here.
  void flush(int position) {
    if (pending_.empty()) return;
    std::vector<bool> wanted(graph_.idLimit());
    for (auto node = pending_.rbegin(); node != pending_.rend(); ++node) {
      if (lastUse_[(*node)->id] >= position) wanted[(*node)->id] = true;
      if (!wanted[(*node)->id]) continue;
      baseOf(**node).value_or(Arg()).visit([&](const Arg& base) {
        if (base.isValue()) wanted[base.node()] = true;
      });
    }
    Stretch stretch;
    std::map<NodeId, Arg> renamed;
    std::vector<Arg> outputs;
    for (const Node* node : pending_) {
      const Node copy = node->mapLeaves([&](const Arg& leaf) {
        if (!leaf.isValue()) return leaf;
        if (!renamed.contains(leaf.node())) renamed[leaf.node()] = pass(leaf, stretch);
        return renamed[leaf.node()];
      });
      renamed[node->id] = stretch.add(copy);
      if (wanted[node->id] && !baseOf(*node)) outputs.push_back(renamed[node->id]);
    }
    const std::vector<Value> results = execute(stretch, std::move(outputs));
    auto next = results.begin();
    for (const Node* node : std::exchange(pending_, {}))
      if (wanted[node->id]) values_[node->id] = baseOf(*node) ? viewOf(*node) : *next++;
  }

  // An integer that changes, as a loop's counter does, is not worth a compilation for each value.
  Arg pass(const Arg& operand, Stretch& stretch) {
    const Value value = valueOf(operand);
    if (!typeOf(value).isInteger()) return stretch.given(value);
    const int64_t number = value.scalar().integer();
    const int64_t first =
        staging_.firstIntegers.try_emplace(&graph_.node(operand.node()), number).first->second;
    return number > 1 && number != first ? stretch.varying(number) : stretch.given(value);
  }

  Value viewOf(const Node& node) {
    const Value base = valueOf(*baseOf(node));
    if (!node.isGetItem()) return viewsOver(base.tensor(), types_.types[node.id]);
    return base.items()[types_.operandsOf(*findSchema(node), node)
                            .axis("index", std::ssize(base.items()))];
  }

  std::vector<Value> execute(const Stretch& stretch, std::vector<Arg> outputs) {
    const std::string returned =
        join(outputs, ",", [](const Arg& output) { return std::to_string(output.node()); });
    const std::pair key(&graph_, stretch.key() + returned);
    auto& compiled = staging_.compiled;
    for (auto [known, end] = compiled.equal_range(key); known != end; ++known)
      if (known->second.accepts(stretch.inputs())) return known->second.run(stretch.inputs());
    if (compiled.size() >= kMostKeptStretches) compiled.clear();
    const Case subject = staging_.subject.with(stretch.graph(std::move(outputs)));
    return compiled.emplace(key, staging_.compileStretch(subject))->second.run(stretch.inputs());
  }

  // One op, compiled alone under the name of the node that it helps to run.
  Value runOp(const Node& node, const std::string& target, const std::vector<Value>& operands,
              const std::vector<std::pair<std::string, Value>>& named = {}) {
    Stretch stretch;
    Node call{.name = node.name, .target = target, .line = node.line};
    for (const Value& operand : operands) call.args.push_back(stretch.given(operand));
    for (const auto& [name, value] : named) call.keywords.push_back({name, stretch.given(value)});
    const Arg result = stretch.add(std::move(call));
    return execute(stretch, {result})[0];
  }

  Tensor nonzero(const Node& node, const Tensor& tensor) {
    const Scalar count = numberIn(runOp(node, "aten.count_nonzero.default", {tensor}));
    const Tensor rows =
        runOp(node, "aten.nonzero_static.default", {tensor}, {{"size", count}}).tensor();
    return rows.permute({1, 0}).copyAs(DType::I64).permute({1, 0});
  }

  Value countValues(const Node& node, const Tensor& values, const Value& weights, int64_t length) {
    if (values.count() > 0)
      length = std::max(length, numberIn(runOp(node, "aten.max.default", {values})).integer() + 1);
    const DType dtype = !weights.isTensor()                      ? DType::I64
                        : weights.tensor().dtype() == DType::F32 ? DType::F32
                                                                 : DType::F64;
    const Tensor added = weights.isTensor() ? weights.tensor().copyAs(dtype)
                                            : Tensor::scalar(dtype, 1).broadcastTo(values.sizes());
    return runOp(node, "aten.scatter_add.default",
                 {Tensor::zeros(dtype, {length}), Scalar(0), values.copyAs(DType::I64), added});
  }

  // Each mask gives way to the coordinates of its true elements.
  Value withoutMasks(const Node& node, const std::vector<Value>& indices) {
    std::vector<Value> plain;
    for (const Value& index : indices) {
      if (!isMask(typeOf(index))) {
        plain.push_back(index);
        continue;
      }
      const Tensor found = nonzero(node, index.tensor());
      for (int64_t axis = 0; axis < found.size(1); ++axis)
        plain.emplace_back(
            found.view({found.size(0)}, {found.strides()[0]}, axis * found.strides()[1]));
    }
    return plain;
  }

  Value runSubgraph(const Node& node, std::string_view name, const std::vector<Value>& operands) {
    return Walk(staging_, *argument(node, name).body()).run(operands);
  }

  Value runLoop(const Node& node) {
    Value carried = valueOf(argument(node, "carried_inputs"));
    const Value more = valueOf(argument(node, "additional_inputs"));
    while (true) {
      std::vector<Value> operands = carried.items();
      operands.insert(operands.end(), more.items().begin(), more.items().end());
      if (!numberIn(runSubgraph(node, "cond_fn", operands)).truth()) return carried;
      carried = runSubgraph(node, "body_fn", operands);
    }
  }

  Value runOnHost(const Node& node, const Operands& call) {
    const auto operand = [&](std::string_view name) { return valueOf(argument(node, name)); };
    const std::string_view name = baseName(node.target);
    if (name == "cond")
      return runSubgraph(node, numberIn(operand("pred")).truth() ? "true_fn" : "false_fn",
                         operand("operands").items());
    if (name == "while_loop") return runLoop(node);
    if (call.has("body")) return runSubgraph(node, "body", operand("operands").items());
    if (name == "bincount")
      return countValues(node, operand("self").tensor(), operand("weights"),
                         call.integer("minlength"));
    if (readsOneElement(call.schema())) return numberIn(operand("self"));
    if (name == "nonzero") return nonzero(node, operand("self").tensor());
    if (name == "repeat_interleave")
      return runOp(
          node, node.target, {operand("repeats")},
          {{"output_size", numberIn(runOp(node, "aten.sum.default", {operand("repeats")}))}});
    if (name == "masked_select") {
      const Shape sizes =
          hints(broadcastSizes({1},
                               broadcastSizes(call.tensorType("self").sizes,
                                              call.tensorType("mask").sizes, call.constraints()),
                               call.constraints()));
      return runOp(node, "aten.index.Tensor",
                   {operand("self").tensor().broadcastTo(sizes),
                    withoutMasks(node, {operand("mask").tensor().broadcastTo(sizes)})});
    }
    if (!indexesByMask(call))
      throw Unsupported(
          fmt::format("the compiler cannot lower {} on such operands", describe(node)));
    std::vector<Value> operands{operand("self"), withoutMasks(node, operand("indices").items())};
    if (call.has("values"))
      operands.insert(operands.end(),
                      {operand("values").tensor().copyAs(call.tensorType("self").dtype),
                       operand("accumulate")});
    const Value result = runOp(node, node.target, operands);
    return call.schema().aliasedParameter() ? operands[0] : result;
  }

  Staging& staging_;
  const Graph& graph_;
  GraphTypes types_;
  std::vector<std::optional<Value>> values_;
  std::vector<int> lastUse_;
  std::vector<const Node*> pending_;
};

}  // namespace

Executable stage(const Case& subject, std::function<Executable(const Case&)> compileStretch) {
  return Executable([staging = std::make_shared<Staging>(Staging{
                         subject, std::move(compileStretch)})](const std::vector<Value>& inputs) {
    const Graph& graph = staging->subject.graph();
    const Value result = Walk(*staging, graph).run(inputs);
    return graph.result().isSequence() ? result.items() : std::vector{result};
  });
}

}  // namespace pith::compiler
