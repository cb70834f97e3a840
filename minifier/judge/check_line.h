#pragma once

#include "minifier/judge/request.h"

namespace pith::minifier {

// For `pith check` as these options ask, but in `wanted` where that differs from `loaded`, the
// context that the options give.
std::vector<std::string> checkArguments(const CaseRequest& subject, const TestRequest& test,
                                        const Context& loaded, const Context& wanted);
// For the case.pith of a result, which may be sent on, so they name nothing of the user's Python.
std::vector<std::string> checkArgumentsOfResult(const Case& best, TestRequest test);

// For a file that `capture` saved, with the Python and the variables that it was made under.
std::vector<std::string> checkArgumentsOfCaptured(const std::string& file, TestRequest test);

// As a shell command.
std::string checkLine(const std::vector<std::string>& arguments);

}  // namespace pith::minifier
