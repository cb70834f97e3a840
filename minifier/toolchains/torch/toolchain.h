#pragma once

#include "minifier/toolchains/toolchain.h"

namespace pith::minifier {

// The back ends of the user's PyTorch.
const Toolchain& torchToolchain();

// What a message calls the part of PyTorch that comes after AOTAutograd in this back end.
std::string lastLayerOf(std::string_view backend);

}  // namespace pith::minifier
