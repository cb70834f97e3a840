// `runs` and `show`: what the database holds.
#include <fmt/core.h>

#include "cli/case_options.h"
#include "cli/output.h"
#include "core/store/store.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/reduce/report.h"

namespace pith {
namespace {

struct RecordOptions {
  DatabaseOption database;
  bool json = false;
  std::optional<int64_t> limit;
  std::string id;
};

const StoredCase& smallestOf(const StoredResult& result) {
  return result.steps.empty() ? result.content : result.steps.back().content;
}

JsonOutput runJson(const StoredRun& run) {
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
    const auto orNull = [](const std::string& text) {
      return text.empty() ? JsonOutput() : JsonOutput(text);
    };
    results.push_back({{"name", result.name},
                       {"backend", result.backend},
                       {"planted", orNull(result.fault)},
                       {"status", result.status},
                       {"kind", orNull(result.kind)},
                       {"signature", orNull(result.signature)},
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

int listRuns(const RecordOptions& options) {
  JsonOutput runs = JsonOutput::array();
  // Looking should not leave an empty database behind.
  if (pathExists(options.database.chosen())) {
    Store store(options.database.chosen());
    for (const int64_t id : store.runIds(options.limit.value_or(-1))) {
      const StoredRun run = *store.findRun(id);
      runs.push_back(runJson(run));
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
    say(fmt::format("\n{}", trim(graphListing(smallest->graph()))));
}

int showRun(const RecordOptions& options) {
  const std::string path = options.database.chosen();
  const std::optional<int64_t> id = parseInteger(options.id);
  std::optional<Store> store;
  if (id && pathExists(path)) store.emplace(path);
  const std::optional<StoredRun> run = store ? store->findRun(*id) : std::nullopt;
  if (!run)
    throw InputError({path}, "there is no run " + options.id).withHint("pith runs lists them");
  if (options.json) {
    printJson(runJson(*run));
    return kDone;
  }
  say(trim(headline(*run)));
  for (const StoredResult& result : run->results) printResult(*store, result);
  return kDone;
}

std::shared_ptr<RecordOptions> declareRecordOptions(Arguments& arguments) {
  auto options = std::make_shared<RecordOptions>();
  options->database.declare(arguments);
  arguments.flag("--json", options->json, "Print one JSON object");
  return options;
}

}  // namespace

CommandDef runsCommand() {
  return {"runs", "What is on record?", [](Arguments& arguments) {
            const auto options = declareRecordOptions(arguments);
            arguments.option("--limit", options->limit, "Only the newest N");
            return [options] { return listRuns(*options); };
          }};
}

CommandDef showCommand() {
  return {"show", "What happened in one run?", [](Arguments& arguments) {
            const auto options = declareRecordOptions(arguments);
            arguments.positional("ID", options->id, "From pith runs");
            return [options] { return showRun(*options); };
          }};
}

}  // namespace pith
