#include "compiler/graph/lower/decompose.h"

#include <map>
#include <set>

#include "compiler/graph/lower/control.h"
#include "compiler/graph/lower/lowering.h"
#include "core/ops/schema/each_item.h"
#include "core/support/error.h"

namespace pith::compiler {
namespace {

// The shape rules do the arithmetic on sizes, and the host runs what depends on data. Assertions
// are promises about the inputs, which the reference checks.
bool needsNoLowering(const Node& call) {
  const std::string_view name = baseName(call.target);
  return isPythonFunction(call.target) || call.target.starts_with("higher_order.") ||
         name.starts_with("sym_") || name.starts_with("_assert") || name == "numel" ||
         name == "dim" || readsOneElement(*findSchema(call)) || name == "nonzero" ||
         name == "masked_select" || name == "bincount";
}

const TensorType kTruth{DType::Bool, {}};

Val truthOf(Val single) { return convert(reshape(single, {}), DType::Bool); }

enum class Purpose : uint8_t { Main, Body, Condition };

class Decomposer {
 public:
  Decomposer(const Graph& graph, GraphTypes& types, Gate& gate, std::vector<PrimGraph>& procedures)
      : graph_(graph),
        types_(types),
        gate_(gate),
        procedures_(procedures),
        builder_(prims_, gate),
        slots_(graph.idLimit()) {}

  // Adds a procedure, and returns its number. That of a loop's condition gives one bool.
  int run(Purpose purpose) && {
    isSubgraph_ = purpose != Purpose::Main;
    for (const Node& node : graph_.nodes()) {
      builder_.setOrigin(&node);
      slots_[node.id] = node.isCall() ? lowerCall(node)
                        : node.input  ? lowerSource(node)
                                      : lowerOperand(node);
    }
    for (const Arg& output : graph_.outputs()) {
      const Slot slot = slotOf(output);
      prims_.outputs.push_back(purpose == Purpose::Condition
                                   ? PrimOutput{kTruth, truthOf(memory_.read(*slot.alias)).id}
                                   : outputOf(slot, types_.of(output)));
    }
    recordWrites();
    procedures_.push_back(std::move(prims_));
    return static_cast<int>(procedures_.size()) - 1;
  }

 private:
  using StorageKey = std::pair<const StorageSpec*, DType>;

  static StorageKey keyOf(const Node& source) {
    return {source.input->storage.get(), source.input->type.tensor().dtype};
  }

  Slot lowerSource(const Node& node) {
    const int source = inputCount_++;
    if (!node.input->type.isTensor()) return {};
    TensorType layout = node.input->type.tensor();
    staysEmpty(layout);
    auto found = storages_.find(keyOf(node));
    if (found == storages_.end()) {
      const Expr count = floorDiv(node.input->storage->bytes, byteWidth(layout.dtype));
      const Val vector = builder_.add(
          {.prim = Prim::Input, .dtype = layout.dtype, .sizes = {count}, .source = source});
      found =
          storages_.emplace(keyOf(node), memory_.allocate(vector, {layout.dtype, {count}})).first;
      inputVectors_[found->second.storage] = vector.id;
    }
    if (builder_.planted(Fault::IgnoredStrides) && layout.span().hint() >= layout.count().hint())
      layout.strides = contiguousStrides(layout.sizes);
    const Alias& whole = found->second;
    return {memory_.view(whole, strided(memory_.read(whole), layout), layout)};
  }

  // Only a subgraph's tensors are passed. Its numbers are in its types.
  Slot lowerOperand(const Node& node) {
    if (!types_.types[node.id].isTensor()) return {};
    const TensorType& layout = types_.types[node.id].tensor();
    const Val vector = builder_.add({.prim = Prim::Input,
                                     .dtype = layout.dtype,
                                     .sizes = {layout.span()},
                                     .source = inputCount_++});
    const Alias whole = memory_.allocate(vector, {layout.dtype, {layout.span()}});
    return {memory_.view(whole, strided(vector, layout), layout)};
  }

  Slot lowerControl(const Call& call, const Type& type) {
    const Control control(call);
    PrimNode node{.prim = Prim::Control, .dtype = DType::Bool, .control = control.op};
    for (const Graph* body : control.bodies) {
      GraphTypes known = inferTypes(*body, control.operands);
      const bool isCondition = control.op == ControlOp::Loop && node.procedures.empty();
      node.procedures.push_back(Decomposer(*body, known, gate_, procedures_)
                                    .run(isCondition ? Purpose::Condition : Purpose::Body));
      types_.constraints.include(known.constraints);
    }
    if (control.op == ControlOp::Branch) {
      node.operands.push_back(truthOf(call.operand("pred", DType::Bool)).id);
      node.layouts.push_back(kTruth);
    }
    for (const std::string_view list : control.operandLists)
      for (const Slot& item : call.slot(list).items)
        if (item.alias) node.operands.push_back(memory_.read(*item.alias).id);
    for (const Type& operand : control.operands)
      if (operand.isTensor()) node.layouts.push_back(operand.tensor());
    visitTensors(type, [&](const TensorType& result) { node.layouts.push_back(result); });

    int next = 0;
    return place(itemsOf(builder_.add(std::move(node)), type, next), type, std::nullopt);
  }

  static void visitTensors(const Type& type, const std::function<void(const TensorType&)>& visit) {
    if (type.isTensor()) visit(type.tensor());
    if (type.isList())
      for (const Type& item : type.items()) visitTensors(item, visit);
  }

  Lowered itemsOf(Val control, const Type& type, int& next) {
    if (type.isTensor()) {
      return builder_.add({.prim = Prim::Item,
                           .dtype = type.tensor().dtype,
                           .sizes = type.tensor().sizes,
                           .operands = {control.id},
                           .source = next++});
    }
    Lowered tuple;
    if (type.isList())
      for (const Type& item : type.items()) tuple.items.push_back(itemsOf(control, item, next));
    return tuple;
  }

  Slot slotOf(const Arg& arg) const {
    if (arg.isValue()) return slots_[arg.node()];
    Slot slot;
    for (const Arg& item : arg.items()) slot.items.push_back(slotOf(item));
    return slot;
  }

  Slot lowerCall(const Node& node) {
    const Schema& schema = *findSchema(node);
    std::vector<Slot> operands;
    for (const Arg& arg : bindArguments(schema, node)) operands.push_back(slotOf(arg));
    const Operands given = types_.operandsOf(schema, node);
    return isForEach(schema) ? lowerEach(given, operands, types_.types[node.id])
                             : lower(Infer(given), std::move(operands), types_.types[node.id]);
  }

  Slot lowerEach(const Operands& lists, const std::vector<Slot>& operands, const Type& type) {
    Slot results;
    for (const Operands& item : itemOperands(lists)) {
      const size_t i = results.items.size();
      std::vector<Slot> own;
      for (const Parameter& parameter : item.schema().parameters) {
        const auto [given, isList] = supplierOf(lists.schema(), parameter);
        const Slot slot = given ? operands[lists.schema().indexOf(given->name)] : Slot{};
        own.push_back(isList && i < slot.items.size() ? slot.items[i] : slot);
      }
      results.items.push_back(lower(Infer(item), std::move(own), type.items()[i]));
    }
    return results;
  }

  Slot lower(Infer given, std::vector<Slot> operands, const Type& type) {
    const Schema& schema = given.schema();
    const Lowering* lowering = findLowering(schema);
    // An in-place form computes in the dtype of the op that it is derived from.
    const Type computed =
        schema.functional.empty() ? type : findSchema(schema.functional)->infer(given);
    Call call(given, std::move(operands), computed, builder_, memory_);
    if (schema.name == "operator.getitem") {
      const std::vector<Slot>& items = call.slot("items").items;
      return items.empty() ? Slot{} : items[call.axis("index", std::ssize(items))];
    }
    if (isControl(schema)) return lowerControl(call, type);
    if (!lowering) return {};

    const Parameter* aliased = schema.aliasedParameter();
    // With this out of the way, no lowering has to mind dividing by a size of 0.
    const bool isEmpty = type.isTensor() && staysEmpty(type.tensor());
    if (isEmpty && (!aliased || aliased->written)) return place({}, type, std::nullopt);
    const Lowered result = (*lowering)(call);
    const std::optional<Alias> source =
        aliased && !result.isCopy ? call.slot(aliased->name).alias : std::nullopt;
    if (!source || !aliased->written) return place(result, type, source);
    memory_.write(*source, conform(*result.value, source->type));
    return {source};
  }

  // An empty tensor gets no memory, so the code must not be run at sizes where it is not empty.
  bool staysEmpty(const TensorType& type) {
    return type.count().hint() == 0 && types_.constraints.equal(type.count(), 0);
  }

  static Val conform(Val value, const TensorType& type) {
    return broadcast(convert(value, type.dtype), type.sizes);
  }

  Slot place(const Lowered& result, const Type& type, const std::optional<Alias>& source) {
    if (type.isTensor()) {
      const bool isEmpty = staysEmpty(type.tensor()) && !source;
      const Val value = isEmpty ? builder_.constant(type.tensor().dtype, 0, type.tensor().sizes)
                                : conform(*result.value, type.tensor());
      return {source ? memory_.view(*source, value, type.tensor())
                     : memory_.allocate(value, type.tensor())};
    }
    Slot slot;
    if (type.isList())
      for (size_t i = 0; i < type.items().size(); ++i)
        slot.items.push_back(
            place(i < result.items.size() ? result.items[i] : Lowered(), type.items()[i], source));
    return slot;
  }

  PrimOutput viewOutput(const Alias& alias, const TensorType& type) {
    const auto input = inputVectors_.find(alias.storage);
    if (input != inputVectors_.end() && builder_.allow("return-views"))
      return {.type = type, .value = input->second, .viewsInput = true};
    // A subgraph's caller has room for just the result.
    const Alias whole = memory_.wholeOf(alias);
    const bool needsMost = !isSubgraph_ && whole.type.isDense() && whole.type.offset == 0 &&
                           2 * type.span().hint() > whole.type.count().hint();
    if ((needsMost || memory_.coversStorage(alias)) && builder_.allow("return-views"))
      return {.type = type, .value = whole.value.id, .storage = alias.storage, .whole = whole.type};
    return {type, memory_.read(alias).id};
  }

  PrimOutput outputOf(const Slot& slot, const Type& type) {
    if (slot.alias && type.isTensor() && !isComplex(type.tensor().dtype))
      return viewOutput(*slot.alias, type.tensor());
    PrimOutput output{type, slot.alias ? memory_.read(*slot.alias).id : -1};
    for (size_t i = 0; type.isList() && i < type.items().size(); ++i)
      output.items.push_back(
          outputOf(i < slot.items.size() ? slot.items[i] : Slot{}, type.items()[i]));
    return output;
  }

  void recordWrites() {
    for (const Node* source : graph_.sources()) {
      const std::optional<Alias>& alias = slots_[source->id].alias;
      if (!alias || !memory_.wasWritten(*alias)) continue;
      for (const auto& [key, whole] : storages_) {
        if (key.first == source->input->storage.get() && key != keyOf(*source))
          throw Unsupported("the compiler cannot write to a storage that is read as two dtypes");
      }
      builder_.setOrigin(source);
      prims_.writeBacks.push_back(
          {storages_.at(keyOf(*source)).value.id, alias->type, memory_.read(*alias).id});
    }
  }

  const Graph& graph_;
  GraphTypes& types_;
  Gate& gate_;
  std::vector<PrimGraph>& procedures_;
  int inputCount_ = 0;
  bool isSubgraph_ = false;
  PrimGraph prims_;
  Builder builder_;
  MemoryModel memory_;
  std::vector<Slot> slots_;
  std::map<StorageKey, Alias> storages_;
  std::map<int, PrimId> inputVectors_;  // By the number of their storage.
};

}  // namespace

bool readsOneElement(const Schema& schema) {
  const std::string_view name = baseName(schema.name);
  return name == "_local_scalar_dense" || name == "item" || name == "Int" || name == "Bool" ||
         name == "Float" || name == "ScalarImplicit";
}

std::vector<std::string> uncompilableTargets(const Graph& graph) {
  std::set<std::string> missing;
  graph.visitNested([&](const Node& node) {
    if (!node.isCall()) return;
    const Schema* schema = findSchema(node);
    if (!schema || !(needsNoLowering(node) || findLowering(*schema))) missing.insert(node.target);
  });
  return {missing.begin(), missing.end()};
}

std::vector<PrimGraph> decompose(const Graph& graph, GraphTypes& types, Gate& gate) {
  std::vector<PrimGraph> procedures;
  Decomposer(graph, types, gate, procedures).run(Purpose::Main);
  return procedures;
}

}  // namespace pith::compiler
