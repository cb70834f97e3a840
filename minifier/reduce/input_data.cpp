#include "minifier/reduce/input_data.h"

#include "core/ir/input_values.h"

namespace pith {

Tensor tensorOf(const Input& input) {
  const TensorType& type = input.type.tensor();
  return {makeStorage(*input.storage), type.dtype, hints(type.sizes), hints(type.strides),
          type.offset.hint()};
}

Input withTensor(const Input& old, const Tensor& tensor) {
  Input input = Input::recorded(tensor, old.storage->device);
  input.requiresGrad = old.requiresGrad;
  return input;
}

}  // namespace pith
