#pragma once

#include "minifier/toolchains/toolchain.h"

namespace pith::minifier {

// A user's shared library, which is loaded into the built-in child process.
const Toolchain& pluginToolchain();

}  // namespace pith::minifier
