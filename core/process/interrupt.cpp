#include "core/process/interrupt.h"

#include <atomic>
#include <csignal>

namespace pith {
namespace {

std::atomic<bool> requested = false;
thread_local std::atomic<bool>* threadsFlag = &requested;

}  // namespace

void catchInterrupts() {
  struct sigaction action{};
  action.sa_handler = [](int) { requested = true; };
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
}

void checkInterrupt() {
  if (threadsFlag->exchange(false)) throw Interrupted();
}

CancelledBy::CancelledBy(std::atomic<bool>& flag) { threadsFlag = &flag; }
CancelledBy::~CancelledBy() { threadsFlag = &requested; }

}  // namespace pith
