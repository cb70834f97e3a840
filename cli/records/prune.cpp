#include "core/store/prune.h"

#include <fmt/core.h>

#include "cli/records/rows.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::cli {
namespace {

struct PruneOptions : RecordOptions {
  PruneRule rule;
  std::vector<std::string> runs;
  bool isDryRun = false;
};

int pruneStore(const PruneOptions& options) {
  Store store = options.open();
  std::vector<int64_t> runs = runsToPrune(store.database(), options.rule);
  for (const std::string& name : options.runs)
    if (const int64_t id = runNamed(store.database(), name).id; std::ranges::count(runs, id) == 0)
      runs.push_back(id);
  const int64_t freed = options.isDryRun ? 0 : prune(store, runs);
  if (options.json) {
    printJson({{"runs", runs}, {"freed_bytes", freed}});
  } else if (options.isDryRun) {
    say(fmt::format("would delete {}: {}", counted(std::ssize(runs), "run"), listText(runs)));
  } else {
    say(fmt::format("deleted {}, and freed {}", counted(std::ssize(runs), "run"), byteText(freed)));
  }
  if (options.runs.empty() && !options.rule.keep && !options.rule.olderThanDays)
    note("--keep, --older-than and --run choose runs to delete");
  return kDone;
}

}  // namespace

CommandDef pruneCommand() {
  return {"prune", "Delete old runs, and free their space", [](Arguments& arguments) {
            const auto options = std::make_shared<PruneOptions>();
            arguments.option("--keep", options->rule.keep, "Keep the newest N runs of each name");
            arguments.option("--older-than", options->rule.olderThanDays, "DAYS",
                             "Delete only runs of this age");
            arguments.repeated("--run", options->runs, "RUN", "Delete this one");
            arguments.flag("-n,--dry-run", options->isDryRun, "Only say which would go");
            options->declare(arguments);
            arguments.example("pith prune --keep 30 --dry-run");
            return [options] { return pruneStore(*options); };
          }};
}

}  // namespace pith::cli
