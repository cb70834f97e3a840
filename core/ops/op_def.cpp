#include "core/ops/op_def.h"

namespace pith {
namespace {

Value viewAs(const Tensor& base, const Type& type) {
  if (type.isList()) {
    std::vector<Value> views;
    for (const Type& item : type.items()) views.push_back(viewAs(base, item));
    return views;
  }
  const TensorType& layout = type.tensor();
  return Tensor(base.storage(), layout.dtype, hints(layout.sizes), hints(layout.strides),
                layout.offset.hint());
}

}  // namespace

const Tensor& Args::tensor(std::string_view name) const {
  if (!value(name).isTensor()) rejectKind(name, "a tensor");
  return value(name).tensor();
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

Value viewOfOperand(const Args& args, const Type& result) {
  return viewAs(args.tensor(args.schema().aliasedParameter()->name), result);
}

}  // namespace pith
