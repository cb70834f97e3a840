#include "minifier/sweep/suite/suite.h"

#include "core/support/error.h"
#include "core/support/files.h"
#include "minifier/sweep/suite/case_files.h"

namespace pith::minifier {

Suite readSuite(const std::string& path) {
  if (!isFolder(path)) return readSuiteFile(path);
  const std::string folder = resolvedPath(path);
  const auto [files, hidden] = findCaseFiles(folder, "");
  Suite suite{.name = folder.substr(folder.rfind('/') + 1), .folder = folder, .hidden = hidden};
  for (const std::string& file : files)
    suite.entries.push_back({{.name = file, .subject = {.file = folder + "/" + file}}});
  if (suite.entries.empty())
    throw InputError({path}, "there is no case in this folder")
        .withHint("cases are files that end in .pith, .py, .pt2, .txt, .log or .ir");
  return suite;
}

}  // namespace pith::minifier
