#pragma once

// What the viewer asks of the store about whole runs.

#include "core/store/buckets.h"
#include "core/store/run_diff.h"

namespace pith::gui {

// Never makes a database, and waits only briefly for a lock. One of an older version is upgraded,
// as by any command. Throws InputError.
Database openStore(const std::string& path, Database::Access access = Database::Access::ReadOnly);

struct RunSummary {
  int64_t id = 0;
  std::string command;
  std::string name;
  std::string started;
  std::string versions;
  std::string state;  // Changes whenever a finished run does.
  int64_t results = 0;
  int64_t passed = 0;
  int64_t failed = 0;
  int64_t skipped = 0;
  int64_t incomplete = 0;

  bool isSuite() const { return command == "sweep" || command == "import"; }
  double passRate() const;
  // A run on one file goes by the last part of its path.
  std::string title() const;
};
using Runs = std::vector<RunSummary>;

// Newest first. The finished runs of `known` are not counted again.
Runs listRuns(Database& database, const Runs& known = {});
const RunSummary* findRun(const Runs& runs, int64_t id);
// The runs of the same name up to this one, oldest first.
Runs seriesUpTo(const Runs& runs, int64_t id, size_t limit);

// Of a larger run, the first by name are taken, which are much the same in each run.
constexpr int64_t kMostCasesInAMean = 2000;

// Geometric means over the cases that have a figure, or 0.
struct TrendPoint {
  RunSummary run;
  double compileSeconds = 0;
  double runSeconds = 0;
  double speedUp = 0;  // Over eager.
};
std::vector<TrendPoint> trendOf(Database& database, const Runs& series);

struct SpeedUp {
  std::string name;
  double ratio;  // Above 1 if the later run is faster.
};

struct Comparison {
  std::vector<RowChange> changes;                 // Regressions first.
  std::array<int64_t, kChanges.size()> counts{};  // By change.
  std::vector<SpeedUp> speedUps;  // Of the cases that both runs timed, slowest first.
  double meanSpeedUp = 0;
};
Comparison compareRuns(Database& database, int64_t earlier, int64_t later);

// 0 if the run has no such case.
int64_t resultNamed(Database& database, int64_t run, const std::string& name);

// The first failure of the bucket, or of the largest one. Any result, or 0, if nothing failed.
int64_t firstFailure(Database& database, int64_t run, const std::string& bucket = "");

struct JobRecord {
  int64_t run = 0;
  int64_t result = 0;
  std::string caseHash;
};
// What the newest run of this command on this file recorded, if it came after `lastRun`.
JobRecord recordOfJob(Database& database, const std::string& command, const std::string& file,
                      int64_t lastRun);

}  // namespace pith::gui
