#include "minifier/toolchains/builtin/process_use.h"

#include <malloc.h>

#include <cstdio>
#include <filesystem>
#include <fstream>

#include "core/support/files.h"

namespace pith::minifier {
namespace {

int64_t processStatusBytes(const std::string& field) {
  const std::string status = readFile("/proc/self/status");
  const size_t at = status.find(field);
  return at == std::string::npos ? 0 : 1024 * std::stoll(status.substr(at + field.size()));
}

}  // namespace

int64_t peakMemory() { return processStatusBytes("VmHWM:"); }

int64_t resetPeakMemory() {
  malloc_trim(0);
  if (std::FILE* control = std::fopen("/proc/self/clear_refs", "we")) {
    std::fputs("5", control);
    std::fclose(control);
  }
  return processStatusBytes("VmRSS:");
}

double secondsWaitedForCores() {
  double seconds = 0;
  std::error_code error;
  for (const auto& thread : std::filesystem::directory_iterator("/proc/self/task", error)) {
    double running = 0;
    double waiting = 0;
    std::ifstream(thread.path() / "schedstat") >> running >> waiting;
    seconds += waiting * 1e-9;
  }
  return seconds;
}

}  // namespace pith::minifier
