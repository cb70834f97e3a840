#pragma once

#include <vector>

#include "core/compare/verdict.h"
#include "core/formats/script_writer.h"

namespace pith::minifier {

// The forms of standalone.py that may show `failure`, plainest first. Each adds to `base` what the
// script asserts, and how it enters the compiler.
std::vector<StandaloneOptions> scriptVariants(const Case& subject, const Verdict& failure,
                                              StandaloneOptions base);

}  // namespace pith::minifier
