#include "core/support/files.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <memory>
#include <random>

#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const {
    if (file != stdin) std::fclose(file);
  }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

InputError fileError(const std::string& path, std::string_view action, std::string hint) {
  return InputError({path}, fmt::format("cannot {}: {}", action, std::strerror(errno)))
      .withHint(std::move(hint));
}

File openToRead(const std::string& path) {
  File file(path == "-" ? stdin : std::fopen(path.c_str(), "rbe"));
  if (!file) throw fileError(path, "open the file", "check the path, or pass - for standard input");
  return file;
}

bool writeWhole(const std::string& path, std::span<const std::byte> bytes) {
  const File file(std::fopen(path.c_str(), "wbe"));
  return file && (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1) &&
         std::fflush(file.get()) == 0;
}

}  // namespace

std::string readFile(const std::string& path, int64_t limit) {
  const auto tooLarge = [&] {
    return InputError({path}, fmt::format("the file is over the limit of {}", byteText(limit)))
        .withHint("copy the graph that you need into a file of its own");
  };
  const File file = openToRead(path);
  std::string text;
  std::error_code notRegular;
  if (const auto size = fs::file_size(path, notRegular); !notRegular) {
    if (size > static_cast<uint64_t>(limit)) throw tooLarge();
    text.reserve(size);
  }
  std::array<char, 1 << 16> block{};
  while (const size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    text.append(block.data(), count);
    if (text.size() > static_cast<uint64_t>(limit)) throw tooLarge();
  }
  if (std::ferror(file.get())) throw fileError(path, "read the file", "pass the path of a file");
  return text;
}

void readFileInto(const std::string& path, std::span<std::byte> bytes) {
  const File file = openToRead(path);
  if (std::fread(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
      std::fgetc(file.get()) != EOF) {
    throw InputError({path}, fmt::format("expected a file of {} bytes", bytes.size()));
  }
}

void writeFile(const std::string& path, std::span<const std::byte> bytes) {
  const auto failure = [&] {
    return fileError(path, "write the file", "check the folder's permissions and free space");
  };
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  // Renaming over a device or a pipe would replace it, and /dev/stdout may lead to a file that is
  // open elsewhere.
  const bool isStream =
      path.starts_with("/dev/std") || path.starts_with("/dev/fd/") || path.starts_with("/proc/");
  if (isStream || (fs::exists(status) && !fs::is_regular_file(status))) {
    if (!writeWhole(path, bytes)) throw failure();
    return;
  }
  // A rename would get past the file's own protection.
  if (fs::exists(status) && access(path.c_str(), W_OK) != 0)
    throw fileError(path, "write the file", "name another file, or make this one writable");
  makeFolders(parentFolder(path));
  const std::string target = fs::is_symlink(path, ignored) ? resolvedPath(path) : path;
  // The target's own name may be as long as a name can be. Another machine may have our process id.
  static const unsigned ours = std::random_device()();
  static std::atomic<int> serial = 0;
  const std::string partial = fs::path(target).replace_filename(
      fmt::format(".pith-{}-{:x}-{}.partial", getpid(), ours, serial++));
  if (writeWhole(partial, bytes)) {
    if (fs::exists(status)) fs::permissions(partial, status.permissions(), ignored);
    if (std::rename(partial.c_str(), target.c_str()) == 0) return;
  }
  const int cause = errno;
  fs::remove(partial, ignored);
  errno = cause;
  throw failure();
}

void writeFile(const std::string& path, std::string_view text) {
  writeFile(path, std::as_bytes(std::span(text)));
}

bool pathExists(const std::string& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool isRegularFile(const std::string& path) {
  std::error_code error;
  return std::filesystem::is_regular_file(path, error);
}

std::string unusedName(const std::string& stem) {
  std::string name = stem;
  for (int number = 2; pathExists(name); ++number) name = stem + "-" + std::to_string(number);
  return name;
}

bool isFolder(const std::string& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

std::vector<std::string> filesBelow(const std::string& folder) {
  std::vector<std::string> files;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(
           folder, fs::directory_options::skip_permission_denied, error))
    if (entry.is_regular_file(error)) files.push_back(entry.path().lexically_relative(folder));
  std::ranges::sort(files);
  return files;
}

int64_t fileSize(const std::string& path) {
  std::error_code error;
  const auto bytes = static_cast<int64_t>(fs::file_size(path, error));
  return error ? 0 : bytes;
}

void makeFolders(const std::string& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) {
    throw InputError({path}, "cannot make the folder: " + error.message())
        .withHint("choose a place that you can write to");
  }
}

void removePath(const std::string& path) {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

std::string absolutePath(const std::string& path) { return fs::absolute(path); }

std::string resolvedPath(const std::string& path) {
  std::error_code error;
  return fs::weakly_canonical(fs::absolute(path), error);
}

std::string parentFolder(const std::string& path) { return fs::absolute(path).parent_path(); }

std::string environmentVariable(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

std::string userFolder(const char* variable, std::string_view fallback) {
  if (const std::string base = environmentVariable(variable); !base.empty()) return base + "/pith";
  const std::string home = environmentVariable("HOME");
  return fmt::format("{}/{}/pith", home.empty() ? "." : home, fallback);
}

}  // namespace pith::inline core
