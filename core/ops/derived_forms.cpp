#include "core/ops/derived_forms.h"

namespace pith::inline core {
namespace {

std::string inPlaceName(std::string name) {
  if (name == "aten.pow.Tensor_Scalar") return "aten.pow_.Scalar";
  if (name == "aten.pow.Tensor_Tensor") return "aten.pow_.Tensor";
  if (name == "aten.bernoulli.p") return "aten.bernoulli_.float";
  if (name == "aten.normal_functional.default") return "aten.normal_.default";
  if (const size_t dunder = name.find(".__"); dunder != std::string::npos)
    return name.insert(dunder + 3, "i");
  return name.insert(name.rfind('.'), "_");
}

Type freshType(const Type& type) {
  if (type.isTensor()) return TensorType{type.tensor().dtype, type.tensor().sizes};
  std::vector<Type> items;
  for (const Type& item : type.items()) items.push_back(freshType(item));
  return items;
}

Value freshCopy(const Value& value) {
  if (value.isTensor()) return value.tensor().copyAs(value.tensor().dtype());
  std::vector<Value> items;
  for (const Value& item : value.items()) items.push_back(freshCopy(item));
  return items;
}

Op derivedFrom(const Op& original, std::string name) {
  Op op = original;
  op.schema.name = std::move(name);
  op.schema.functional = original.schema.name;
  op.samples.resize(1);
  return op;
}

}  // namespace

Op inPlaceForm(const Op& functional) {
  Op op = derivedFrom(functional, inPlaceName(functional.schema.name));
  op.schema.parameters[0].aliased = op.schema.parameters[0].written = true;
  op.schema.infer = [rule = functional.schema.infer](Infer& in) -> Type {
    const TensorType& self = in.tensor(in.schema().parameters[0].name);
    const Type result = rule(in);
    in.requireSameSizes(result.tensor().sizes, self.sizes);
    in.require(result.category() <= categoryOf(self.dtype),
               "the result is of a higher kind than the tensor to be written");
    // With one value for all elements, it does not matter which of them share memory.
    const std::string_view name = baseName(in.schema().name);
    if (name != "fill_" && name != "zero_") in.requireWritable(self);
    return self;
  };
  op.reference = [rule = functional.schema.infer, kernel = functional.reference](const Args& args,
                                                                                 const Type&) {
    Infer call(args);
    const Tensor& self = args.tensor(args.schema().parameters[0].name);
    self.copyFrom(kernel(args, rule(call)).tensor());
    return Value(self);
  };
  return op;
}

Op copyingForm(const Op& view) {
  std::string name = view.schema.name;
  Op op = derivedFrom(view, name.insert(name.rfind('.'), "_copy"));
  op.schema.parameters[0].aliased = false;
  op.reads = Reads::ToMove;
  op.schema.infer = [rule = view.schema.infer](Infer& in) { return freshType(rule(in)); };
  op.reference = [rule = view.schema.infer](const Args& args, const Type&) {
    Infer call(args);
    return freshCopy(viewOfOperand(args, rule(call)));
  };
  return op;
}

OpDef oneResultOf(size_t item, OpDef whole) {
  whole.reference = [item, rule = whole.infer, kernel = whole.reference](const Args& args,
                                                                         const Type&) {
    Infer call(args);
    return Value(kernel(args, rule(call)).items()[item]);
  };
  whole.infer = [item, rule = whole.infer](Infer& in) { return Type(rule(in).items()[item]); };
  return whole;
}

}  // namespace pith::inline core
