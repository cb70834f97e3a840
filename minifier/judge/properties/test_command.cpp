#include <fmt/core.h>

#include <algorithm>

#include "core/formats/pith/text.h"
#include "core/ops/schema/schema.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/judge/properties/table.h"
#include "minifier/toolchains/builtin/toolchain.h"
#include "minifier/toolchains/endings.h"
#include "minifier/toolchains/torch/script/writers.h"
#include "minifier/toolchains/torch/toolchain.h"

namespace pith::minifier {
namespace {

constexpr const char* kCommandKind = "command";
// Beyond this, writing out stand-in data would cost more than the test.
constexpr int64_t kMostStandInBytes = int64_t{64} << 20;

bool namesItsArgument(std::string_view text) {
  return std::ranges::any_of(std::array{"$1", "${1", "$@", "$*"},
                             [&](const char* mark) { return contains(text, mark); });
}

std::string fileNameFor(const TestCommand& command) {
  return command.takesPithForm ? "case.pith" : "repro.py";
}

Verdict runTestCommand(const TestCommand& command, const std::string& path,
                       const RunnerOptions& options) {
  const std::string script =
      namesItsArgument(command.text) ? command.text : fmt::format("{} \"$1\"", trim(command.text));
  Command shell{"/bin/sh", {"-c", script, "sh", path}};
  if (!options.gpus.empty()) shell.environment[kVisibleGpus] = options.gpus[0];
  const Limits& limits = options.limits;
  const Exit exit = runChild(shell, limits);
  if (exit.succeeded()) {
    return Verdict::fail({.kind = kCommandKind, .type = "the test command exits 0"},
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
                       const RunnerOptions& options) {
  const ScratchFolder folder;
  if (command.takesPithForm) {
    writeFile(folder.file(fileNameFor(command)), printCase(subject));
  } else {
    if (needsTorchCompile(subject))
      throw Unsupported("a script holds neither several calls nor options of torch.compile")
          .withHint("use --test-form pith");
    const ReproOptions script{.exactStandIns = subject.inputBytes() <= kMostStandInBytes,
                              .trust = options.trust};
    for (const ScriptFile& file : writeRepro(subject, script))
      writeFile(folder.file(file.path), file.bytes);
  }
  return runTestCommand(command, folder.file(fileNameFor(command)), options);
}

// The user's command says that the case still fails.
class ByCommand final : public Property {
 public:
  PropertyTraits traits() const override {
    // A command may write to files of fixed names.
    return {.kind = kCommandKind, .title = "A failure", .runsBackend = false, .runsAlone = true};
  }

  bool isSought(const JudgeOptions& options) const override { return options.command.has_value(); }

  // A command's user need not have PyTorch.
  std::string referenceFor(const Case& subject) const override {
    return (unknownTargets(subject.graph()).empty() ? builtinToolchain() : torchToolchain())
        .reference();
  }

  Verdict judge(Trial& trial) const override {
    const std::optional<bool> needsReference = trial.shortcuts().needsReference;
    Verdict verdict =
        runTestCommand(*trial.options().command, trial.subject(), trial.runnerOptions());
    verdict.call = trial.subject().timesCalled() - 1;
    if (!verdict.failed() || needsReference == false) return verdict;
    const Verdict ifValid = verdictOf([&] { return trial.ifValid(verdict); });
    trial.facts.referenceRan = ifValid.failed();
    // A command may well be after a case that no reference runs. But if the first case is valid,
    // the smaller ones have to be too.
    return needsReference.has_value() ? ifValid : verdict;
  }

  Shortcuts shortcutsTo(const Verdict& failure, const JudgeOptions& /*options*/) const override {
    return {.needsReference = failure.run.referenceRan};
  }

  ScriptCheck scriptCheck(const Case& /*subject*/, const Verdict& /*failure*/,
                          const JudgeOptions& /*options*/) const override {
    return {.canShowFailure = false};
  }

  std::string fileToConfirm(const JudgeOptions& options) const override {
    return fileNameFor(*options.command);
  }

  Verdict judgeFile(const std::string& path, const JudgeOptions& options) const override {
    return runTestCommand(*options.command, path, options.running);
  }
};

}  // namespace

const Property& testCommandProperty() { return instanceOf<ByCommand>(); }

}  // namespace pith::minifier
