#pragma once

// The types and constants that TorchScript IR spells out.

#include <optional>
#include <string>
#include <string_view>

#include "core/ir/arg.h"
#include "core/ir/type.h"

namespace pith::inline core::jit {

struct TensorDescription {
  TensorType type;
  std::string device = "cpu";
  bool requiresGrad = false;
  bool guessedSizes = false;  // Some were `*`.
};

// From `Float(2, 3, strides=[3, 1], requires_grad=0, device=cuda:0)`. Nothing if the rank is not
// given.
std::optional<TensorDescription> describeTensor(std::string_view type);
// "Tensor" for the type of any tensor, "Tensor[]" for a list of them; any other type as it is.
std::string_view plainType(std::string_view type);

// What `prim::Constant[value=...]` gives for a result of this type. A tensor's numbers come as a
// list. Nothing if the text does not hold the value.
std::optional<Arg> constantValue(std::string_view attributes, std::string_view type);

}  // namespace pith::inline core::jit
