#include "minifier/toolchains/torch/script/tensor_writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace pith::minifier::script {

TensorWriter::TensorWriter(const Case& subject, DataFiles& data, NamePool& names, bool exactData)
    : data_(data),
      names_(names),
      exactData_(exactData),
      setsDefaultDtype_(subject.context().settings.contains("torch.set_default_dtype")) {
  subject.graph().visitNested([&](const Node& node) {
    if (node.input && node.input->storage)
      users_[node.input->storage.get()].push_back(node.input.get());
  });
}

std::string TensorWriter::assignment(const std::string& name, const Input& input,
                                     const std::string& indent) {
  if (!input.storage) return fmt::format("{}{} = {}\n", indent, name, scalarText(input.type));
  const StorageSpec& storage = *input.storage;
  const TensorType& type = input.type.tensor();
  const char* grad = input.requiresGrad ? ".requires_grad_()" : "";
  if (users_[&storage].size() == 1 && ownsPlainStorage(input))
    return fmt::format("{}{} = {}{}\n", indent, name,
                       valuesText(storage, type.dtype, hints(type.sizes), indent), grad);

  const DType dtype = dtypeOfBuffer(storage);
  std::string text;
  std::string& buffer = buffers_[&storage];
  if (buffer.empty()) {
    buffer = valuesText(storage, dtype, {storage.bytes.hint() / byteWidth(dtype)}, indent);
    if (users_[&storage].size() > 1 || dtype != type.dtype) {
      const std::string values = std::exchange(buffer, names_.claim("storage"));
      text = fmt::format("{}{} = {}\n", indent, buffer, values);
    }
  }
  const std::string sizes = tupleText(hints(type.sizes));
  const std::string strides = tupleText(hints(type.strides));
  if (dtype == type.dtype)
    return text + fmt::format("{}{} = {}.as_strided({}, {}, {}){}\n", indent, name, buffer, sizes,
                              strides, type.offset.hint(), grad);
  return text + fmt::format(
                    "{0}{1} = {2}.new_empty(0, dtype=torch.{3}).set_({2}.untyped_storage(), {4}, "
                    "{5}, {6}){7}\n",
                    indent, name, buffer, torchName(type.dtype), type.offset.hint(), sizes, strides,
                    grad);
}

// Tensors of different dtypes can share only plain bytes.
DType TensorWriter::dtypeOfBuffer(const StorageSpec& storage) {
  const std::vector<const Input*>& users = users_[&storage];
  const DType first = users[0]->type.tensor().dtype;
  const bool alike = std::ranges::all_of(
      users, [&](const Input* user) { return user->type.tensor().dtype == first; });
  return alike && storage.bytes.hint() % byteWidth(first) == 0 ? first : DType::U8;
}

std::string TensorWriter::valuesText(const StorageSpec& storage, DType dtype, const Shape& sizes,
                                     const std::string& indent) {
  // Patterns and noise leave float32 unsaid.
  const bool needsCast = setsDefaultDtype_ && dtype == DType::F32;
  const std::string move = (needsCast ? ".float()" : "") + moveText(storage.device);
  if (const std::string pattern = patternText(storage, dtype, sizes); !pattern.empty())
    return pattern + move;
  if (suitsLiteral(storage, dtype))
    return literalText(flatTensor(storage, dtype).view(sizes, contiguousStrides(sizes), 0),
                       indent) +
           move;
  const bool drawable = storage.data || dtype == storage.dtype;
  if (!exactData_ && drawable) return noiseText(storage, dtype, sizes) + move;
  if (!exactData_) {
    const Shape flat = {(storage.bytes.hint() + byteWidth(storage.dtype) - 1) /
                        byteWidth(storage.dtype)};
    return fmt::format("{}.view(torch.uint8)[:{}].view(torch.{}).view({}){}",
                       noiseText(storage, storage.dtype, flat), storage.bytes.hint(),
                       torchName(dtype), tupleText(sizes), move);
  }
  const std::string loaded =
      fmt::format("load('{}', torch.{})", data_.nameOf(storage), torchName(dtype));
  // A view would keep a base, which torch.compile treats differently from a plain tensor.
  return (sizes.size() == 1 ? loaded
                            : fmt::format("{}.view({}).clone()", loaded, tupleText(sizes))) +
         move;
}

}  // namespace pith::minifier::script
