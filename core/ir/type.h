#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/ir/arg.h"
#include "core/ir/expr.h"
#include "core/tensor/dtype.h"

namespace pith::inline core {

class Tensor;
class Value;

Sizes contiguousStrides(const Sizes& sizes);
// Dense strides for axes laid out in `order`, outermost first.
Sizes stridesInOrder(const Sizes& sizes, const std::vector<int64_t>& order);

struct TensorType {
  DType dtype = DType::F32;
  Sizes sizes;
  Sizes strides = contiguousStrides(sizes);
  Expr offset = 0;

  int64_t rank() const { return static_cast<int64_t>(sizes.size()); }
  const Expr& dim(int64_t axis) const { return sizes[axis]; }
  Expr count() const { return product(sizes); }
  // The elements of storage that it reaches, counted from its offset.
  Expr span() const;

  // These three go by the hints.
  bool isContiguous() const;
  // Each element of its span is used exactly once, in some order of the axes.
  bool isDense() const;
  // Axes by falling stride. Ties keep their order.
  std::vector<int64_t> axisOrder() const;

  // "f32[2, 3]", then any strides and offset that are not the plain ones.
  std::string text() const;
  bool operator==(const TensorType&) const = default;
};

// A number whose value is known only when the graph runs.
struct RuntimeNumber {
  Category category;
  bool operator==(const RuntimeNumber&) const = default;
};

// What is known about a value or an argument without running the graph.
class Type {
 public:
  // Nothing is known, as for the result of an op with no schema.
  Type() = default;
  Type(TensorType tensor) : data_(std::move(tensor)) {}
  Type(Expr integer) : data_(std::move(integer)) {}
  Type(RuntimeNumber number) : data_(number) {}
  Type(std::vector<Type> items) : data_(std::move(items)) {}
  // A constant. Integers and sequences take the forms above, so that rules meet only one of each.
  static Type literal(const Arg& constant);
  static Type none() { return literal({}); }

  bool isUnknown() const { return std::holds_alternative<std::monostate>(data_); }
  bool isTensor() const { return std::holds_alternative<TensorType>(data_); }
  bool isInteger() const { return std::holds_alternative<Expr>(data_); }
  bool isRuntimeNumber() const { return std::holds_alternative<RuntimeNumber>(data_); }
  bool isList() const { return std::holds_alternative<std::vector<Type>>(data_); }
  bool isLiteral(Arg::Kind kind) const {
    return std::holds_alternative<Arg>(data_) && constant().kind() == kind;
  }
  bool isNone() const { return isLiteral(Arg::Kind::None); }
  bool isNumber() const { return isInteger() || isRuntimeNumber() || isLiteral(Arg::Kind::Number); }

  const TensorType& tensor() const { return std::get<TensorType>(data_); }
  const Expr& integer() const { return std::get<Expr>(data_); }
  const std::vector<Type>& items() const { return std::get<std::vector<Type>>(data_); }
  const Arg& constant() const { return std::get<Arg>(data_); }
  // Of a tensor's elements or of a number.
  Category category() const;

  std::string text() const;
  bool operator==(const Type&) const = default;

 private:
  std::variant<std::monostate, TensorType, Expr, RuntimeNumber, std::vector<Type>, Arg> data_;
};

TensorType typeOf(const Tensor& tensor);
Type typeOf(const Value& value);

}  // namespace pith::inline core
