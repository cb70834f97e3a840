#include "core/process/survivors.h"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <random>

#include "core/support/text.h"

namespace pith::inline core {
namespace {

std::string marksOfThisId() { return fmt::format("PITH_CHILD_{}_", getpid()); }

// Empty for other users' processes, and for those that have ended.
std::string environmentOf(int64_t process) {
  std::string text;
  const int file = open(fmt::format("/proc/{}/environ", process).c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return text;
  std::array<char, 8192> block{};
  for (ssize_t count = 0; (count = read(file, block.data(), block.size())) > 0;)
    text.append(block.data(), count);
  close(file);
  return text;
}

bool killOnce(const std::string& text) {
  DIR* processes = opendir("/proc");
  if (!processes) return false;
  bool found = false;
  while (const dirent* entry = readdir(processes)) {
    const std::optional<int64_t> process = parseInteger(entry->d_name);
    if (process && contains(environmentOf(*process), text))
      found |= kill(static_cast<pid_t>(*process), SIGKILL) == 0;
  }
  closedir(processes);
  return found;
}

void killAllWith(const std::string& text) {
  // One may fork between our look and its death.
  for (int round = 0; round < 1000 && killOnce(text); ++round) usleep(1000);
}

}  // namespace

const std::string& ownChildMarks() {
  static const std::string start = fmt::format("{}{:x}_", marksOfThisId(), std::random_device()());
  return start;
}

std::string newChildMark() {
  static std::atomic<int> serial = 0;
  return ownChildMarks() + std::to_string(serial++);
}

void killMarkedProcesses(const std::string& mark) { killAllWith(mark + "="); }

void killProcessesOf(const std::string& marks) {
  if (marks.starts_with(marksOfThisId())) killAllWith(marks);
}

}  // namespace pith::inline core
