#pragma once

#include "minifier/toolchains/experiments.h"

namespace pith::minifier {

Cause bisectOurCompiler(Experiments& experiments);

}  // namespace pith::minifier
