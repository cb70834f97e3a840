#pragma once

// An op's meaning. Only core/ops, core/reference and tests may include this: the compiler has to
// work its answers out for itself.

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/ops/infer.h"
#include "core/tensor/value.h"

namespace pith {

// What a reference kernel is given: the operands, and the data of those that are tensors.
class Args : public Operands {
 public:
  Args(Operands operands, std::vector<Value> values)
      : Operands(std::move(operands)), values_(std::move(values)) {}

  // None for strings, dtypes and the like, which Operands gives.
  const Value& value(std::string_view name) const { return values_[indexOf(name)]; }
  const Tensor& tensor(std::string_view name) const;
  // A tensor or a number, converted to `dtype` if it has another.
  Tensor tensorAs(std::string_view name, DType dtype) const;

 private:
  std::vector<Value> values_;
};

// `result` is what the shape rule gave for these very arguments, so all its sizes are constants.
using Kernel = std::function<Value(const Args& args, const Type& result)>;

struct OpDef {
  std::string signature;
  std::function<Type(Infer&)> infer;
  Kernel reference;
  // Argument lists, where a type such as `f32[2,3]` stands for a tensor of stand-in data.
  // `f32[2,3]{1,2}` gives its strides, and `f32[3](1,nan,-2)` its elements.
  std::vector<std::string> samples;
  // The table also gets the form that writes its result to the first operand, such as `add_`.
  bool inPlace = false;
};

// The storage of `base` under another layout.
Tensor viewAs(const Tensor& base, const TensorType& layout);
// Zeroed tensors of a type, and its known numbers.
Value allocate(const Type& type);
// A kernel that fills one fresh, zeroed tensor.
Kernel reference(std::function<void(const Args&, const Tensor& out)> fill);
// The same for a tuple of them.
Kernel referenceOfTuple(std::function<void(const Args&, const std::vector<Value>& outs)> fill);
// The kernel of an op whose shape rule already gives the whole answer, such as a size.
Value knownFromTypes(const Args& args, const Type& result);
// The kernel of a view: the layouts that the shape rule gave, over the aliased operand's storage.
Value viewOfOperand(const Args& args, const Type& result);

struct Op {
  Schema schema;
  Kernel reference;
  std::vector<std::string> samples;
};

// Sorted by name.
const std::vector<Op>& allOps();
const Op& opOf(const Schema& schema);

}  // namespace pith
