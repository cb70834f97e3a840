// Beside each scratch folder lies a file, NAME.lock, which its owner keeps locked. The file's text
// names the folder and the machine. So a folder is abandoned exactly if its lock can be taken and
// the text is right: neither a process id nor an age is trusted, and a copy of the folder is safe.
// graphpith/scratch.py makes folders in the same way.

#include "core/support/scratch.h"

#include <fmt/core.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <map>
#include <mutex>

#include "core/support/error.h"
#include "core/support/file_lock.h"
#include "core/support/files.h"

namespace pith::inline core {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kLockSuffix = ".lock";

std::string temporaryFolder() {
  const std::string named = environmentVariable("TMPDIR");
  return absolutePath(named.empty() ? "/tmp" : named);
}

// Machines that share a folder may not see each other's locks.
std::string claimOn(const fs::path& folder) {
  utsname machine{};
  uname(&machine);
  return fmt::format("{} is scratch of pith on {}\n", folder.filename().string(),
                     std::string_view(machine.nodename));
}

bool isOurs(const std::string& path, mode_t kind) {
  struct stat status{};
  return lstat(path.c_str(), &status) == 0 && status.st_uid == geteuid() &&
         (status.st_mode & S_IFMT) == kind;
}

bool hasText(const FileLock& file, const std::string& text) {
  std::string found(text.size() + 1, '\0');
  return pread(file.descriptor(), found.data(), found.size(), 0) == std::ssize(text) &&
         found.starts_with(text);
}

// The lock stays for another try if some of the folder does.
void removeWithLock(const std::string& folder, const FileLock& lock) {
  if (isOurs(folder, S_IFDIR)) removePath(folder);
  if (!isOurs(folder, S_IFDIR)) lock.remove();
}

struct HeldLocks {
  std::mutex guard;
  std::map<std::string, FileLock> byFolder;
};

HeldLocks& heldLocks() {
  // Never destroyed, since a scratch folder may be static too.
  static auto* const locks = new HeldLocks;
  return *locks;
}

}  // namespace

ScratchFolder::ScratchFolder() : path_(temporaryFolder() + "/pith-XXXXXX") {
  if (!mkdtemp(path_.data())) {
    throw InputError({path_}, fmt::format("cannot make a scratch folder: {}", std::strerror(errno)))
        .withHint("set TMPDIR to a folder that you can write to");
  }
  const std::scoped_lock guard(heldLocks().guard);
  const FileLock& lock =
      heldLocks()
          .byFolder.try_emplace(path_, path_ + std::string(kLockSuffix), FileLock::Missing::Create)
          .first->second;
  // With no claim the folder still serves, but only its owner removes it.
  const std::string claim = claimOn(path_);
  if (lock.isHeld()) std::ignore = write(lock.descriptor(), claim.data(), claim.size());
}

ScratchFolder::~ScratchFolder() {
  std::unique_lock guard(heldLocks().guard);
  const auto held = heldLocks().byFolder.extract(path_);
  guard.unlock();
  removeWithLock(path_, held.mapped());
}

void removeAbandonedScratch() {
  std::error_code error;
  for (fs::directory_iterator entry(temporaryFolder(), error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename();
    // An empty lock is one that its owner is about to take.
    if (!name.starts_with("pith-") || !name.ends_with(kLockSuffix) ||
        !isOurs(entry->path(), S_IFREG) || fileSize(entry->path()) == 0)
      continue;
    const fs::path folder = fs::path(entry->path()).replace_extension();
    const FileLock lock(entry->path(), FileLock::Missing::Fail);
    if (lock.isHeld() && hasText(lock, claimOn(folder))) removeWithLock(folder, lock);
  }
}

}  // namespace pith::inline core
