#pragma once

#include <string>
#include <string_view>

#include "core/ir/input.h"

namespace pith::inline core {

// A tensor that a file describes but has no data for. It gets plain noise, seeded by its name,
// until a recipe is fitted to its uses. Throws InvalidCase if the layout is impossible.
Input placeholderInput(const TensorType& type, std::string_view name, std::string device);

}  // namespace pith::inline core
