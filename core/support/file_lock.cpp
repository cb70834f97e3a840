#include "core/support/file_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

namespace pith::inline core {

FileLock::FileLock(std::string path, Missing missing) : path_(std::move(path)) {
  error_ = take(missing);
}

FileLock::~FileLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

bool FileLock::isBusy() const { return error_ == EWOULDBLOCK; }

void FileLock::remove() const {
  if (isHeld()) unlink(path_.c_str());
}

int FileLock::take(Missing missing) {
  // NFS locks only files that are open for writing.
  constexpr int kFlags = O_RDWR | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
  while (true) {
    if (missing == Missing::Create)
      descriptor_ = open(path_.c_str(), kFlags | O_CREAT | O_EXCL, 0666);
    const bool isNew = descriptor_ >= 0;
    if (!isNew && missing == Missing::Create && errno != EEXIST) return errno;
    if (!isNew) descriptor_ = open(path_.c_str(), kFlags);
    if (descriptor_ < 0 && errno == ENOENT && missing == Missing::Create) continue;
    if (descriptor_ < 0) return errno;
    // On a file system with no locks, the file is held by whoever made it.
    if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0)
      return isNew && errno != EWOULDBLOCK ? 0 : EWOULDBLOCK;

    // The last holder may have removed the file since we opened it.
    struct stat opened{};
    struct stat named{};
    if (fstat(descriptor_, &opened) != 0) return errno;
    if (lstat(path_.c_str(), &named) == 0 && named.st_ino == opened.st_ino)
      return flock(descriptor_, LOCK_SH | LOCK_NB) == 0 ? 0 : errno;
    close(std::exchange(descriptor_, -1));
  }
}

}  // namespace pith::inline core
