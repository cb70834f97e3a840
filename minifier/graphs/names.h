#pragma once

#include <map>
#include <string>

#include "core/ir/case.h"

namespace pith::minifier {

// From old names to new ones.
using Renaming = std::map<std::string, std::string>;

// `x`, `y` and so on for inputs, and its op for each call, without the numbers of the large graph.
Renaming readableNames(const Graph& graph);

Case renamed(const Case& subject, const Renaming& names);
// Changes the names that stand in backticks.
std::string renamed(std::string_view markdown, const Renaming& names);

}  // namespace pith::minifier
