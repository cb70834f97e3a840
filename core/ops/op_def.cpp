#include "core/ops/op_def.h"

namespace pith::inline core {
namespace {

Value viewsAs(const Tensor& base, const Type& type) {
  if (type.isTensor()) return viewAs(base, type.tensor());
  std::vector<Value> views;
  for (const Type& item : type.items()) views.push_back(viewsAs(base, item));
  return views;
}

}  // namespace

OpDef alsoInPlace(OpDef def) {
  def.inPlace = true;
  return def;
}

OpDef reading(Reads reads, OpDef def) {
  def.reads = reads;
  return def;
}

Tensor viewAs(const Tensor& base, const TensorType& layout) {
  return {base.storage(), layout.dtype, hints(layout.sizes), hints(layout.strides),
          layout.offset.hint()};
}

const Tensor& Args::tensor(std::string_view name) const {
  if (!value(name).isTensor()) rejectKind(name, "a tensor");
  return value(name).tensor();
}

Tensor Args::tensorAs(std::string_view name, DType dtype) const {
  const Tensor given = value(name).isScalar() ? value(name).asTensor() : tensor(name);
  return given.dtype() == dtype ? given : given.copyAs(dtype);
}

Value allocate(const Type& type) {
  if (type.isTensor()) {
    const TensorType& layout = type.tensor();
    return Tensor::zeros(layout.dtype, hints(layout.sizes), hints(layout.strides));
  }
  if (type.isInteger()) return Scalar(type.integer().hint());
  if (type.isLiteral(Arg::Kind::Number)) return type.constant().number();
  if (!type.isList()) return {};
  std::vector<Value> items;
  for (const Type& item : type.items()) items.push_back(allocate(item));
  return items;
}

Kernel reference(std::function<void(const Args&, const Tensor& out)> fill) {
  return [fill = std::move(fill)](const Args& args, const Type& result) {
    Value out = allocate(result);
    fill(args, out.tensor());
    return out;
  };
}

Kernel referenceOfTuple(std::function<void(const Args&, const std::vector<Value>& outs)> fill) {
  return [fill = std::move(fill)](const Args& args, const Type& result) {
    Value outs = allocate(result);
    fill(args, outs.items());
    return outs;
  };
}

Value knownFromTypes(const Args&, const Type& result) { return allocate(result); }

Value viewOfOperand(const Args& args, const Type& result) {
  return viewsAs(args.tensor(args.schema().parameters[0].name), result);
}

}  // namespace pith::inline core
