#pragma once

// An op's meaning. Only core/ops, core/reference, core/samples and tests may include this: the
// compiler has to work its answers out for itself.

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/ops/infer/infer.h"
#include "core/tensor/value.h"

namespace pith::inline core {

// What a kernel needs from whoever runs the graph.
struct Host {
  uint64_t stream = 0;  // See randomStream().
  // Gives the result of a subgraph.
  std::function<Value(const Graph&, const std::vector<Value>& operands)> run;
};

// What a reference kernel is given: the operands, and the data of those that are tensors.
class Args : public Operands {
 public:
  Args(Operands operands, std::vector<Value> values, Host host)
      : Operands(std::move(operands)), values_(std::move(values)), host_(std::move(host)) {}

  // None for strings, dtypes and the like, which Operands gives.
  const Value& value(std::string_view name) const { return values_[indexOf(name)]; }
  const Tensor& tensor(std::string_view name) const;
  // A tensor or a number, converted to `dtype` if it has another.
  Tensor tensorAs(std::string_view name, DType dtype) const;
  const Host& host() const { return host_; }

 private:
  std::vector<Value> values_;
  Host host_;
};

// `result` is what the shape rule gave for these very arguments, so all its sizes are constants.
using Kernel = std::function<Value(const Args& args, const Type& result)>;

// What an op does with the elements of its operands, which decides whether it may be given memory
// that nothing has written yet.
enum class Reads : uint8_t {
  Elements,
  ToMove,     // Its result holds only copies or sums of their elements, and `value`.
  Layout,     // It uses none of them.
  Allocates,  // Nor does it write to its result.
};

// Where an op's answer comes from, beside its operands' types.
enum class Outcome : uint8_t {
  Determined,
  Random,
  SizedByData,  // The shape rule may give an unknown type, and the kernel then finds the sizes.
};

struct OpDef {
  std::string signature;
  std::function<Type(Infer&)> infer;
  Kernel reference;
  // Argument lists, where a type such as `f32[2,3]` stands for a tensor of stand-in data.
  // `f32[2,3]{1,2}` gives its strides, and `f32[3](1,nan,-2)` its elements. Lines before the
  // last define subgraphs, in the text form.
  std::vector<std::string> samples;
  // The table also gets the form that writes its result to the first operand, such as `add_`.
  bool inPlace = false;
  // For a view: the table also gets the form that copies what it shows, such as `permute_copy`.
  bool copying = false;
  Reads reads = Reads::Elements;
  Outcome outcome = Outcome::Determined;
};

OpDef alsoInPlace(OpDef def);
OpDef reading(Reads reads, OpDef def);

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
// The kernel of a view: the layouts that the shape rule gave, over the first operand's storage.
Value viewOfOperand(const Args& args, const Type& result);

struct Op {
  Schema schema;
  Kernel reference;
  std::vector<std::string> samples;
  Reads reads = Reads::Elements;
  Outcome outcome = Outcome::Determined;
};

// Sorted by name.
const std::vector<Op>& allOps();
const Op& opOf(const Schema& schema);

}  // namespace pith::inline core
