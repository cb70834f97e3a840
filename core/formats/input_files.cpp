#include "core/formats/input_files.h"

#include <algorithm>
#include <filesystem>

#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::inline core {

bool repeatsAResult(const std::string& file) {
  return (file.ends_with("/repro.py") || file.ends_with("/standalone.py") ||
          file.ends_with("/passing.pith") || file.ends_with("/report.md") ||
          file.ends_with("/result.json")) &&
         pathExists(parentFolder(file) + "/" + kResultMark);
}

std::vector<std::string> graphFilesIn(const std::string& folder) {
  namespace fs = std::filesystem;
  if (pathExists(folder + "/" + kResultMark) && isRegularFile(folder + "/case.pith"))
    return {fs::path(folder) / "case.pith"};
  std::vector<std::pair<bool, std::string>> files;
  std::error_code error;
  for (fs::recursive_directory_iterator
           entry(folder, fs::directory_options::skip_permission_denied, error),
       end;
       !error && entry != end; entry.increment(error)) {
    const fs::path& path = entry->path();
    const std::string name = path.filename();
    if (name.starts_with("earlier-") && pathExists(path / kEarlierMark))
      entry.disable_recursion_pending();
    constexpr std::string_view kExtensions[] = {".py", ".pith", ".pt2", ".log", ".txt"};
    if (!std::ranges::count(kExtensions, path.extension().string()) || !isRegularFile(path) ||
        repeatsAResult(path))
      continue;
    files.emplace_back(contains(name, "runnable") || contains(name, "repro") ||
                           contains(name, "launcher") || name.ends_with(".pith"),
                       path);
  }
  std::ranges::sort(files);
  std::vector<std::string> paths;
  for (auto& [runnable, path] : files) paths.push_back(std::move(path));
  return paths;
}

void refuseToReplaceInput(const std::string& output, const std::string& input) {
  if (input == "-" || !isRegularFile(output)) return;
  for (const std::string& file : isFolder(input) ? graphFilesIn(input) : std::vector{input}) {
    if (isRegularFile(file) && resolvedPath(file) == resolvedPath(output))
      throw InputError({output}, "the output would overwrite the input")
          .withHint("name another file");
  }
}

void refuseOneFileForBoth(const std::string& output, const std::string& otherOutput) {
  if (output.empty() || otherOutput.empty() || (pathExists(output) && !isRegularFile(output)))
    return;
  if (resolvedPath(output) == resolvedPath(otherOutput))
    throw InputError({output}, "one output would overwrite the other").withHint("name two files");
}

}  // namespace pith::inline core
