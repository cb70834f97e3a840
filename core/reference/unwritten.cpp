#include "core/reference/unwritten.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/ops/kernels/positions.h"
#include "core/support/error.h"

namespace pith::inline core {
namespace {

// These say where elements go, so they are read even by an op that only moves the others.
bool steers(const Parameter& parameter) {
  return parameter.name == "index" || parameter.name == "indices" || parameter.name == "mask";
}

Tensor over(std::shared_ptr<Storage> storage, const Tensor& layout) {
  return {std::move(storage), layout.dtype(), layout.sizes(), layout.strides(), layout.offset()};
}

}  // namespace

std::shared_ptr<Storage> UnwrittenMemory::marksOf(const Tensor& tensor) const {
  const auto found = shadows_.find(tensor.storage().get());
  return found == shadows_.end() || found->second.owner.expired() ? nullptr : found->second.marks;
}

bool UnwrittenMemory::isIn(const Value& value) const {
  if (value.isTuple())
    return std::ranges::any_of(value.items(), [&](const Value& item) { return isIn(item); });
  const std::shared_ptr<Storage> marks = value.isTensor() ? marksOf(value.tensor()) : nullptr;
  return marks && !truePositions(over(marks, value.tensor())).empty();
}

Value UnwrittenMemory::shadowOf(const Value& value) {
  if (value.isTuple()) {
    std::vector<Value> items;
    for (const Value& item : value.items()) items.push_back(shadowOf(item));
    return items;
  }
  if (!value.isTensor()) return value;
  const std::shared_ptr<Storage>& storage = value.tensor().storage();
  if (!marksOf(value.tensor()))
    shadows_[storage.get()] = {storage, Storage::zeroed(storage->size())};
  return over(marksOf(value.tensor()), value.tensor());
}

void UnwrittenMemory::adopt(const Value& value, const Value& shadow) {
  if (value.isTensor())
    shadows_[value.tensor().storage().get()] = {value.tensor().storage(),
                                                shadow.tensor().storage()};
  for (size_t i = 0; value.isTuple() && i < value.items().size(); ++i)
    adopt(value.items()[i], shadow.items()[i]);
}

// The op moves the marks just as it moves the elements. What it fills in counts as written.
Value UnwrittenMemory::runOnShadows(const Op& op, const Args& args, const Type& result) {
  std::vector<Type> types = args.types();
  std::vector<Value> values;
  for (const Parameter& parameter : op.schema.parameters) {
    const Value& value = args.value(parameter.name);
    const bool fills = value.isScalar() && (parameter.name == "value" || parameter.name == "src");
    if (fills) types[values.size()] = Expr(0);
    values.push_back(fills ? Scalar(0) : steers(parameter) ? value : shadowOf(value));
  }
  const Operands operands(op.schema, std::move(types), args.constraints(), args.precision());
  return op.reference(Args(operands, std::move(values), args.host()), result);
}

Value UnwrittenMemory::run(const Op& op, const Args& args, const Type& type) {
  std::erase_if(shadows_, [](const auto& entry) { return entry.second.owner.expired(); });
  bool movesUnwritten = false;
  for (const Parameter& parameter : op.schema.parameters) {
    if (shadows_.empty() || op.reads >= Reads::Layout) break;
    if (!isIn(args.value(parameter.name))) continue;
    if (op.reads == Reads::Elements || steers(parameter))
      throw InvalidCase(fmt::format("'{}' holds memory that nothing has written", parameter.name));
    movesUnwritten = true;
  }
  Value result = op.reference(args, type);
  if (movesUnwritten) {
    adopt(result, runOnShadows(op, args, type));
    std::erase_if(shadows_, [](const auto& entry) {
      return std::ranges::all_of(entry.second.marks->bytes(),
                                 [](std::byte b) { return b == std::byte{}; });
    });
  } else if (op.reads == Reads::Allocates) {
    const Tensor marks = shadowOf(result).tensor();
    marks.view({marks.storage()->size() / byteWidth(marks.dtype())}, {1}, 0).fill(1);
  } else if (op.reads == Reads::Layout && result.isTensor() && marksOf(result.tensor())) {
    const Parameter* aliased = op.schema.aliasedParameter();
    if (aliased && aliased->written) shadowOf(result).tensor().fill(0);
  }
  return result;
}

}  // namespace pith::inline core
