#pragma once

// Tensors and layers as annotations and constructors describe them.

#include <memory>
#include <optional>
#include <string_view>

#include "core/formats/fx/reading.h"

namespace pith::inline core::fx {

// From `"f32[2, s0][s0, 1]cuda:0"` or `"Sym(s0)"`. Null if it says too little.
std::shared_ptr<const Input> inputFromAnnotation(Reading& reading, std::string_view annotation,
                                                 std::string_view name);
// From what `__init__` assigns: `tensor([1., 2.]).cuda()`, `Parameter(torch.randn([4]))`. Null if
// it is no tensor.
std::shared_ptr<const Input> inputFromConstructor(Reading& reading, const Syntax& value,
                                                  std::string_view name);
// From a layer's repr, such as `Linear(in_features=4, out_features=2).cuda()`.
std::optional<Layer> layerFromConstructor(Reading& reading, const Syntax& value);

}  // namespace pith::inline core::fx
