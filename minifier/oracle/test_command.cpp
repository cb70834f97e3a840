#include "minifier/oracle/test_command.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/pith/text.h"
#include "core/formats/script_writer.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/oracle/endings.h"

namespace pith::minifier {
namespace {

// Beyond this, writing out stand-in data would cost more than the test.
constexpr int64_t kMostStandInBytes = int64_t{64} << 20;

bool namesItsArgument(std::string_view text) {
  return std::ranges::any_of(std::array{"$1", "${1", "$@", "$*"},
                             [&](const char* mark) { return contains(text, mark); });
}

}  // namespace

Verdict runTestCommand(const TestCommand& command, const std::string& path,
                       const BackendOptions& options) {
  const std::string script =
      namesItsArgument(command.text) ? command.text : fmt::format("{} \"$1\"", trim(command.text));
  Command shell{"/bin/sh", {"-c", script, "sh", path}};
  if (!options.gpus.empty()) shell.environment[kVisibleGpus] = options.gpus[0];
  const Limits& limits = options.limits;
  const Exit exit = runChild(shell, limits);
  if (exit.succeeded()) {
    return Verdict::fail({.kind = "command", .type = "the test command exits 0"},
                         "the test command exits 0", exit.output + exit.errors);
  }
  if (exit.timedOut)
    return Verdict::untested(Status::HarnessFault, "the test command ran out of time",
                             "raise --timeout");
  // A shell passes on the death of its command as 128 plus the signal.
  if (const int signal = exit.signal != 0 ? exit.signal : exit.code - 128;
      isSentFromOutside(signal)) {
    return Verdict::untested(Status::HarnessFault,
                             "the test command was killed by " + signalName(signal),
                             "the machine may have run out of memory");
  }
  // The shell's codes for a command that it cannot find or start.
  if (exit.code == 126 || exit.code == 127) {
    return Verdict::untested(Status::HarnessFault,
                             fmt::format("the test command cannot be run: {}", trim(exit.errors)),
                             "--test takes a shell command, such as ./still-fails.sh");
  }
  return {.summary =
              exit.signal != 0
                  ? "the test command was killed by " + signalName(exit.signal)
                  : fmt::format("the test command exits {}, and 0 would mean that the case fails",
                                exit.code)};
}

Verdict runTestCommand(const TestCommand& command, const Case& subject,
                       const BackendOptions& options) {
  const ScratchFolder folder;
  if (command.takesPithForm) {
    writeFile(folder.file(command.fileName()), printCase(subject));
  } else {
    const ReproOptions script{.exactStandIns = subject.inputBytes() <= kMostStandInBytes,
                              .trust = options.trust};
    for (const ScriptFile& file : writeRepro(subject, script))
      writeFile(folder.file(file.path), file.bytes);
  }
  return runTestCommand(command, folder.file(command.fileName()), options);
}

}  // namespace pith::minifier
