#pragma once

// pith's own compiler, and the reference that runs a graph op by op.

#include "compiler/target.h"
#include "minifier/toolchains/toolchain.h"

namespace pith::minifier {

const Toolchain& builtinToolchain();

// Nothing unless the back end is pith's compiler.
std::optional<compiler::Hardware> hardwareOf(std::string_view backend);
std::string backendFor(compiler::Hardware hardware);

}  // namespace pith::minifier
