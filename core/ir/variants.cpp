#include "core/ir/variants.h"

#include "core/ir/calls.h"
#include "core/ir/editor.h"
#include "core/tensor/tensor.h"

namespace pith::inline core {

Case specialised(const Case& subject, const std::set<std::string>& symbols,
                 std::set<NodeId> literals) {
  const auto fix = [&](const Expr& expr) {
    return expr.substitute([&](const Atom& symbol) {
      return symbols.contains(symbol.text) ? std::optional<Expr>(symbol.hint) : std::nullopt;
    });
  };
  const Case sized = mapStorages(subject, [&](StorageSpec storage) {
    storage.bytes = fix(storage.bytes);
    return storage;
  });
  CaseEditor edit(mapInputs(sized, [&](const Node& node) {
    Input input = *node.input;
    if (input.type.isInteger()) {
      input.type = fix(input.type.integer());
      // A literal could not differ from call to call.
      if (input.type != node.input->type && input.type.integer().isConstant() &&
          subject.timesCalled() == 1)
        literals.insert(node.id);
    } else if (input.type.isTensor()) {
      TensorType type = input.type.tensor();
      for (Sizes* list : {&type.sizes, &type.strides})
        for (Expr& value : *list) value = fix(value);
      type.offset = fix(type.offset);
      input.type = type;
    }
    return input;
  }));
  for (const NodeId id : literals) {
    const Type& type = subject.graph().node(id).input->type;
    edit.replaceUses(id, type.isInteger() ? Scalar(type.integer().hint()) : type.constant());
  }
  return std::move(edit).finish();
}

Case withStaticSizes(const Case& subject) {
  std::set<std::string> symbols;
  for (const Case& call : splitCalls(subject))
    for (const auto& [symbol, hint] : call.symbols()) symbols.insert(symbol);
  Context context = subject.context();
  context.tracingMode = "real";
  return specialised(subject, symbols, {}).with(context);
}

Case withFloatsAs(const Case& subject, DType dtype) {
  std::map<const StorageSpec*, std::shared_ptr<const StorageSpec>> converted;
  const Case retyped = mapInputs(subject, [&](const Node& node) {
    Input input = *node.input;
    if (!input.type.isTensor() || input.type.tensor().dtype != DType::F32) return input;
    TensorType type = input.type.tensor();
    type.dtype = dtype;
    input.type = type;
    auto& known = converted[input.storage.get()];
    if (!known) {
      StorageSpec storage = *input.storage;
      const Expr count = floorDiv(storage.bytes, byteWidth(DType::F32));
      storage.bytes = count * byteWidth(dtype);
      storage.dtype = dtype;
      if (storage.data)
        storage.data =
            Tensor(Storage::copyOf(storage.data->bytes()), DType::F32, {count.hint()}, {1}, 0)
                .copyAs(dtype)
                .storage();
      known = std::make_shared<StorageSpec>(std::move(storage));
    }
    input.storage = known;
    return input;
  });
  return retyped.with(mapNodes(retyped.graph(), [&](const Node& node) {
    return node.mapLeaves(
        [&](const Arg& leaf) { return leaf == Arg(DType::F32) ? Arg(dtype) : leaf; });
  }));
}

}  // namespace pith::inline core
