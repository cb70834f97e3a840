#pragma once

// The Python with which a script compares compiled results with eager's.

#include "minifier/toolchains/scripts.h"

namespace pith::minifier {

// Of every result. Floats get the tolerance, and anything else has to be equal.
ScriptCheck checkOfAllResults(double tolerance);
// With tolerances that `failure` exceeds and rounding does not.
ScriptCheck checkOfWrongResult(const Case& subject, const Verdict& failure);

}  // namespace pith::minifier
