#include "core/ir/input_values.h"

#include <map>

namespace pith::inline core {
namespace {

std::vector<Value> convertValues(const std::vector<Value>& values, DType (*convert)(DType)) {
  std::map<std::pair<const Storage*, int>, std::shared_ptr<Storage>> copies;
  std::vector<Value> converted;
  for (const Value& value : values) {
    if (!value.isTensor()) {
      converted.push_back(value.isTuple() ? Value(convertValues(value.items(), convert)) : value);
      continue;
    }
    const Tensor& tensor = value.tensor();
    const DType dtype = convert(tensor.dtype());
    const bool same = dtype == tensor.dtype();
    auto& copy = copies[{tensor.storage().get(), same ? -1 : static_cast<int>(tensor.dtype())}];
    if (!copy) {
      const int64_t count = tensor.storage()->size() / byteWidth(tensor.dtype());
      copy = same ? Storage::copyOf(tensor.storage()->bytes())
                  : tensor.view({count}, {1}, 0).copyAs(dtype).storage();
    }
    converted.emplace_back(Tensor(copy, dtype, tensor.sizes(), tensor.strides(), tensor.offset()));
  }
  return converted;
}

}  // namespace

DType widened(DType dtype) {
  if (isComplex(dtype)) return DType::C128;
  return isFloat(dtype) ? DType::F64 : dtype;
}

std::shared_ptr<Storage> makeStorage(const StorageSpec& spec) {
  if (spec.data) return Storage::copyOf(spec.data->bytes());
  return makeStorage(spec.recipe, spec.dtype, spec.bytes.hint());
}

Tensor tensorOf(const Input& input) {
  const TensorType& type = input.type.tensor();
  return {makeStorage(*input.storage), type.dtype, hints(type.sizes), hints(type.strides),
          type.offset.hint()};
}

std::vector<Value> makeInputs(const Case& subject) {
  std::map<const StorageSpec*, std::shared_ptr<Storage>> storages;
  std::vector<Value> values;
  for (const Node* source : subject.graph().sources()) {
    const Type& type = source->input->type;
    if (type.isTensor()) {
      auto& storage = storages[source->input->storage.get()];
      if (!storage) storage = makeStorage(*source->input->storage);
      const TensorType& layout = type.tensor();
      values.emplace_back(Tensor(storage, layout.dtype, hints(layout.sizes), hints(layout.strides),
                                 layout.offset.hint()));
    } else if (type.isInteger()) {
      values.emplace_back(Scalar(type.integer().hint()));
    } else if (type.isLiteral(Arg::Kind::Number)) {
      values.emplace_back(type.constant().number());
    } else {
      values.emplace_back();
    }
  }
  return values;
}

std::vector<Value> copyValues(const std::vector<Value>& values) {
  return convertValues(values, [](DType dtype) { return dtype; });
}

std::vector<Value> widenValues(const std::vector<Value>& values) {
  return convertValues(values, widened);
}

}  // namespace pith::inline core
