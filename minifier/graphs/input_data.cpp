#include "minifier/graphs/input_data.h"

#include "core/ir/input_values.h"

namespace pith::minifier {

Input holding(const Input& old, const TensorType& type, const Tensor& values) {
  const Expr bytes = (type.offset + type.span()) * byteWidth(type.dtype);
  const Tensor tensor(Storage::zeroed(bytes.hint()), type.dtype, hints(type.sizes),
                      hints(type.strides), type.offset.hint());
  tensor.copyFrom(values);
  return {type,
          std::make_shared<StorageSpec>(
              StorageSpec{bytes, type.dtype, old.storage->device, tensor.storage()}),
          old.requiresGrad && isInexact(type.dtype)};
}

Input relaid(const Input& old, const TensorType& type) { return holding(old, type, tensorOf(old)); }

Input tiled(const Input& old, DType dtype, const Shape& sizes) {
  const Tensor tensor = Tensor::zeros(dtype, sizes);
  withWideType(dtype, [&]<typename T>(T) {
    const std::vector<T> given = tensorOf(old).values<T>();
    std::vector<T> values(tensor.count());
    for (size_t i = 0; i < values.size() && !given.empty(); ++i)
      values[i] = given[i % given.size()];
    tensor.assign(values);
  });
  return holding(old, {dtype, constantSizes(sizes)}, tensor);
}

}  // namespace pith::minifier
