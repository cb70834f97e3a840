#include "minifier/sweep/machine.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "core/process/child.h"
#include "core/process/interrupt.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/parallel.h"
#include "core/support/text.h"

namespace pith::minifier {
namespace {

std::string hostName() {
  std::array<char, 256> name{};
  gethostname(name.data(), name.size() - 1);
  return name.data();
}

// -1 where the file system has no locks, which costs only quiet.
int lockedFile(const std::string& path, int operation) {
  const int file = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  try {
    while (file >= 0 && flock(file, operation | LOCK_NB) != 0 &&
           (errno == EWOULDBLOCK || errno == EINTR)) {
      checkInterrupt();
      usleep(20'000);
    }
  } catch (const Interrupted&) {
    close(file);
    throw;
  }
  return file;
}

}  // namespace

MachineLock::MachineLock(Use use) {
  if (!environmentVariable(kLockHeldVariable).empty()) return;
  std::string path;
  try {
    path = userFolder("XDG_CACHE_HOME", ".cache") + "/locks/" + hostName();
    makeFolders(parentFolder(path));
  } catch (const UserError&) {
    return;
  }
  // Whoever waits to be alone holds the door, or a stream of tests would never let it in.
  const int door = lockedFile(path + ".door", LOCK_EX);
  const std::shared_ptr<void> closer(nullptr, [door](void*) { close(door); });
  file_ = lockedFile(path, use == Use::Alone ? LOCK_EX : LOCK_SH);
}

MachineLock::~MachineLock() {
  if (file_ >= 0) close(file_);
}

std::string machineText() {
  static const std::string text = [] {
    const std::string info = pathExists("/proc/cpuinfo") ? readFile("/proc/cpuinfo") : "";
    std::string processor;
    for (const std::string_view line : split(info, '\n'))
      if (line.starts_with("model name"))
        processor = fmt::format("{}, ", trim(line.substr(line.find(':') + 1)));
    return fmt::format("{} ({}{})", hostName(), processor, counted(coreCount(), "core"));
  }();
  return text;
}

std::string commitAt(const std::string& folder) {
  if (!findProgram("git")) return "";
  const Exit exit = runChild({"git", {"rev-parse", "HEAD"}, {}, folder}, {.seconds = 10});
  return exit.succeeded() ? std::string(trim(exit.output)) : "";
}

}  // namespace pith::minifier
