#pragma once

#include "minifier/oracle/request.h"

namespace pith::minifier {

// A shell command that runs `pith check` as these options ask, but in `wanted` where that differs
// from `loaded`, the context that the options give.
std::string checkLine(const CaseRequest& subject, const TestRequest& test, const Context& loaded,
                      const Context& wanted);
std::vector<std::string> checkArguments(const CaseRequest& subject, const TestRequest& test,
                                        const Context& loaded, const Context& wanted);

}  // namespace pith::minifier
