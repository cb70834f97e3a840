// `runs` and `show`: what the database holds.
#include <fmt/core.h>

#include "cli/records/rows.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/result/report.h"
#include "minifier/sweep/report/report.h"

namespace pith::cli {
namespace {

struct ShowOptions : RecordOptions {
  std::optional<int64_t> limit;
  std::string id;
  std::string name;
};

const StoredCase& smallestOf(const StoredResult& result) {
  return result.steps.empty() ? result.content : result.steps.back().content;
}

JsonOutput jobJson(const StoredRun& run) {
  JsonOutput results = JsonOutput::array();
  for (const StoredResult& result : run.results) {
    JsonOutput steps = JsonOutput::array();
    for (const StoredStep& step : result.steps) {
      steps.push_back({{"pass", step.pass},
                       {"nodes", step.content.nodes},
                       {"input_bytes", step.content.inputBytes},
                       {"tests", step.tests},
                       {"seconds", step.seconds}});
    }
    results.push_back({{"name", result.name},
                       {"backend", result.backend},
                       {"planted", textOrNull(result.fault)},
                       {"status", result.status},
                       {"kind", textOrNull(result.kind)},
                       {"signature", textOrNull(result.signature)},
                       {"message", result.summary},
                       {"nodes", result.content.nodes},
                       {"steps", steps}});
  }
  return {{"id", run.id},           {"command", run.command}, {"name", run.name},
          {"started", run.started}, {"seconds", run.seconds}, {"results", results}};
}

std::string headline(const StoredRun& run) {
  const std::string outcomes = join(run.results, "; ", [](const StoredResult& result) {
    const std::string shrunk =
        result.steps.empty() ? "" : fmt::format(" -> {}", smallestOf(result).nodes);
    return fmt::format("{} on {}{}, calls: {}{}", result.status, result.backend,
                       plantedMark(result.fault), result.content.nodes, shrunk);
  });
  return fmt::format("{:>4}  {}  {:<6}  {}  {}", run.id, run.started, run.command, run.name,
                     outcomes);
}

int listRuns(const ShowOptions& options) {
  JsonOutput runs = JsonOutput::array();
  // Looking should not leave an empty database behind.
  if (pathExists(options.database.chosen())) {
    Store store(options.database.chosen());
    for (const int64_t id : store.runIds(options.limit.value_or(-1))) {
      if (const auto info = findRunInfo(store.database(), id); info && info->hasRows()) {
        const StatusCounts counts = countsOf(store.database(), id);
        runs.push_back(runJson(*info, counts));
        if (!options.json)
          say(fmt::format("{:>4}  {}  {:<6}  {}  {}{}", id, info->started, info->command,
                          info->name, countsText(counts),
                          info->gapText().empty() ? "" : "; " + info->gapText()));
        continue;
      }
      const StoredRun run = store.findRun(id).value_or(StoredRun());
      runs.push_back(jobJson(run));
      if (!options.json) say(headline(run));
    }
  }
  if (runs.empty()) note("nothing is on record in " + options.database.chosen());
  if (options.json) printJson({{"runs", runs}});
  return kDone;
}

void printResult(Store& store, const StoredResult& result) {
  constexpr int64_t kMostCallsShown = 50;
  if (!result.summary.empty()) say("\n" + result.summary);
  if (!result.signature.empty()) say("signature: " + result.signature);
  if (!trim(result.detail).empty()) say(fmt::format("\n{}", trim(result.detail)));
  if (const auto diagnosis = store.diagnosisOf(result.id)) say("\n" + diagnosis->cause);
  if (!result.steps.empty()) say("\n   calls      inputs   tests  seconds  pass");
  for (const StoredStep& step : result.steps) {
    say(fmt::format("{:>8} {:>11} {:>7} {:>8.1f}  {}", step.content.nodes,
                    byteText(step.content.inputBytes), step.tests, step.seconds, step.pass));
  }
  if (smallestOf(result).nodes > kMostCallsShown) return;
  if (const std::optional<Case> smallest = store.loadCase(smallestOf(result).id))
    say(fmt::format("\n{}", trim(minifier::graphListing(smallest->graph()))));
}

int showRow(Database& database, const RunInfo& run, const ShowOptions& options) {
  const std::vector<SweepRow> rows =
      rowsOf(database, run.id, {.name = options.name, .withLogs = true});
  if (rows.empty())
    throw InputError(fmt::format("run {} has no case {}", run.id, pythonString(options.name)))
        .withHint(fmt::format("pith show {} lists them", run.id));
  const SweepRow& row = rows[0];
  if (options.json) {
    JsonOutput json = rowJson(row);
    json.update({{"command", row.command}, {"log", row.log}});
    printJson(json);
    return kDone;
  }
  say(fmt::format("{}: {}{}{}{}", row.name, minifier::statusText(row), plantedMark(row.fault),
                  row.summary.empty() ? "" : ": ", row.summary));
  for (const auto& [label, value] : {std::pair{"signature", row.signature},
                                     {"bucket", row.bucket},
                                     {"repro", row.repro},
                                     {"command", row.command},
                                     {"samples", join(row.runSamples, ", ", secondsText)}})
    if (!value.empty()) say(fmt::format("  {}: {}", label, value));
  if (!trim(row.log).empty()) say(fmt::format("\n{}", trim(row.log)));
  return kDone;
}

int showRun(const ShowOptions& options) {
  Store store = options.open();
  const RunInfo info = runNamed(store.database(), options.id);
  if (!options.name.empty()) return showRow(store.database(), info, options);
  if (info.hasRows()) {
    const minifier::RunReport report = minifier::reportOn(store.database(), info, false);
    options.json ? printJson(rowsJson(store.database(), info.id, report.rows))
                 : say(trim(minifier::terminalReport(report)));
    return kDone;
  }
  const StoredRun run = store.findRun(info.id).value_or(StoredRun());
  if (options.json) {
    printJson(jobJson(run));
    return kDone;
  }
  say(trim(headline(run)));
  for (const StoredResult& result : run.results) printResult(store, result);
  return kDone;
}

}  // namespace

CommandDef runsCommand() {
  return {"runs", "What is on record?", [](Arguments& arguments) {
            const auto options = std::make_shared<ShowOptions>();
            options->declare(arguments);
            arguments.option("--limit", options->limit, "Only the newest N");
            arguments.example("pith runs");
            return [options] { return listRuns(*options); };
          }};
}

CommandDef showCommand() {
  return {"show", "What happened in one run?", [](Arguments& arguments) {
            const auto options = std::make_shared<ShowOptions>();
            options->declare(arguments);
            arguments.positional("ID", options->id, "From pith runs, or a name");
            arguments.optionalPositional("CASE", options->name,
                                         "Show this case of a sweep, with its log");
            arguments.example("pith show nightly");
            arguments.example("pith show nightly resnet50");
            return [options] { return showRun(*options); };
          }};
}

}  // namespace pith::cli
