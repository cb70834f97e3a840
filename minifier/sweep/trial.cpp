#include "minifier/sweep/trial.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/stopwatch.h"
#include "core/support/text.h"
#include "minifier/judge/check_line.h"
#include "minifier/sweep/judging.h"
#include "minifier/sweep/machine.h"
#include "minifier/sweep/suite/graphs.h"

namespace pith::minifier {
namespace {

constexpr int kTriesOfABrokenTest = 3;
constexpr size_t kMostWorkers = 4;
constexpr double kSecondsOfASample = 0.15;

TaskResult runCommand(const Task& task, const std::string& gpu) {
  // The shell only joins the two streams, in their order; the words reach the program as they are.
  Command command{"/bin/sh",
                  {"-c", "exec \"$@\" 2>&1", "sh", task.command.program},
                  {{kLockHeldVariable, "1"}},
                  task.command.folder};
  if (!gpu.empty()) command.environment[kVisibleGpus] = gpu;
  command.args.insert(command.args.end(), task.command.args.begin(), task.command.args.end());
  for (const std::string& variable : task.subject.variables)
    command.environment[variable.substr(0, variable.find('='))] =
        variable.substr(variable.find('=') + 1);
  const Limits limits = task.test.forJudge(task.subject).running.limits;
  const Exit exit = runChild(command, limits);
  return {.row = rowOfCommand(exit, limits), .signal = exit.signal};
}

std::string lineOf(const Task& task, const std::vector<std::string>& arguments) {
  if (task.subject.graph == kUnreadGraphs) return "pith info " + shellWord(task.subject.file);
  if (!task.isCommand()) return checkLine(arguments);
  std::vector<std::string> words = task.subject.variables;
  if (!words.empty()) words.insert(words.begin(), "env");
  words.push_back(task.command.program);
  words.insert(words.end(), task.command.args.begin(), task.command.args.end());
  return fmt::format("cd {} && {}", shellWord(task.command.folder), join(words, " ", shellWord));
}

// A dangling link, an unreadable folder and a pipe have rows too, and a pipe would block a read.
void requireReadableFile(const std::string& path) {
  if (access(path.c_str(), R_OK) != 0)
    throw InputError({path}, fmt::format("cannot open it: {}", std::strerror(errno)));
  if (!isRegularFile(path))
    throw InputError({path}, isFolder(path) ? "cannot list the folder" : "it is no regular file");
}

// Nothing if the case is fit to be tested.
std::optional<SweepRow> load(const Task& task, Case& subject) try {
  if (!task.skipReason.empty())
    return SweepRow{.status = RowStatus::Skip, .summary = task.skipReason};
  if (task.isCommand()) return std::nullopt;
  requireReadableFile(task.subject.file);
  if (task.subject.graph == kUnreadGraphs)
    throw InputError(unreadGraphOf(readDocument(task.subject.file, task.subject.reading)));
  subject = caseOf(task);
  if (task.subject.shapes == "dynamic" && subject.symbols().empty() &&
      !toolchainOf(subject).makesSizesSymbolic())
    return SweepRow{.status = RowStatus::Skip, .summary = "the case has no symbolic size"};
  return std::nullopt;
} catch (const InputError& error) {
  const std::string place = error.location().text();
  return SweepRow{.status = RowStatus::LoadFail,
                  .kind = "load",
                  .signature = "cannot be read: " + maskMessage(error.what()),
                  .summary = error.what(),
                  .log = fmt::format("{}{}{}\n{}", place, place.empty() ? "" : ": ", error.what(),
                                     error.hint())};
} catch (const Unsupported& error) {
  return SweepRow{.status = RowStatus::Unsupported, .summary = error.what()};
} catch (const InvalidCase& error) {
  return SweepRow{.status = RowStatus::Invalid, .summary = error.what()};
}

}  // namespace

Case caseOf(const Task& task) {
  return task.subject.read(true, [](std::string_view) {}).content;
}

Judge& Trials::judgeFor(const Task& task) {
  const std::string key = encodeTasks({{.test = task.test}});
  auto found = std::ranges::find(judges_, key, [](const auto& entry) { return entry.first; });
  if (found != judges_.end()) {
    std::rotate(found, found + 1, judges_.end());
  } else {
    if (judges_.size() == kMostWorkers) judges_.erase(judges_.begin());
    JudgeOptions options = task.test.forJudge(task.subject);
    options.findsAllSymptoms = true;
    if (!gpu_.empty()) options.running.gpus = {gpu_};
    judges_.emplace_back(key, std::make_unique<Judge>(options));
  }
  return *judges_.back().second;
}

TaskResult Trials::testOnce(const Task& task, const Case& subject) {
  if (task.isCommand()) return runCommand(task, gpu_);
  Judge& judge = judgeFor(task);
  try {
    const Verdict verdict = judge.test(subject);
    TaskResult result{rowOf(verdict), judge.versions(subject), "", verdict.wrongTensor};
    result.row.comparesNothing = !soughtProperty(judge.options()).traits().comparesResults;
    if (verdict.run.compileSeconds > 0) result.row.compileSeconds = verdict.run.compileSeconds;
    return result;
  } catch (const InvalidCase& error) {
    return {{.status = RowStatus::Invalid, .summary = error.what()}};
  } catch (const MissingBackend& error) {
    return {rowOf(Verdict::untested(Status::HarnessFault, error.what(), error.hint()))};
  } catch (const Unsupported& error) {
    return {rowOf(Verdict::untested(Status::Unsupported, error.what(), error.hint()))};
  }
}

TaskResult Trials::testUntilUnbroken(const Task& task, const Case& subject) {
  TaskResult result;
  int kills = 0;
  for (int tries = 0; tries < kTriesOfABrokenTest && result.row.status == RowStatus::Incomplete;
       ++tries) {
    result = testOnce(task, subject);
    kills += result.signal == SIGKILL ? 1 : 0;
  }
  if (kills == kTriesOfABrokenTest) {
    Verdict verdict = Verdict::fail(signalSignature("SIGKILL", ""),
                                    "killed by SIGKILL each time, as when memory runs out");
    verdict.detail = result.row.log;
    result.row = rowOf(verdict);
  }
  return result;
}

TaskResult Trials::test(const Task& task) {
  const Stopwatch watch;
  Case subject;
  const std::optional<SweepRow> untested = load(task, subject);
  TaskResult result = untested ? TaskResult{*untested} : testUntilUnbroken(task, subject);
  SweepRow& row = result.row;
  if (!untested) {
    row.attempts = 1;
    row.failures = isFailure(row.status) ? 1 : 0;
    row.fault = subject.context().fault;
    row.nodes = subject.graph().callCount();
  }
  for (int64_t retry = 0; retry < task.retries && row.failures > 0; ++retry) {
    const RowStatus again = testUntilUnbroken(task, subject).row.status;
    row.attempts += again == RowStatus::Pass || isFailure(again) ? 1 : 0;
    row.failures += isFailure(again) ? 1 : 0;
  }
  if (row.failures > 0 && row.failures < row.attempts) row.status = RowStatus::Flaky;
  row.name = task.name;
  row.backend =
      subject.context().backend.empty() ? task.subject.backend : subject.context().backend;
  if (!task.isCommand() && task.subject.graph != kUnreadGraphs)
    row.arguments = checkArguments(task.subject, task.test, subject.context(), subject.context());
  row.command = lineOf(task, row.arguments);
  row.seconds = watch.seconds();
  result.machine = machineText();
  return result;
}

void Trials::time(const Task& task, SweepRow& row) {
  const Stopwatch watch;
  SweepRow sample;
  if (task.isCommand()) {
    sample = runCommand(task, gpu_).row;
    if (sample.status == RowStatus::Pass) row.runSamples.push_back(watch.seconds());
  } else {
    sample = rowOf(verdictOf([&] {
      const Case subject = caseOf(task);
      Judge& judge = judgeFor(task);
      const Job job{.benchSeconds = kSecondsOfASample};
      const Outcome outcome = judge.runBackend(subject, job);
      if (!outcome.verdict.passed()) return outcome.verdict;
      const Timing& timing = outcome.timing;
      // Other work only ever adds time, so the fastest run varies far less than the median.
      row.runSamples.push_back(timing.fastestSeconds);
      row.peakBytes = std::max(row.peakBytes.value_or(0), timing.peakBytes);
      // Later samples may find PyTorch's kernels in its cache.
      if (row.runSamples.size() > 1) return Verdict();
      row.compileSeconds = timing.compileSeconds;
      if (runsInPython(row.backend))
        if (const double eager = judge.runReference(subject, job).timing.runSeconds; eager > 0)
          row.metrics["speedup"] = fmt::format("{:.4g}", eager / timing.runSeconds);
      return Verdict();
    }));
  }
  row.seconds += watch.seconds();
  if (sample.status == RowStatus::Pass) {
    ++row.attempts;
    if (row.failures > 0) row.status = RowStatus::Flaky;
  }
  if (!isFailure(sample.status)) return;
  row.status = row.runSamples.empty() ? sample.status : RowStatus::Flaky;
  ++row.attempts;
  ++row.failures;
  row.kind = sample.kind;
  row.signature = sample.signature;
  row.cause = sample.cause;
  row.summary = sample.summary;
  row.log = sample.log;
}

}  // namespace pith::minifier
