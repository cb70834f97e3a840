#pragma once

#include "minifier/toolchains/experiments.h"

namespace pith::minifier {

Cause bisectPyTorch(Experiments& experiments);

}  // namespace pith::minifier
