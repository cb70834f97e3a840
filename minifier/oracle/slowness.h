#pragma once

#include <functional>

#include "core/compare/verdict.h"

namespace pith {

// A failure if one back end takes more than `ratio` times as long as another in most rounds. Each
// function times its back end once, in seconds. The deviation is the time that is lost, in seconds.
Verdict judgeSlowness(double ratio, const std::function<double()>& timeSubject,
                      const std::function<double()>& timeReference, std::string_view reference);

}  // namespace pith
