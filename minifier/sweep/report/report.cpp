#include "minifier/sweep/report/report.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/support/text.h"

namespace pith::minifier {
namespace {

constexpr int64_t kRunsInHistory = 30;

}  // namespace

std::string RunReport::title() const { return fmt::format("Run {}: {}", run.id, run.name); }

std::vector<std::pair<std::string, std::string>> RunReport::facts() const {
  std::vector<std::pair<std::string, std::string>> all = {
      {"Results", countsText(countsOf(rows))},
      {"Partial", run.gapText()},
      {"Started", run.started},
      {"Took", run.seconds > 0 && run.command == "sweep" ? secondsText(run.seconds) : ""},
      {"Versions", run.versions},
      {"Commit", run.commit},
      {"Machine", run.machine}};
  const auto planted =
      std::ranges::find_if(rows, [](const SweepRow& row) { return !row.fault.empty(); });
  if (planted != rows.end()) all.emplace_back("Planted fault", planted->fault);
  std::erase_if(all, [](const auto& fact) { return fact.second.empty(); });
  return all;
}

std::vector<std::string> RunReport::membersOf(const Bucket& bucket) const {
  std::vector<std::string> names;
  for (const SweepRow& row : rows)
    if (row.bucket == bucket.id) names.push_back(row.name);
  return names;
}

RunReport reportOn(Database& database, const RunInfo& run, bool withLogs) {
  RunReport report{run, rowsOf(database, run.id, {.withLogs = withLogs}),
                   listBuckets(database, run.id)};
  for (const RunInfo& earlier : runsLike(database, run, kRunsInHistory))
    report.history.emplace(report.history.begin(), earlier, countsOf(database, earlier.id));
  return report;
}

std::string statusText(const SweepRow& row) {
  const std::string name(nameOf(row.status));
  if (row.status == RowStatus::Flaky && row.attempts > 0)
    return fmt::format("{} ({} of {})", name, row.failures, row.attempts);
  if (row.status == RowStatus::Pass && row.comparesNothing) return name + " (not compared)";
  return (isFailure(row.status) || isUntested(row.status)) && row.isExpected ? name + " (expected)"
                                                                             : name;
}

std::string causeText(const Bucket& bucket) {
  return bucket.signature + (bucket.backend.empty() ? "" : " on " + bucket.backend) +
         plantedMark(bucket.fault);
}

std::vector<std::vector<std::string>> resultTable(const std::vector<SweepRow>& rows) {
  constexpr size_t kLongestMessage = 100;
  std::vector<std::vector<std::string>> table = {
      {"Case", "Status", "Bucket", "Compiles", "Runs", "Speed-up", "Peak", "Message"}};
  for (const SweepRow& row : rows) {
    table.push_back({row.name, statusText(row), row.bucket,
                     row.compileSeconds ? secondsText(*row.compileSeconds) : "",
                     row.runSamples.empty() ? "" : secondsText(median(row.runSamples)),
                     row.metrics.contains("speedup") ? row.metrics.at("speedup") : "",
                     row.peakBytes ? byteText(*row.peakBytes) : "",
                     row.status == RowStatus::Pass ? "" : shortened(row.summary, kLongestMessage)});
  }
  for (size_t column = table[0].size(); column-- > 2;) {
    if (std::any_of(table.begin() + 1, table.end(),
                    [&](const auto& cells) { return !cells[column].empty(); }))
      continue;
    for (std::vector<std::string>& cells : table)
      cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(column));
  }
  return table;
}

}  // namespace pith::minifier
