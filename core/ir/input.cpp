#include "core/ir/input.h"

#include "core/tensor/tensor.h"

namespace pith::inline core {

Input Input::standIn(const TensorType& type, const Recipe& recipe, std::string device) {
  const Expr bytes = (type.offset + type.span()) * byteWidth(type.dtype);
  return {type, std::make_shared<StorageSpec>(
                    StorageSpec{bytes, type.dtype, std::move(device), nullptr, recipe})};
}

Input Input::recorded(const Tensor& tensor, std::string device) {
  const Storage& storage = *tensor.storage();
  return {typeOf(tensor), std::make_shared<StorageSpec>(
                              StorageSpec{storage.size(), tensor.dtype(), std::move(device),
                                          Storage::copyOf(storage.bytes())})};
}

}  // namespace pith::inline core
