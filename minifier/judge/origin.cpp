#include "minifier/judge/origin.h"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::minifier {
namespace {

// Its fields end in a zero byte: the seal, the interpreter, and a NAME=VALUE for each variable.
constexpr const char* kNote = "/.pith-origin";
constexpr const char* kMark = "/.pith-origin-mark";
constexpr int64_t kLongestNote = 1 << 20;

bool isOursAlone(const std::string& path, struct stat& status) {
  return lstat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) &&
         status.st_uid == geteuid() && (status.st_mode & (S_IWGRP | S_IWOTH)) == 0 &&
         status.st_size <= kLongestNote;
}

std::string sealOf(const std::string& folder) {
  struct stat mark{};
  if (!isOursAlone(folder + kMark, mark)) return "";
  return fmt::format("{} {}.{}", mark.st_ino, mark.st_ctim.tv_sec, mark.st_ctim.tv_nsec);
}

void writePrivately(const std::string& path, std::string_view text) {
  writeFile(path, text);
  chmod(path.c_str(), S_IRUSR | S_IWUSR);
}

std::optional<Origin> originIn(const std::string& folder) {
  struct stat status{};
  if (!isOursAlone(folder + kNote, status)) return std::nullopt;
  const std::string note = readFile(folder + kNote);
  const std::vector<std::string_view> fields = split(note, '\0');
  if (fields.size() < 2 || fields[0].empty() || fields[0] != sealOf(folder)) return std::nullopt;
  Origin origin{std::string(fields[1])};
  for (size_t i = 2; i < fields.size(); ++i)
    if (const size_t equals = fields[i].find('='); equals != std::string_view::npos)
      origin.environment.emplace(fields[i].substr(0, equals), fields[i].substr(equals + 1));
  return origin;
}

}  // namespace

void saveOrigin(const std::string& graphFolder, const Origin& origin) {
  writePrivately(graphFolder + kMark, "");
  std::string note = sealOf(graphFolder) + '\0' + origin.python + '\0';
  for (const auto& [name, value] : origin.environment)
    note += fmt::format("{}={}{}", name, value, '\0');
  writePrivately(graphFolder + kNote, note);
}

std::optional<Origin> originOf(const std::string& file) {
  if (!isRegularFile(file)) return std::nullopt;
  const std::string folder = parentFolder(absolutePath(file));
  const std::optional<Origin> beside = originIn(folder);
  return beside ? beside : originIn(folder + "/graphs");
}

}  // namespace pith::minifier
