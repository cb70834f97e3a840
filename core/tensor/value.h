#pragma once

#include <variant>
#include <vector>

#include "core/tensor/scalar.h"
#include "core/tensor/tensor.h"

namespace pith::inline core {

// What a node holds at run time: None, a tensor, a number or a tuple of values.
class Value {
 public:
  Value() = default;
  Value(Tensor tensor) : data_(std::move(tensor)) {}
  Value(Scalar scalar) : data_(scalar) {}
  Value(std::vector<Value> items) : data_(std::move(items)) {}

  bool isNone() const { return std::holds_alternative<std::monostate>(data_); }
  bool isTensor() const { return std::holds_alternative<Tensor>(data_); }
  bool isScalar() const { return std::holds_alternative<Scalar>(data_); }
  bool isTuple() const { return std::holds_alternative<std::vector<Value>>(data_); }

  const Tensor& tensor() const { return std::get<Tensor>(data_); }
  const Scalar& scalar() const { return std::get<Scalar>(data_); }
  const std::vector<Value>& items() const { return std::get<std::vector<Value>>(data_); }

  // A tensor as it is; a number as a rank-0 tensor of the widest type of its kind.
  Tensor asTensor() const {
    if (isTensor()) return tensor();
    constexpr DType kWidest[] = {DType::Bool, DType::I64, DType::F64, DType::C128};
    return Tensor::scalar(kWidest[static_cast<int>(scalar().category())], scalar());
  }

 private:
  std::variant<std::monostate, Tensor, Scalar, std::vector<Value>> data_;
};

}  // namespace pith::inline core
