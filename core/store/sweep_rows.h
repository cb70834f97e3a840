#pragma once

// The rows of a sweep, or of an imported log or table.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/store/database.h"

namespace pith::inline core {

enum class RowStatus : uint8_t {
  Pass,
  Fail,
  Timeout,
  LoadFail,
  Skip,
  Flaky,
  Invalid,
  Unsupported,
  Incomplete
};

std::string_view nameOf(RowStatus status);
std::optional<RowStatus> rowStatusNamed(std::string_view name);
inline bool isFailure(RowStatus status) {
  return status == RowStatus::Fail || status == RowStatus::Timeout || status == RowStatus::LoadFail;
}

// It was to be tested, but has no verdict.
inline bool isUntested(RowStatus status) {
  return status == RowStatus::Invalid || status == RowStatus::Unsupported ||
         status == RowStatus::Incomplete;
}

// The signatures of failures that a runner reports by a word alone.
constexpr std::string_view kAnyWrongResult = "wrong result";
constexpr std::string_view kOutOfMemory = "out of memory";

struct SweepRow {
  std::string name;
  RowStatus status = RowStatus::Incomplete;
  std::string kind;
  std::string signature;  // The root cause, and which results are wrong and how.
  std::string summary;
  std::string log;
  std::string backend;
  std::string fault;
  std::string command;                 // A shell line that runs this case alone.
  std::vector<std::string> arguments;  // Of `pith check` in that line; none for a suite's command.
  bool isExpected = false;
  std::optional<double> errorRatio;  // The worst error, as a multiple of what is allowed.
  std::optional<double> compileSeconds;
  std::vector<double> runSamples;  // One for each process that was timed.
  std::optional<int64_t> peakBytes;
  int64_t attempts = 0;
  int64_t failures = 0;
  double seconds = 0;
  int64_t nodes = 0;
  std::map<std::string, std::string> metrics;  // Under the names of PyTorch's columns.
  // Where the signature says more than the root cause. Only the row's bucket stores it.
  std::optional<std::string> cause;
  bool comparesNothing = false;  // As was asked for, so a pass says only that the case runs.
  // It passes though it is not expected to, or fails in another way than the known one.
  bool departs = false;

  // Known once it is stored.
  int64_t id = 0;
  std::string bucket;
  std::string repro;  // The folder of its shrunk case.

  // A row that has one is in a bucket.
  std::string rootCause() const { return cause.value_or(signature); }
  bool failsUnexpectedly() const { return isFailure(status) && !isExpected; }
  bool isUntestedUnexpectedly() const { return isUntested(status) && !isExpected; }
};

struct RunInfo {
  std::string command;
  std::string name;
  std::string source;  // The suite or the imported file.
  // Equal for runs of the same cases in the same way. A sweep's first word stands for the way
  // alone.
  std::string plan;
  std::string versions;
  std::string commit;
  std::string machine;
  // Of shards: their number, a key of the tasks, and a key of how those are divided.
  std::string split;
  std::string started;
  double seconds = 0;
  int64_t id = 0;
  int64_t shards = 0;  // 0 for a run that is not split.
  int64_t shardsPresent = 0;

  bool hasRows() const { return command == "sweep" || command == "import"; }
  // "has 1 of 2 shards", or "" if none is missing.
  std::string gapText() const;
};

using StatusCounts = std::map<RowStatus, int64_t>;
// "6 pass, 37 fail"
std::string countsText(const StatusCounts& counts);
StatusCounts countsOf(const std::vector<SweepRow>& rows);
double passRate(const StatusCounts& counts);
// "model[cuda,train]", with control characters spelled out so that it stays on its line.
std::string withAxes(const std::string& name, const std::vector<std::string>& labels);
double median(std::vector<double> values);

// Returns the run's id. Shard `shard`, from 1, joins a recent run that has only its siblings. An
// empty `uid` is drawn at random.
int64_t openRun(Database& database, const RunInfo& info, int64_t shard = 0, std::string uid = "");
// Adds to what the run says of itself.
void noteEnvironment(Database& database, int64_t run, const std::string& versions,
                     const std::string& machine);
// Sets the row's id and bucket. A row with an id replaces the stored one.
void saveRow(Database& database, int64_t run, SweepRow& row, int64_t shard = 0);
void linkRepro(Database& database, const SweepRow& row, const std::string& folder);

std::optional<RunInfo> findRunInfo(Database& database, int64_t id);
// By id, or else the newest of that name. Throws InputError.
RunInfo runNamed(Database& database, const std::string& nameOrId);
// Newest first.
std::vector<RunInfo> runsFrom(Database& database, const std::string& source,
                              const std::string& plan);
// The run and those before it of the same name, newest first.
std::vector<RunInfo> runsLike(Database& database, const RunInfo& run, int64_t limit);
// A run of the same time, tasks and name that this one cannot join, as their shards are cut
// differently. Nothing unless both lack shards.
std::optional<RunInfo> runCutOtherwise(Database& database, const RunInfo& run);
// What names this shard of the run in any database, or "" if it has none.
std::string partOf(Database& database, int64_t run, int64_t shard);
StatusCounts countsOf(Database& database, int64_t run);

struct RowQuery {
  std::optional<std::string> name;
  int64_t shard = 0;  // 0 for all.
  bool withLogs = false;
};
// By name.
std::vector<SweepRow> rowsOf(Database& database, int64_t run, const RowQuery& query = {});
// The rows of this case in the earlier sweeps with the run's suite and settings, newest first. They
// hold only how each ended.
std::vector<SweepRow> historyOf(Database& database, int64_t run, const SweepRow& row);
// The names of the rows that are untested, though that is not expected.
std::vector<std::string> untestedIn(Database& database, int64_t run);
// Makes the run's failures the known ones.
void acceptFailures(Database& database, int64_t run);
std::vector<double> runSamplesOf(Database& database, int64_t row);
// By name, how long each took in the newest finished sweep that has it.
std::map<std::string, double> recordedSeconds(Database& database,
                                              const std::vector<std::string>& names);

}  // namespace pith::inline core
