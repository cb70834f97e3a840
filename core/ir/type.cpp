#include "core/ir/type.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/support/text.h"
#include "core/tensor/value.h"

namespace pith::inline core {
namespace {

std::vector<int64_t> naturalOrder(size_t rank) {
  std::vector<int64_t> order(rank);
  std::iota(order.begin(), order.end(), 0);
  return order;
}

bool isDenseInOrder(const TensorType& type, const std::vector<int64_t>& order) {
  if (type.count().hint() == 0) return true;
  const Sizes dense = stridesInOrder(type.sizes, order);
  return std::ranges::all_of(order, [&](int64_t axis) {
    return type.sizes[axis].hint() == 1 || type.strides[axis].hint() == dense[axis].hint();
  });
}

}  // namespace

Sizes stridesInOrder(const Sizes& sizes, const std::vector<int64_t>& order) {
  Sizes strides(sizes.size());
  Expr stride = 1;
  for (size_t i = order.size(); i-- > 0;) {
    strides[order[i]] = stride;
    if (i > 0 && sizes[order[i]].hint() != 0) stride = stride * sizes[order[i]];
  }
  return strides;
}

Sizes contiguousStrides(const Sizes& sizes) {
  return stridesInOrder(sizes, naturalOrder(sizes.size()));
}

Expr TensorType::span() const {
  if (count().hint() == 0) return 0;
  Expr span = 1;
  for (int64_t axis = 0; axis < rank(); ++axis) span = span + (sizes[axis] - 1) * strides[axis];
  return span;
}

bool TensorType::isContiguous() const { return isDenseInOrder(*this, naturalOrder(sizes.size())); }

bool TensorType::isDense() const { return isDenseInOrder(*this, axisOrder()); }

std::vector<int64_t> TensorType::axisOrder() const {
  std::vector<int64_t> order = naturalOrder(sizes.size());
  std::ranges::stable_sort(
      order, [&](int64_t a, int64_t b) { return strides[a].hint() > strides[b].hint(); });
  return order;
}

std::string TensorType::text() const {
  std::string text = fmt::format("{}{}", shortName(dtype), listText(sizes));
  if (strides != contiguousStrides(sizes)) text += " strides " + listText(strides);
  if (offset != 0) text += " offset " + offset.text();
  return text;
}

Type Type::literal(const Arg& constant) {
  if (constant.isInteger()) return Expr(constant.number().integer());
  if (constant.isSequence()) {
    std::vector<Type> items;
    for (const Arg& item : constant.items()) items.push_back(literal(item));
    return items;
  }
  Type type;
  type.data_ = constant;
  return type;
}

Category Type::category() const {
  if (isTensor()) return categoryOf(tensor().dtype);
  if (isInteger()) return Category::Integer;
  if (isRuntimeNumber()) return std::get<RuntimeNumber>(data_).category;
  return constant().number().category();
}

std::string Type::text() const {
  if (isUnknown()) return "an unknown value";
  if (isTensor()) return tensor().text();
  if (isInteger()) return integer().text();
  if (isList()) return "[" + join(items(), ", ", [](const Type& t) { return t.text(); }) + "]";
  if (isNone()) return "None";
  if (isNumber()) {
    constexpr const char* kNames[] = {"a bool", "an int", "a float", "a complex number"};
    return kNames[static_cast<int>(category())];
  }
  if (isLiteral(Arg::Kind::DType)) return fmt::format("torch.{}", torchName(constant().dtype()));
  return constant().text().empty() ? "a container" : pythonString(constant().text());
}

TensorType typeOf(const Tensor& tensor) {
  return {tensor.dtype(), constantSizes(tensor.sizes()), constantSizes(tensor.strides()),
          tensor.offset()};
}

Type typeOf(const Value& value) {
  if (value.isTensor()) return typeOf(value.tensor());
  if (value.isScalar()) return Type::literal(value.scalar());
  if (value.isNone()) return Type::none();
  std::vector<Type> items;
  for (const Value& item : value.items()) items.push_back(typeOf(item));
  return items;
}

}  // namespace pith::inline core
