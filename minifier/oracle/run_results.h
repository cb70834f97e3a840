#pragma once

// What a run reported, under the names that a verdict uses.

#include <set>

#include "core/compare/accuracy.h"
#include "minifier/oracle/backend.h"

namespace pith::minifier {

// Positions in graph().sources().
std::set<size_t> writtenBy(std::initializer_list<const Outcome*> outcomes);
// The outputs, then the given inputs as the run left them.
Results resultsOf(const Case& subject, const Outcome& outcome, const std::set<size_t>& inputs);
// The inputs, then the outputs.
Places placesOf(const Case& subject, const Outcome& outcome);

}  // namespace pith::minifier
