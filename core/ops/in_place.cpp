#include "core/ops/in_place.h"

namespace pith {
namespace {

std::string inPlaceName(std::string name) {
  if (name == "aten.pow.Tensor_Scalar") return "aten.pow_.Scalar";
  if (name == "aten.pow.Tensor_Tensor") return "aten.pow_.Tensor";
  if (const size_t dunder = name.find(".__"); dunder != std::string::npos)
    return name.insert(dunder + 3, "i");
  return name.insert(name.rfind('.'), "_");
}

}  // namespace

Op inPlaceForm(const Op& functional) {
  Op op{.schema = functional.schema, .samples = {functional.samples.front()}};
  op.schema.name = inPlaceName(functional.schema.name);
  op.schema.functional = functional.schema.name;
  op.schema.parameters[0].aliased = op.schema.parameters[0].written = true;
  op.schema.infer = [rule = functional.schema.infer](Infer& in) -> Type {
    const TensorType& self = in.tensor(in.schema().parameters[0].name);
    const Type result = rule(in);
    in.requireSameSizes(result.tensor().sizes, self.sizes);
    in.require(result.category() <= categoryOf(self.dtype),
               "the result is of a higher kind than the tensor to be written");
    in.requireWritable(self);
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

}  // namespace pith
