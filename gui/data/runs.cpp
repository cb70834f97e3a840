#include "gui/data/runs.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/store/migrations.h"
#include "core/support/error.h"
#include "core/support/files.h"

namespace pith::gui {
namespace {

Database connect(const std::string& path, Database::Access access) {
  Database database(path, access);
  // A read is tried again by itself, but an edit would be lost.
  database.runScript(access == Database::Access::ReadOnly ? "PRAGMA busy_timeout = 1500"
                                                          : "PRAGMA busy_timeout = 15000");
  return database;
}

// Two passes over the index, each with next to nothing to do for a result that passes.
void countResults(Database& database, RunSummary& run) {
  const Database::Row row = database.query(
      "SELECT (SELECT count(*) FROM results WHERE run_id = ?1), count(*),"
      " sum(status IN ('fail', 'timeout', 'load_fail')), sum(status = 'skip'),"
      " sum(status = 'incomplete') FROM results WHERE run_id = ?1 AND status != 'pass'",
      {run.id})[0];
  run.results = row.integer(0);
  run.passed = run.results - row.integer(1);
  run.failed = row.integer(2);
  run.skipped = row.integer(3);
  run.incomplete = row.integer(4);
}

}  // namespace

Database openStore(const std::string& path, Database::Access access) {
  if (!isRegularFile(path)) throw InputError({path}, "there is no such database");
  Database database = connect(path, access);
  if (checkedVersion(database) < versionAfter(migrations())) {
    Database writable = connect(path, Database::Access::Create);
    migrate(writable);
  }
  return database;
}

double RunSummary::passRate() const {
  return passed == 0 ? 0 : static_cast<double>(passed) / static_cast<double>(results - skipped);
}

std::string RunSummary::title() const {
  const size_t slash = name.rfind('/');
  const bool isPath = !isSuite() && command != "capture" && slash + 1 < name.size();
  return isPath ? name.substr(slash + 1) : name;
}

Runs listRuns(Database& database, const Runs& known) {
  Runs runs;
  for (const auto& row : database.query(
           "SELECT id, command, name, started, versions, seconds NOT NULL, printf('%s %s %d',"
           " started, seconds, (SELECT count(*) FROM run_parts WHERE run_id = runs.id))"
           " FROM runs ORDER BY id DESC")) {
    RunSummary run{row.integer(0), row.text(1), row.text(2), row.text(3), row.text(4), row.text(6)};
    const RunSummary* before = findRun(known, run.id);
    if (before && row.integer(5) != 0 && before->state == run.state && before->incomplete == 0) {
      run = *before;
    } else {
      countResults(database, run);
    }
    runs.push_back(std::move(run));
  }
  return runs;
}

const RunSummary* findRun(const Runs& runs, int64_t id) {
  const auto found = std::ranges::lower_bound(runs, id, std::greater(), &RunSummary::id);
  return found != runs.end() && found->id == id ? &*found : nullptr;
}

Runs seriesUpTo(const Runs& runs, int64_t id, size_t limit) {
  const RunSummary* last = findRun(runs, id);
  Runs series;
  for (const RunSummary& run : runs)
    if (last && series.size() < limit && run.id <= id && run.name == last->name &&
        run.command == last->command)
      series.push_back(run);
  std::ranges::reverse(series);
  return series;
}

std::vector<TrendPoint> trendOf(Database& database, const Runs& series) {
  std::vector<TrendPoint> points;
  for (const RunSummary& run : series) {
    const Database::Row means = database.query(
        "SELECT exp(avg(ln(compile_seconds))), exp(avg(ln(run_seconds))), exp(avg(ln(speed_up)))"
        " FROM (SELECT compile_seconds, run_seconds, (SELECT CAST(value AS REAL) FROM metrics"
        " WHERE result_id = results.id AND metrics.name = 'speedup') AS speed_up"
        " FROM results WHERE run_id = ? ORDER BY name LIMIT ?)",
        {run.id, kMostCasesInAMean})[0];
    points.push_back({run, means.real(0), means.real(1), means.real(2)});
  }
  return points;
}

Comparison compareRuns(Database& database, int64_t earlier, int64_t later) {
  Comparison found{diffRuns(database, earlier, later)};
  for (const RowChange& change : found.changes)
    ++found.counts.at(static_cast<size_t>(change.change));
  double logSum = 0;
  database.forEach(
      "SELECT a.name, a.run_seconds / b.run_seconds FROM results AS a"
      " JOIN results AS b ON b.run_id = ? AND b.name = a.name WHERE a.run_id = ?"
      " AND a.status = 'pass' AND b.status = 'pass' AND a.run_seconds > 0 AND b.run_seconds > 0",
      {later, earlier}, [&](const Database::Row& row) {
        found.speedUps.push_back({row.text(0), row.real(1)});
        logSum += std::log(row.real(1));
      });
  std::ranges::stable_sort(found.speedUps, {}, &SpeedUp::ratio);
  if (!found.speedUps.empty())
    found.meanSpeedUp = std::exp(logSum / static_cast<double>(found.speedUps.size()));
  return found;
}

int64_t resultNamed(Database& database, int64_t run, const std::string& name) {
  return database.query("SELECT min(id) FROM results WHERE run_id = ? AND name = ?", {run, name})[0]
      .integer(0);
}

int64_t firstFailure(Database& database, int64_t run, const std::string& bucket) {
  const std::string_view failing = " AND status IN ('fail', 'timeout', 'load_fail')";
  auto found = database.query(
      "WITH sizes AS MATERIALIZED (SELECT id, (SELECT count(*) FROM results WHERE bucket_id ="
      " buckets.id AND run_id = ?1) AS size FROM buckets WHERE ?2 IN ('', name))"
      " SELECT results.id FROM sizes CROSS JOIN results ON bucket_id = sizes.id AND run_id = ?1"
      " WHERE size = (SELECT max(size) FROM sizes) ORDER BY name LIMIT 1",
      {run, bucket});
  for (const std::string_view condition : {failing, {}})
    if (found.empty())
      found = database.query(
          fmt::format("SELECT id FROM results WHERE run_id = ?{} LIMIT 1", condition), {run});
  return found.empty() ? 0 : found[0].integer(0);
}

JobRecord recordOfJob(Database& database, const std::string& command, const std::string& file,
                      int64_t lastRun) {
  const auto rows = database.query(
      "SELECT runs.id, results.id, hash FROM runs CROSS JOIN results ON run_id = runs.id"
      " LEFT JOIN cases ON cases.id = case_id WHERE runs.id > ? AND runs.command = ?"
      " AND runs.name = ? ORDER BY results.id DESC LIMIT 1",
      {lastRun, command, file});
  if (rows.empty()) return {};
  return {rows[0].integer(0), rows[0].integer(1), rows[0].text(2)};
}

}  // namespace pith::gui
