#include "minifier/result/claimed_folder.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>

#include "core/formats/input_files.h"
#include "core/store/repro_links.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::minifier {
namespace {

namespace fs = std::filesystem;

// graphpith/capture/locks.py joins this lock.
constexpr const char* kLock = ".pith-lock";
constexpr const char* kGraphsMark = "graphs/.pith-graphs";
constexpr const char* kResultParts[] = {"case.pith",   "repro.py",     "standalone.py", "report.md",
                                        "result.json", "passing.pith", "side-findings", "imports"};

void require(const std::error_code& error, const std::string& path, std::string_view action) {
  if (!error) return;
  throw InputError({path}, fmt::format("cannot {}: {}", action, error.message()))
      .withHint("give -o a folder that you can write to");
}

// False if the name is taken.
bool makeNewFolder(const std::string& path) {
  std::error_code error;
  const bool isNew = fs::create_directory(path, error);
  if (error != std::errc::file_exists) require(error, path, "make the folder");
  return isNew;
}

// The numbers that follow `prefix` in the names in `folder`, highest first.
std::vector<int64_t> numbersAfter(const std::string& prefix, const std::string& folder) {
  std::vector<int64_t> numbers;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename();
    if (!name.starts_with(prefix)) continue;
    const std::optional<int64_t> number = parseInteger(name.substr(prefix.size()));
    if (number && *number > 0 && *number < INT32_MAX) numbers.push_back(*number);
  }
  std::ranges::sort(numbers, std::greater());
  return numbers;
}

// Saved tensors are named by their content, and other scripts in the folder may load them too. So
// they stay, and the moved scripts get links to them.
void shareTensors(const std::string& from, const std::string& to) {
  if (!isFolder(from + "/data/storages")) return;
  makeFolders(to + "/data/storages");
  for (const std::string& name : filesBelow(from + "/data/storages")) {
    const std::string source = fmt::format("{}/data/storages/{}", from, name);
    const std::string copy = fmt::format("{}/data/storages/{}", to, name);
    makeFolders(parentFolder(copy));
    std::error_code error;
    fs::create_hard_link(resolvedPath(source), copy, error);
    if (error) fs::copy_file(source, copy, error);
    require(error, source, "copy the file");
  }
}

}  // namespace

ClaimedFolder::ClaimedFolder(const std::string& named, const std::string& stem, Notes note,
                             std::vector<std::string> inputs)
    : stem_(named.empty() ? stem : ""), note_(std::move(note)), inputs_(std::move(inputs)) {
  if (named.empty()) {
    for (int number = 1;
         !tryToClaim(number == 1 ? stem : fmt::format("{}-{}", stem, number), true);)
      ++number;
  } else if (!tryToClaim(named, false)) {
    throw InputError({named}, "another pith, or a program that it started, is using this folder")
        .withHint("wait for it to end, or give -o another folder");
  }
}

ClaimedFolder::~ClaimedFolder() {
  if (lock_) lock_->remove();
  std::error_code notEmpty;
  if (wasMade_) fs::remove(path_, notEmpty);
}

bool ClaimedFolder::tryToClaim(const std::string& path, bool mustBeNew) {
  path_ = path;
  // Its last owner may remove an empty folder between these two steps.
  for (int attempt = 0; attempt < 3; ++attempt) {
    wasMade_ = mustBeNew ? makeNewFolder(path) : !pathExists(path);
    if (mustBeNew && !wasMade_) return false;
    makeFolders(path);
    lock_.emplace(path + "/" + kLock, FileLock::Missing::Create);
    if (lock_->error() != ENOENT) break;
  }
  if (!lock_ || lock_->isBusy()) return false;
  require({lock_->error(), std::generic_category()}, path, "write in the folder");
  return true;
}

std::vector<std::string> ClaimedFolder::earlierGraphFolders() const {
  const std::string parent = stem_.empty() ? path_ : ".";
  const std::string prefix = stem_.empty() ? "earlier-" : stem_ + "-";
  std::vector<std::string> folders;
  for (const int64_t number : numbersAfter(prefix, parent))
    folders.push_back(fmt::format("{}/{}{}/graphs", parent, prefix, number));
  if (!stem_.empty()) folders.push_back(stem_ + "/graphs");
  return folders;
}

// A link counts even if it leads nowhere, since a write would follow it.
bool ClaimedFolder::holds(const std::string& name) const {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path_ + "/" + name, ignored));
}

std::vector<std::string> ClaimedFolder::resultParts() const {
  std::vector<std::string> names;
  for (const char* name : kResultParts)
    if (holds(name)) names.emplace_back(name);
  return names;
}

void ClaimedFolder::requireMovable(const std::string& name, const std::string& mark) const {
  const std::string path = path_ + "/" + name;
  if (!holds(mark))
    throw InputError({path}, "the output would overwrite this, and pith did not write it")
        .withHint("give -o a new folder");
  const std::string place = resolvedPath(path) + "/";
  for (const std::string& input : inputs_) {
    if (!pathExists(input)) continue;
    if ((resolvedPath(input) + "/").starts_with(place))
      throw InputError({path}, "the output would overwrite this input")
          .withHint("give -o a new folder");
  }
}

void ClaimedFolder::requireRoomForResult() const {
  for (const std::string& name : resultParts()) requireMovable(name, kResultMark);
}

void ClaimedFolder::beginResult(Database& database) const {
  requireRoomForResult();
  setAside(resultParts(), database);
  if (!holds(kResultMark))
    writeFile(path_ + "/" + kResultMark, std::string_view("This folder holds a result of pith.\n"));
}

void ClaimedFolder::beginGraphs(Database& database) const {
  if (holds("graphs")) {
    requireMovable("graphs", kGraphsMark);
    std::vector<std::string> names;
    if (holds(kResultMark)) {
      requireRoomForResult();
      names = resultParts();
    }
    names.emplace_back("graphs");
    setAside(names, database);
  }
  writeFile(path_ + "/" + kGraphsMark, std::string_view("This folder holds a capture of pith.\n"));
}

void ClaimedFolder::setAside(const std::vector<std::string>& names, Database& database) const {
  if (names.empty()) return;
  const std::vector<int64_t> taken = numbersAfter("earlier-", path_);
  std::string earlier;
  for (int64_t number = taken.empty() ? 1 : taken[0] + 1;; ++number) {
    earlier = fs::path(path_) / fmt::format("earlier-{}", number);
    if (makeNewFolder(earlier)) break;
  }
  writeFile(earlier + "/" + kEarlierMark,
            std::string_view("pith moved these files here, to make room for a later run.\n"));
  const bool hasResult = names[0] != "graphs";
  if (hasResult) {
    writeFile(earlier + "/" + kResultMark, readFile(path_ + "/" + kResultMark));
    shareTensors(path_, earlier);
  }
  for (const std::string& name : names) {
    std::error_code error;
    fs::rename(fs::path(path_) / name, fs::path(earlier) / name, error);
    require(error, path_ + "/" + name, "move it aside");
  }
  if (hasResult)
    moveReproLinks(database, parentFolder(resolvedPath(earlier)), resolvedPath(earlier));
  note_(fmt::format("moved the earlier {} to {}", join(names, ", "), earlier));
}

}  // namespace pith::minifier
