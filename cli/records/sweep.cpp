#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "cli/cases/shrink.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/records/rows.h"
#include "cli/records/sweep_options.h"
#include "core/process/interrupt.h"
#include "core/store/store.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/hash.h"
#include "core/support/text.h"
#include "minifier/sweep/local.h"
#include "minifier/sweep/machine.h"
#include "minifier/sweep/suite/graphs.h"
#include "minifier/sweep/tables/csv.h"
#include "minifier/sweep/tables/expected.h"
#include "minifier/sweep/trial.h"

namespace pith::cli {
namespace {

class Sweep {
 public:
  explicit Sweep(const SweepOptions& options)
      : options_(options),
        suite_(minifier::readSuite(options.suite)),
        shard_(options.shardOfAll().first) {
    if (!options.folder.empty() && !options.shrinks)
      throw InputError("-o names the folder for the results of --shrink")
          .withHint("add --shrink; pith report -o writes a run to a file");
    const std::string& file =
        options.expectedFile.empty() ? suite_.expectedFile : options.expectedFile;
    // The suite's own file may be yet to be written.
    std::map<std::string, minifier::Expectation> listed;
    if (pathExists(file) || !options.expectedFile.empty()) listed = minifier::readExpected(file);
    if (!options.durationsFile.empty()) durations_ = minifier::readDurations(options.durationsFile);
    std::vector<minifier::Task> all;
    for (minifier::PlannedTask& planned : options.plan(suite_)) {
      all.push_back(planned.task);
      const std::string name = planned.task.name;
      if (const auto found = listed.find(minifier::plainCell(name)); found != listed.end())
        expected_[name] = found->second;
      if (!planned.expectedStatus.empty()) expected_[name].status = planned.expectedStatus;
      if (planned.isAlsoStatic) alsoStatic_.insert(name);
      tasks_.emplace(name, std::move(planned.task));
    }
    noteWhatIsLeftOut(std::move(listed));
    plan_ = fmt::format("{} {} {}", options.settingsKey(suite_),
                        minifier::keyOfTasks(std::move(all), suite_.folder),
                        options.shardOfAll().second);
    if (options.executor == "slurm") minifier::requireSlurm();
    store_.emplace(options.database.chosen());
  }

  int run() {
    catchInterrupts();
    const std::optional<RunInfo> earlier = options_.resumes ? runToResume() : std::nullopt;
    run_ = earlier ? *earlier : begin();
    if (earlier && !countsOf(ourRows()).contains(RowStatus::Incomplete))
      note(fmt::format("run {}, started {}, is finished already; leave out --resume for a new one",
                       run_.id, run_.started));
    try {
      runIncomplete();
    } catch (const Interrupted&) {
      note(fmt::format("run {} was stopped; the same command with --resume finishes it", run_.id));
      throw;
    }
    updateBucketStates(database(), run_.id);
    if (options_.shrinks) shrinkNewBuckets();
    return printResults();
  }

 private:
  Database& database() { return store_->database(); }
  std::vector<SweepRow> ourRows() { return rowsOf(database(), run_.id, {.shard = shard_}); }
  std::string runName() const { return options_.name.empty() ? suite_.name : options_.name; }

  void noteWhatIsLeftOut(std::map<std::string, minifier::Expectation> listed) const {
    constexpr size_t kLongestList = 200;
    if (!suite_.hidden.empty())
      note("hidden, so left out unless a suite names them: " +
           shortened(join(suite_.hidden, ", "), kLongestList));
    for (const auto& [name, task] : tasks_) listed.erase(minifier::plainCell(name));
    for (const auto& [name, task] : tasks_)
      if (const std::string file = minifier::withoutGraphNumber(name); listed.erase(file) != 0)
        note(
            fmt::format("{} has a row for each graph, such as {}, so its expected result is unused",
                        file, name));
    if (!listed.empty() && options_.wanted.empty() && options_.excluded.empty())
      note("expected, but not in the suite: " +
           shortened(join(listed, ", ", [](const auto& entry) { return entry.first; }),
                     kLongestList));
  }

  std::vector<double> secondsOf(const std::vector<std::string>& names) {
    return minifier::expectedSeconds(durations_ ? *durations_ : recordedSeconds(database(), names),
                                     names);
  }

  std::optional<RunInfo> runToResume() {
    std::optional<RunInfo> other;
    for (const RunInfo& run : runsFrom(database(), resolvedPath(options_.suite), "")) {
      if (!options_.name.empty() && run.name != options_.name) continue;
      if (run.plan == plan_) {
        if (partOf(database(), run.id, shard_).empty()) break;
        return run;
      }
      if (!other && countsOf(database(), run.id).contains(RowStatus::Incomplete)) other = run;
    }
    if (other) {
      throw InputError(
          fmt::format("run {} is unfinished, but it was started with other flags or cases",
                      other->id))
          .withHint("repeat those flags, or leave out --resume to start a new run");
    }
    note("there is no run to resume, so this is a new one");
    return std::nullopt;
  }

  RunInfo begin() {
    const std::string source = resolvedPath(options_.suite);
    RunInfo info{"sweep", runName(), source, plan_};
    info.commit = options_.commit.empty()
                      ? minifier::commitAt(isFolder(source) ? source : parentFolder(source))
                      : options_.commit;
    std::vector<std::string> names;
    for (const auto& [name, task] : tasks_) names.push_back(name);
    std::vector<int64_t> shards(names.size());
    database().inTransaction([&] {
      if (const int64_t count = options_.shardOfAll().second; count > 0) {
        shards = minifier::splitIntoShards(secondsOf(names), count);
        info.split =
            fmt::format("{} {} {}", count, contentHash(plan_), contentHash(listText(shards)));
      }
      info.id = openRun(database(), info, shard_);
      for (size_t i = 0; i < names.size(); ++i) {
        SweepRow row{.name = names[i],
                     .summary = "it has not run",
                     .fault = tasks_.at(names[i]).subject.fault};
        if (shards[i] == shard_) saveRow(database(), info.id, row, shard_);
      }
    });
    return info;
  }

  void runIncomplete() {
    std::vector<std::string> names;
    for (const SweepRow& row : ourRows()) {
      if (row.status != RowStatus::Incomplete || !tasks_.contains(row.name)) continue;
      names.push_back(row.name);
      rowIds_[row.name] = row.id;
    }
    const std::vector<double> seconds = secondsOf(names);
    std::map<std::string, double> weights;
    std::vector<minifier::Task> todo;
    for (size_t i = 0; i < names.size(); ++i) {
      weights[names[i]] = seconds[i];
      todo.push_back(tasks_.at(names[i]));
    }
    // A long case that started last would leave the other workers idle.
    std::ranges::stable_sort(todo, std::greater(),
                             [&](const minifier::Task& task) { return weights.at(task.name); });

    SweepProgress progress(std::ssize(todo), std::reduce(seconds.begin(), seconds.end()));
    const minifier::ResultSink sink = [&](const minifier::Task& task, minifier::TaskResult result) {
      record(task, result);
      progress.afterRow(result.row, weights.at(task.name));
    };
    const auto onTick = [&] { progress.draw(); };
    if (options_.executor == "slurm") {
      minifier::runOnSlurm(todo, options_.forSlurm(partOf(database(), run_.id, shard_)), sink,
                           onTick);
    } else {
      const std::vector<std::string> gpus =
          minifier::TestRequest{.gpus = options_.gpus}.forJudge({}).running.gpus;
      minifier::runLocally(todo, {minifier::workerCount(options_.jobs, gpus), gpus}, sink, onTick);
    }
    if (!todo.empty() || run_.seconds == 0)
      store_->finishRun(run_.id,
                        findRunInfo(database(), run_.id).value_or(run_).seconds + watch_.seconds());
  }

  // Nothing if its file has changed for the worse since it ran.
  static std::optional<Case> caseToKeep(const minifier::Task& task, const SweepRow& row) try {
    if (task.isCommand() || row.failures == 0) return std::nullopt;
    return minifier::caseOf(task);
  } catch (const UserError&) {
    return std::nullopt;
  }

  void record(const minifier::Task& task, minifier::TaskResult& result) {
    SweepRow& row = result.row;
    row.id = rowIds_.at(task.name);
    // A case with no symbolic size is skipped only where a static row tests it.
    if (row.status == RowStatus::Skip && task.skipReason.empty() && !alsoStatic_.contains(row.name))
      row.status = RowStatus::Unsupported;
    if (const auto found = expected_.find(row.name); found != expected_.end())
      found->second.judge(row, isFailure(row.status) ? historyOf(database(), run_.id, row)
                                                     : std::vector<SweepRow>());
    const std::optional<Case> subject = caseToKeep(task, row);
    database().inTransaction([&] {
      saveRow(database(), run_.id, row);
      if (subject) store_->attachCase(row.id, *subject, {.wrongTensor = result.wrongTensor});
      noteEnvironment(database(), run_.id, result.versions, result.machine);
    });
  }

  void shrinkNewBuckets() {
    const std::vector<SweepRow> rows = ourRows();
    for (const Bucket& bucket : listBuckets(database(), run_.id)) {
      if (bucket.state != "new") continue;
      const bool hasRepro = !bucket.repro.empty() && pathExists(bucket.repro + "/report.md");
      const auto covered = casesWithRepro(database(), bucket);
      const SweepRow* smallest = nullptr;
      for (const SweepRow& row : rows) {
        if (row.bucket != bucket.id || row.nodes == 0 || !tasks_.contains(row.name)) continue;
        // In a bucket with no place, a further case or symptom may be a bug of its own.
        if (hasRepro && (!namesNoPlace(row) || covered.contains({row.name, row.signature})))
          continue;
        if (!smallest || row.nodes < smallest->nodes) smallest = &row;
      }
      if (smallest) shrinkRow(*smallest);
    }
  }

  void shrinkRow(const SweepRow& row) {
    const minifier::Task& task = tasks_.at(row.name);
    const std::string parent = options_.folder.empty() ? "pith-repros" : options_.folder;
    // What is there may be another database's result, with the user's edits.
    const std::string folder = unusedName(absolutePath(parent + "/" + row.bucket));
    const minifier::ShrinkRequest request{task.subject,
                                          task.test,
                                          options_.database.chosen(),
                                          {folder, options_.timeLimit, options_.jobs}};
    note(fmt::format("shrinking {} for bucket {}", row.name, row.bucket));
    const minifier::MachineLock shared(minifier::MachineLock::Use::Shared);
    const int status = exitStatusOf(
        [&] { return printShrunk(minifier::shrink(request, printingListener()), true); });
    if (status == kInterrupted) throw Interrupted();
    if (status == kDone) linkRepro(database(), row, folder);
  }

  int printResults() {
    const std::vector<SweepRow> rows = ourRows();
    printRows(database(), run_.id, rows, options_.subject.json);
    for (const SweepRow& row : rows)
      if (row.status == RowStatus::Pass && expected_.contains(row.name) && !row.isExpected)
        note(
            fmt::format("{} passes, but {} was expected", row.name, expected_.at(row.name).status));
    if (std::ranges::any_of(
            rows, [](const SweepRow& row) { return row.departs && isFailure(row.status); }))
      note(fmt::format("a case fails in a new way; `pith expect {} CSV` accepts that", run_.id));
    const auto untested = std::ranges::find_if(rows, &SweepRow::isUntestedUnexpectedly);
    if (untested != rows.end()) {
      const int64_t others = std::ranges::count_if(rows, &SweepRow::isUntestedUnexpectedly) - 1;
      printError(
          "",
          fmt::format("{}{} could not be tested: {}", untested->name,
                      others > 0 ? " and " + counted(others, "other case") : "", untested->summary),
          untested->status == RowStatus::Incomplete
              ? "--resume tries again those that are incomplete"
              : "to allow that, give the case a skip or an expected result");
    }
    if (std::ranges::any_of(rows, &SweepRow::failsUnexpectedly)) return kFailure;
    return untested != rows.end() ? kUntested : kDone;
  }

  const SweepOptions& options_;
  Stopwatch watch_;
  minifier::Suite suite_;
  int64_t shard_;
  std::map<std::string, minifier::Task> tasks_;
  std::string plan_;
  std::optional<std::map<std::string, double>> durations_;
  std::map<std::string, minifier::Expectation> expected_;
  std::set<std::string> alsoStatic_;
  std::map<std::string, int64_t> rowIds_;
  std::optional<Store> store_;
  RunInfo run_;
};

}  // namespace

CommandDef sweepCommand() {
  return {"sweep", "Which cases of a suite fail?", [](Arguments& arguments) {
            const auto options = std::make_shared<SweepOptions>();
            options->declare(arguments);
            arguments.example("pith sweep models/ --name nightly --shrink");
            arguments.example("pith sweep suite.toml --executor slurm --partition gpu");
            return [options] { return Sweep(*options).run(); };
          }};
}

}  // namespace pith::cli
