#pragma once

// What a call reported, under the names that a verdict uses. `subject` holds that call alone.

#include <set>

#include "core/compare/accuracy.h"
#include "minifier/toolchains/job.h"

namespace pith::minifier {

// Positions in graph().sources().
std::set<size_t> writtenBy(std::initializer_list<const CallOutcome*> outcomes);
// The outputs, then the given inputs as the run left them.
Results resultsOf(const Case& subject, const CallOutcome& outcome, const std::set<size_t>& inputs);
// The inputs, then the outputs.
Places placesOf(const Case& subject, const CallOutcome& outcome);

}  // namespace pith::minifier
