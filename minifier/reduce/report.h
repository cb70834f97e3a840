#pragma once

#include <string>

#include "minifier/reduce/result_folder.h"

namespace pith::minifier {

struct ReportFacts {
  const Case& start;
  const Reduced& reduced;
  const ResultFolder& folder;
  std::string versions;
  std::string standalone;  // The script's text.
  std::string checkCommand;
};

// Markdown, ready to paste into a bug report.
std::string reportText(const ReportFacts& facts);

// Within the result folder.
std::string sideFindingPath(size_t index);
// The command line that shows a failure of a built-in back end.
std::string checkCommandFor(const Case& subject, const Verdict& failure,
                            const OracleOptions& options);
// Empty if the failure showed on every run.
std::string flakinessText(const Reduced& reduced);

// The inputs, calls and return of a graph, one a line, with no data.
std::string graphListing(const Graph& graph);
// The same, to stand within other text, and with no newline at its end.
std::string indentedListing(const Graph& graph);

}  // namespace pith::minifier
