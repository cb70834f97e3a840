#include "core/process/tidy_exit.h"

#include <unistd.h>

#include <array>
#include <csignal>
#include <string>

#include "core/process/survivors.h"
#include "core/support/scratch.h"

namespace pith::inline core {
namespace {

constexpr const char* kCommand = "__tidy-exit";

const char* childMarks = nullptr;

void endBy(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void enableTidyExit(int argc, char** argv) {
  if (argc == 4 && std::string_view(argv[1]) == kCommand) {
    killProcessesOf(argv[3]);
    removeAbandonedScratch();
    endBy(argv[2] == std::string_view("INT") ? SIGINT : SIGTERM);
  }
  childMarks = ownChildMarks().c_str();
}

void exitTidily(int signal) {
  if (childMarks) {
    const std::array<const char*, 5> words = {"pith", kCommand, signal == SIGINT ? "INT" : "TERM",
                                              childMarks};
    execv("/proc/self/exe", const_cast<char* const*>(words.data()));
  }
  endBy(signal);
}

}  // namespace pith::inline core
