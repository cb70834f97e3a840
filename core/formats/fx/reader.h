#pragma once

#include <vector>

#include "core/formats/common/source.h"
#include "core/formats/read.h"

namespace pith::inline core::fx {

// How the note starts that says that the text has a further graph.
inline constexpr std::string_view kUnreadGraphNote = "another graph could not be read";

// Every repro script and readable FX graph in the text. Throws InputError if something starts like
// a graph and none can be read.
std::vector<FoundGraph> readGraphs(const Source& source, const ReadOptions& options);

}  // namespace pith::inline core::fx
