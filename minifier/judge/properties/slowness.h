#pragma once

#include <functional>

#include "core/compare/verdict.h"
#include "minifier/toolchains/job.h"

namespace pith::minifier {

// A failure if one back end takes more than `ratio` times as long as another in most rounds. Each
// function times its back end once. Where waiting for a core could explain the outcome, there is no
// verdict.
Verdict judgeSlowness(double ratio, const std::function<Timing()>& timeSubject,
                      const std::function<Timing()>& timeReference, std::string_view reference);

}  // namespace pith::minifier
