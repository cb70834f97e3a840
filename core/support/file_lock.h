#pragma once

#include <string>

namespace pith::inline core {

// An open file with a lock on it. The kernel lifts the lock when its holders end, however they end.
// Once taken, the lock is a shared one, so that processes which work for its owner can join it.
class FileLock {
 public:
  enum class Missing : bool { Fail, Create };

  // Does not wait, and follows no link.
  FileLock(std::string path, Missing missing);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

  bool isHeld() const { return error_ == 0; }
  // Whether it is not held because someone else holds it.
  bool isBusy() const;
  // Why it is not held, as errno has it.
  int error() const { return error_; }
  int descriptor() const { return descriptor_; }
  // Removes the file, which only a holder may do.
  void remove() const;

 private:
  int take(Missing missing);

  std::string path_;
  int descriptor_ = -1;
  int error_ = 0;
};

}  // namespace pith::inline core
