#pragma once

#include <string>

#include "minifier/result/result.h"

namespace pith::minifier {

// Markdown, ready to paste into a bug report. `standalone` is that script's text.
std::string reportText(const Result& result, const std::string& standalone);

// Empty if the failure showed on every run.
std::string flakinessText(const Reduced& reduced);

// The inputs, calls and return of a graph, one a line, with no data.
std::string graphListing(const Graph& graph);
// The same, followed by the inputs of each later call.
std::string caseListing(const Case& subject);
// The same, to stand within other text, and with no newline at its end.
std::string indentedListing(const Case& subject);
// In Markdown, with a fence that the text cannot close.
std::string codeBlock(std::string_view text, std::string_view language = "");

}  // namespace pith::minifier
