#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pith::inline core {

// Paths are strings, which keeps <filesystem> out of most source files.

// Reads a whole file, or standard input for "-". Throws InputError, also past `limit` bytes.
std::string readFile(const std::string& path, int64_t limit = INT64_MAX);
// Fills `bytes` from a file of exactly that size.
void readFileInto(const std::string& path, std::span<std::byte> bytes);

// Replaces a regular file in one step, so that no reader sees half of it. Makes missing folders.
void writeFile(const std::string& path, std::span<const std::byte> bytes);
void writeFile(const std::string& path, std::string_view text);

bool pathExists(const std::string& path);
// `stem`, or else the first of `stem-2` and so on that does not exist.
std::string unusedName(const std::string& stem);
bool isFolder(const std::string& path);
// A path that someone names may lead to a device or a pipe, which would block a read for ever.
bool isRegularFile(const std::string& path);
// The regular files at any depth, relative to the folder and sorted. Links to folders are not
// followed.
std::vector<std::string> filesBelow(const std::string& folder);
// 0 if there is none.
int64_t fileSize(const std::string& path);
void makeFolders(const std::string& path);
void removePath(const std::string& path);
std::string absolutePath(const std::string& path);
// Absolute, and with no links or dots.
std::string resolvedPath(const std::string& path);
std::string parentFolder(const std::string& path);

// "" when the variable is not set.
std::string environmentVariable(const char* name);
// `$variable/pith`, or `~/fallback/pith`, as the XDG base directory rules have it.
std::string userFolder(const char* variable, std::string_view fallback);

// A private folder under $TMPDIR that is removed with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::string& path() const { return path_; }
  std::string file(std::string_view name) const { return path_ + "/" + std::string(name); }

 private:
  std::string path_;
};

}  // namespace pith::inline core
