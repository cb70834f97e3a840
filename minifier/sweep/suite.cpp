#include "minifier/sweep/suite.h"

#include <algorithm>

#include "core/formats/input_files.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith {

std::vector<std::string> casesBelow(const std::string& folder) {
  std::vector<std::string> files = filesBelow(folder);
  std::erase_if(files, [&](const std::string& file) {
    if (file.starts_with('.') || contains(file, "/.")) return true;
    if (repeatsAResult(folder + "/" + file)) return true;
    return std::ranges::none_of(std::array{".pith", ".py", ".pt2", ".txt", ".log", ".ir"},
                                [&](const char* suffix) { return file.ends_with(suffix); });
  });
  return files;
}

Suite readSuite(const std::string& path) {
  if (!isFolder(path)) return readSuiteFile(path);
  const std::string folder = resolvedPath(path);
  Suite suite{.name = folder.substr(folder.rfind('/') + 1), .folder = folder};
  for (const std::string& file : casesBelow(folder))
    suite.entries.push_back({{.name = file, .subject = {.file = folder + "/" + file}}});
  if (suite.entries.empty())
    throw InputError({path}, "there is no case in this folder")
        .withHint("cases are files that end in .pith, .py, .pt2, .txt, .log or .ir");
  return suite;
}

}  // namespace pith
