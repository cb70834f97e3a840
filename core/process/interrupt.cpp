#include "core/process/interrupt.h"

#include <atomic>
#include <csignal>
#include <initializer_list>

#include "core/process/tidy_exit.h"

namespace pith::inline core {
namespace {

std::atomic<bool> requested = false;
std::atomic<int> recipient = 0;
thread_local std::atomic<bool>* threadsFlag = &requested;

void requestAndArm(int signal) {
  struct sigaction second{};
  second.sa_handler = exitTidily;
  // A third one then ends the cleaning up.
  second.sa_flags = static_cast<int>(SA_RESETHAND | SA_NODEFER);
  sigaction(signal, &second, nullptr);
  requested = true;
}

}  // namespace

void catchInterrupts() {
  struct sigaction action{};
  action.sa_handler = requestAndArm;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // These come several at a time, and under nohup they are to stay ignored.
  action.sa_handler = [](int) { requested = true; };
  for (const int signal : {SIGHUP, SIGPIPE}) {
    struct sigaction before{};
    sigaction(signal, nullptr, &before);
    if (before.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
  }
}

void checkInterrupt() {
  if (threadsFlag->exchange(false)) throw Interrupted();
}

InterruptsGoTo::InterruptsGoTo(int process) {
  recipient = process;
  struct sigaction action{};
  action.sa_sigaction = [](int signal, siginfo_t* info, void*) {
    // A terminal has sent it to the other process too.
    if (info->si_code != SI_KERNEL) kill(recipient, signal);
  };
  action.sa_flags = SA_SIGINFO | SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
}

InterruptsGoTo::~InterruptsGoTo() { catchInterrupts(); }

CancelledBy::CancelledBy(std::atomic<bool>& flag) { threadsFlag = &flag; }
CancelledBy::~CancelledBy() { threadsFlag = &requested; }

}  // namespace pith::inline core
