#pragma once

#include <string>

namespace pith::minifier {

// Keeps a user's other sweeps on this machine from testing while one of them takes times.
class MachineLock {
 public:
  enum class Use : uint8_t { Shared, Alone };

  // Waits for its turn. Throws Interrupted.
  explicit MachineLock(Use use);
  ~MachineLock();
  MachineLock(const MachineLock&) = delete;
  MachineLock& operator=(const MachineLock&) = delete;

 private:
  int file_ = -1;
};

// Set for a command that runs under the lock, so that a sweep within it does not wait for ever.
constexpr const char* kLockHeldVariable = "PITH_HOLDS_MACHINE";

// "node7 (AMD EPYC, 2 cores)"
std::string machineText();
// Of the repository that holds the folder, or "".
std::string commitAt(const std::string& folder);

}  // namespace pith::minifier
