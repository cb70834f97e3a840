#pragma once

#include <atomic>
#include <stdexcept>

namespace pith::inline core {

class Interrupted : public std::runtime_error {
 public:
  Interrupted() : std::runtime_error("interrupted") {}
};

// Turns the first SIGINT or SIGTERM into a request, so that children and scratch files are cleaned
// up. A second one ends the process at once.
void catchInterrupts();
// Throws Interrupted, once, if one has been requested.
void checkInterrupt();

// While it lives, SIGINT and SIGTERM are for another process.
class InterruptsGoTo {
 public:
  explicit InterruptsGoTo(int process);
  ~InterruptsGoTo();
  InterruptsGoTo(const InterruptsGoTo&) = delete;
  InterruptsGoTo& operator=(const InterruptsGoTo&) = delete;
};

// While it lives, this thread's requests come from `flag`, and Ctrl-C is left to other threads.
class CancelledBy {
 public:
  explicit CancelledBy(std::atomic<bool>& flag);
  ~CancelledBy();
  CancelledBy(const CancelledBy&) = delete;
  CancelledBy& operator=(const CancelledBy&) = delete;
};

}  // namespace pith::inline core
