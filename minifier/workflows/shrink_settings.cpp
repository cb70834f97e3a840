#include "minifier/workflows/shrink_settings.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/ir/calls.h"
#include "core/ir/editor.h"
#include "core/stand_ins/stand_ins.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/hash.h"
#include "core/support/parallel.h"
#include "core/support/text.h"
#include "minifier/judge/check_line.h"

namespace pith::minifier {
namespace {

// Most tests that run further ahead than this are thrown away.
constexpr int kMostWorkersByDefault = 4;

std::set<std::string> passesNamed(const std::string& list, std::string_view flag) {
  const std::vector<std::string> known = passNames();
  std::set<std::string> names;
  for (const std::string_view word : split(list, ',')) {
    if (trim(word).empty()) continue;
    if (std::ranges::count(known, trim(word)) == 0)
      throw InputError(fmt::format("{} got {}, which is no pass", flag, pythonString(trim(word))))
          .withHint("the passes are " + join(known, ", "));
    names.emplace(trim(word));
  }
  return names;
}

SearchOptions searchOptionsOf(const ShrinkSettings& settings, uint64_t seed) {
  if (!settings.pattern.empty() && !settings.text.empty())
    throw InputError("give either --match or --check-str");
  SearchOptions options{.seed = seed, .skipped = passesNamed(settings.skipped, "--skip")};
  if (!settings.pattern.empty()) options.filter = matching(settings.pattern);
  if (!settings.text.empty()) options.filter = mentioning(settings.text);
  const std::set<std::string> chosen = passesNamed(settings.passes, "--passes");
  for (const std::string& name : passNames())
    if (!chosen.empty() && !chosen.contains(name)) options.skipped.insert(name);
  return options;
}

Case withStandInInputs(const Case& subject, uint64_t seed) {
  std::set<const StorageSpec*> saved;
  for (const Case& call : splitCalls(subject))
    for (const Node* source : call.graph().sources())
      if (source->kind == NodeKind::Input) saved.insert(source->input->storage.get());
  const auto withoutData = [&](const StorageSpec& storage) {
    return saved.contains(&storage) ? StorageSpec{storage.bytes, storage.dtype, storage.device}
                                    : storage;
  };
  return fitStandIns(mapStorages(subject, withoutData), seed);
}

int workersFor(const Case& start, const JudgeOptions& judge, std::optional<int64_t> jobs) {
  const PropertyTraits sought = soughtProperty(judge).traits();
  if (sought.isTimed) return 1;
  if (jobs.value_or(0) > 0 || !judge.running.gpus.empty())
    return workerCount(jobs, judge.running.gpus);
  if (sought.runsAlone || toolchainOf(start).needsGpu(start.context().backend)) return 1;
  const bool isOnCpu = std::ranges::all_of(
      start.storages(), [](const auto& storage) { return storage->device == "cpu"; });
  // Two large tests may not fit in memory.
  if (!isOnCpu || start.inputBytes() > kLargeInputs) return 1;
  return std::min(coreCount(), kMostWorkersByDefault);
}

std::vector<std::string> codeOf(const ShrinkRequest& request) {
  std::vector<std::string> words = request.test.forJudge(request.subject).running.imports;
  for (const std::string_view word : split(request.settings.command, ' ')) words.emplace_back(word);
  return words;
}

}  // namespace

ShrinkPlan::ShrinkPlan(const ShrinkRequest& request, const Notes& note)
    : search(searchOptionsOf(request.settings, request.subject.seed.value_or(0))) {
  const ShrinkSettings& settings = request.settings;
  const FoundGraph found = request.subject.read(true, note);
  Context context = found.content.context();
  if (!settings.tracingMode.empty()) context.tracingMode = settings.tracingMode;
  start = found.content.with(context);
  if (settings.ignoresSavedData) start = withStandInInputs(start, search.seed);
  judge = request.test.forJudge(request.subject);
  if (!settings.command.empty())
    judge.command = {
        settings.command,
        (settings.commandForm.empty() ? found.format : settings.commandForm) == "pith"};
  workers = workersFor(start, judge, settings.jobs);
}

std::vector<std::string> inputsOf(const ShrinkRequest& request) {
  std::vector<std::string> words = codeOf(request);
  const std::string& file = request.subject.file;
  words.push_back(isFolder(file) ? file + "/case.pith" : file);
  return words;
}

std::string resumeKey(const ShrinkRequest& request, const ShrinkPlan& plan,
                      const std::string& versions) {
  const ShrinkSettings& settings = request.settings;
  // A script or a module may have been edited since.
  std::string files = settings.command.empty() ? "" : absolutePath(".");
  for (const std::string& word : codeOf(request))
    if ((contains(word, ".") || contains(word, "/")) && isRegularFile(word))
      files += contentHash(readFile(word));
  TestRequest test = request.test;
  test.python = plan.judge.running.python;
  test.imports = plan.judge.running.imports;
  return fmt::format("{} | {} | {} | {} {} | {} {}", caseHash(plan.start) + files, versions,
                     checkLine(checkArguments({}, test, {}, {})), settings.command,
                     settings.commandForm, settings.pattern, settings.text);
}

}  // namespace pith::minifier
