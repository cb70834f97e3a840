#include "cli/cases/shrink_options.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/ir/editor.h"
#include "core/stand_ins/stand_ins.h"
#include "core/store/store.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/hash.h"
#include "core/support/parallel.h"
#include "core/support/text.h"

namespace pith::cli {
namespace {

// Most tests that run further ahead than this are thrown away.
constexpr int kMostLanesByDefault = 4;

std::set<std::string> passesNamed(const std::string& list, std::string_view flag) {
  const std::vector<std::string> known = minifier::passNames();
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

}  // namespace

void ShrinkOptions::declareEffort(Arguments& arguments) {
  arguments.option("--time-limit", timeLimit, "S",
                   "Stop searching after this long, and confirm the best case");
  arguments.option("-j,--jobs", jobs, "Tests to run at once, which never changes the result");
}

void ShrinkOptions::declare(Arguments& arguments) {
  subject.declare(arguments);
  test.declareJudging(arguments);
  test.declareGpus(arguments);
  database.declare(arguments);
  arguments.option("-o,--output", folder, "DIR", "The result folder; by default a new pith-result");
  declareEffort(arguments);
  arguments.option("--repeat", repeats,
                   "Run the case up to this often before saying that it passes");
  arguments.option(
      "--test", command, "CMD",
      "A shell command that is given a candidate's path, and exits 0 while it still fails");
  arguments.choice("--test-form", commandForm, {"script", "pith"},
                   "What that command is given; by default the kind of file that came in");
  arguments.option("--match", pattern, "REGEX",
                   "Keep any failure whose message matches, instead of the signature");
  arguments.option("--check-str", text, "TEXT", "The same, for plain text");
  arguments.option("--passes", passes, "A,B",
                   "Run only these: " + join(minifier::passNames(), ", "));
  arguments.option("--skip", skipped, "A,B", "Run all passes but these");
  arguments.option("--save-dir", subject.reading.dataFolder, "DIR", "PyTorch's name for --data");
  arguments.flag("--no-save-dir", ignoresSavedData, "Use stand-ins for the inputs' saved data");
  arguments.choice("--tracing-mode", tracingMode, {"real", "fake", "symbolic"},
                   "How PyTorch traces an after-AOT case");
  arguments.flag(
      "--accuracy,--strict-accuracy,--isolate,--no-isolate,--skip-sanity,--offload-to-disk,"
      "--skip-saving-eager-intermediates",
      isHabitGiven,
      "Accepted for PyTorch's sake: results are compared and tests are isolated anyway");
  arguments.option("--max-granularity", granularity, "Accepted for PyTorch's sake, and not used");
}

Case ShrinkOptions::load() {
  const FoundGraph found = subject.loadGraph(true);
  if (commandForm.empty()) commandForm = found.format == "pith" ? "pith" : "script";
  Case start = found.content;
  Context context = start.context();
  if (!tracingMode.empty()) context.tracingMode = tracingMode;
  if (ignoresSavedData) {
    std::set<const StorageSpec*> saved;
    for (const Node* source : start.graph().sources())
      if (source->kind == NodeKind::Input) saved.insert(source->input->storage.get());
    start = fitStandIns(mapStorages(start,
                                    [&](const StorageSpec& storage) {
                                      return saved.contains(&storage)
                                                 ? StorageSpec{storage.bytes, storage.dtype,
                                                               storage.device}
                                                 : storage;
                                    }),
                        subject.seed.value_or(0));
  }
  return start.with(context);
}

minifier::OracleOptions ShrinkOptions::forOracle() const {
  minifier::OracleOptions options = test.forOracle(subject);
  if (!command.empty()) options.command = {command, commandForm == "pith"};
  return options;
}

minifier::SearchOptions ShrinkOptions::forSearch() const {
  if (!pattern.empty() && !text.empty()) throw InputError("give either --match or --check-str");
  minifier::SearchOptions options{.seed = static_cast<uint64_t>(subject.seed.value_or(0)),
                                  .skipped = passesNamed(skipped, "--skip")};
  if (!pattern.empty()) options.filter = minifier::matching(pattern);
  if (!text.empty()) options.filter = minifier::mentioning(text);
  const std::set<std::string> chosen = passesNamed(passes, "--passes");
  for (const std::string& name : minifier::passNames())
    if (!chosen.empty() && !chosen.contains(name)) options.skipped.insert(name);
  return options;
}

int ShrinkOptions::lanes(const Case& start) const {
  if (test.slowerThan) return 1;
  if (jobs.value_or(0) > 0 || !test.gpus.empty()) return laneCount(jobs, forOracle().backends.gpus);
  const std::string& backend = start.context().backend;
  const bool isOnCpu =
      backend != "cuda" && std::ranges::all_of(start.storages(), [](const auto& storage) {
        return storage->device == "cpu";
      });
  // A command may write to files of fixed names, and two large tests may not fit in memory.
  if (!command.empty() || !isOnCpu || start.inputBytes() > minifier::kLargeInputs) return 1;
  return std::min(coreCount(), kMostLanesByDefault);
}

std::string ShrinkOptions::resumeKey(const Case& start, const std::string& versions) const {
  const minifier::OracleOptions options = forOracle();
  // A script or a module may have been edited since.
  std::string files = command.empty() ? "" : absolutePath(".");
  std::vector<std::string> words = options.backends.imports;
  for (const std::string_view word : split(command, ' ')) words.emplace_back(word);
  for (const std::string& word : words)
    if ((contains(word, ".") || contains(word, "/")) && isRegularFile(word))
      files += contentHash(readFile(word));
  return fmt::format(
      "{} | {} | {} {} | {} {} {} {} {} {} | {} {} | {} {} | {} {}", caseHash(start) + files,
      versions, options.backends.python, join(options.backends.imports, ","), test.against,
      test.rule, test.rtol.value_or(-1), test.atol.value_or(-1), test.skipsAccuracy,
      fmt::format("{} {}", test.failsOn, options.slowerThan), options.backends.limits.seconds,
      test.memory, command, commandForm, pattern, text);
}

}  // namespace pith::cli
