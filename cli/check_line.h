#pragma once

#include "cli/case_options.h"

namespace pith {

// A shell command that runs `pith check` as these options ask, but in `wanted` where that differs
// from `loaded`, the context that the options give.
std::string checkLine(const CaseOptions& subject, const TestOptions& test, const Context& loaded,
                      const Context& wanted);

}  // namespace pith
