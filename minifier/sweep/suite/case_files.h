#pragma once

// Which files a folder or a glob stands for.

#include <set>
#include <string>
#include <vector>

namespace pith::minifier {

struct CaseFiles {
  // Sorted. An unreadable folder and a dangling link are among them, so that each gets a row.
  std::vector<std::string> paths;
  std::set<std::string> hidden;  // Cases and folders that were left out for their leading dot.
};

// `pattern` is a file, a folder or a glob, and "" stands for all of `folder`. Paths are relative to
// `folder`, unless the pattern is absolute.
CaseFiles findCaseFiles(const std::string& folder, const std::string& pattern);

}  // namespace pith::minifier
