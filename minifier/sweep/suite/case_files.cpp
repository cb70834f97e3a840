// A glob is matched one component at a time, and `**` stands for a folder and all those below it.
// Links to folders are followed after the real folders, so a file that can be reached in several
// ways is found once, and under its real name if it has one. A link to a folder that holds the link
// is a loop. Whatever might hide cases but cannot be opened is returned as if it were a case.
#include "minifier/sweep/suite/case_files.h"

#include <fnmatch.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <deque>
#include <filesystem>

#include "core/formats/input_files.h"
#include "core/formats/read.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::minifier {
namespace {

namespace fs = std::filesystem;

std::string below(const std::string& folder, std::string_view name) {
  return folder + (folder.empty() || folder.ends_with('/') ? "" : "/") + std::string(name);
}

std::string withLowerSuffix(const std::string& name) {
  const size_t dot = std::min(name.rfind('.'), name.size());
  return name.substr(0, dot) + lowerCase(name.substr(dot));
}

bool isNamedLikeACase(const std::string& name) {
  return std::ranges::any_of(
      std::array{".pith", ".py", ".pt2", ".txt", ".log", ".ir"},
      [&](const char* suffix) { return withLowerSuffix(name).ends_with(suffix); });
}

bool matches(const std::string& glob, const std::string& name, int flags) {
  return fnmatch(glob.c_str(), name.c_str(), flags) == 0 ||
         fnmatch(glob.c_str(), withLowerSuffix(name).c_str(), flags) == 0;
}

class Finder {
 public:
  explicit Finder(std::string folder) : folder_(std::move(folder)) {}

  CaseFiles find(const std::string& pattern) && {
    std::vector<std::string_view> parts = split(pattern, '/');
    std::erase(parts, "");
    const std::string start = pattern.starts_with('/') ? "/" : "";
    exists(pattern) ? take(start + join(parts, "/")) : expand(start, parts);

    std::ranges::sort(found_.paths);
    std::ranges::stable_partition(found_.paths,
                                  [&](const std::string& path) { return !isBehindLink(path); });
    std::set<std::pair<std::string, std::string>> seen;
    std::vector<std::string> distinct;
    for (const std::string& path : found_.paths)
      if (seen.emplace(resolvedPath(full(path).parent_path()), full(path).filename()).second)
        distinct.push_back(path);
    std::ranges::sort(distinct);
    return {std::move(distinct), std::move(found_.hidden)};
  }

 private:
  fs::path full(const std::string& path) const { return fs::path(folder_) / path; }

  bool isLink(const std::string& path) const {
    std::error_code ignored;
    return fs::is_symlink(full(path), ignored);
  }
  bool exists(const std::string& path) const { return pathExists(full(path)) || isLink(path); }
  bool dangles(const std::string& path) const { return isLink(path) && !pathExists(full(path)); }
  bool isShut(const std::string& path, int needs) const {
    return isFolder(full(path)) && access(full(path).c_str(), needs) != 0;
  }

  bool isBehindLink(const std::string& path) const {
    for (fs::path at = fs::path(path).parent_path(); at.has_relative_path(); at = at.parent_path())
      if (isLink(at)) return true;
    return false;
  }

  // Sorted. A folder that cannot be listed is found instead.
  std::vector<std::string> namesIn(const std::string& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(full(folder), error), end; !error && entry != end;
         entry.increment(error))
      names.push_back(entry->path().filename());
    if (error || isShut(folder, X_OK)) {
      found_.paths.push_back(folder.empty() ? "." : folder);
      return {};
    }
    std::ranges::sort(names);
    return names;
  }

  // With `top` itself.
  std::vector<std::string> foldersBelow(const std::string& top) {
    std::vector<std::string> folders;
    std::set<std::string> seen;
    for (std::deque<std::string> waiting = {top}; !waiting.empty();) {
      const std::string folder = std::move(waiting.front());
      waiting.pop_front();
      const std::string real = below(resolvedPath(full(folder)), "");
      if (!seen.insert(real).second) continue;
      folders.push_back(folder);
      for (const std::string& name : namesIn(folder)) {
        const std::string path = below(folder, name);
        if (!isFolder(full(path))) {
          if (!name.starts_with('.') && dangles(path)) found_.paths.push_back(path);
        } else if (name.starts_with('.')) {
          if (name != ".git") found_.hidden.insert(path);
        } else if (!isLink(path)) {
          waiting.push_front(path);
        } else if (!real.starts_with(below(resolvedPath(full(path)), ""))) {
          waiting.push_back(path);
        }
      }
    }
    return folders;
  }

  void take(const std::string& top) {
    if (!isFolder(full(top))) return found_.paths.push_back(top);
    for (const std::string& folder : foldersBelow(top)) {
      for (const std::string& name : namesIn(folder)) {
        const std::string path = below(folder, name);
        if (isFolder(full(path)) || repeatsAResult(full(path))) continue;
        if (!isNamedLikeACase(name) && !seemsToHoldAGraph(full(path))) continue;
        name.starts_with('.') ? void(found_.hidden.insert(path)) : found_.paths.push_back(path);
      }
    }
  }

  void expand(const std::string& path, std::span<const std::string_view> parts) {
    if (parts.empty() || dangles(path) || isShut(path, X_OK)) return take(path);
    if (!isFolder(full(path))) return;
    const std::string part(parts[0]);
    const std::span<const std::string_view> rest = parts.subspan(1);
    if (part.find_first_of("*?[\\") == std::string::npos) {
      if (exists(below(path, part))) expand(below(path, part), rest);
    } else if (part == "**" && rest.empty()) {
      take(path);
    } else if (part.starts_with("**")) {
      // `**.py` is short for `**/*.py`.
      for (const std::string& folder : foldersBelow(path))
        part == "**" ? expand(folder, rest) : expandNames(folder, part, rest);
    } else {
      expandNames(path, part, rest);
    }
  }

  void expandNames(const std::string& folder, const std::string& glob,
                   std::span<const std::string_view> rest) {
    for (const std::string& name : namesIn(folder)) {
      if (matches(glob, name, FNM_PERIOD)) {
        expand(below(folder, name), rest);
      } else if (rest.empty() && isNamedLikeACase(name) && matches(glob, name, 0)) {
        found_.hidden.insert(below(folder, name));
      }
    }
  }

  std::string folder_;
  CaseFiles found_;
};

}  // namespace

CaseFiles findCaseFiles(const std::string& folder, const std::string& pattern) {
  return Finder(folder).find(pattern);
}

}  // namespace pith::minifier
