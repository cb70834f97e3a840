#include "minifier/sweep/report/report.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/support/text.h"

namespace pith::minifier {
namespace {

constexpr int64_t kRunsInHistory = 30;

// The length of the character that starts the text, or 0 if it is not valid UTF-8.
size_t characterLength(std::string_view text) {
  const auto byte = [&](size_t at) { return static_cast<unsigned char>(text[at]); };
  if (byte(0) < 0x80) return 1;
  const size_t length = byte(0) < 0xc2   ? 0
                        : byte(0) < 0xe0 ? 2
                        : byte(0) < 0xf0 ? 3
                        : byte(0) < 0xf5 ? 4
                                         : 0;
  if (length == 0 || text.size() < length) return 0;
  uint32_t code = byte(0) & (0x7fU >> length);
  for (size_t at = 1; at < length; ++at) {
    if ((byte(at) & 0xc0) != 0x80) return 0;
    code = code << 6 | (byte(at) & 0x3fU);
  }
  const bool isOverlong = code < (length == 4 ? 0x10000U : length == 3 ? 0x800U : 0x80U);
  const bool isBarred =
      (code >= 0xd800 && code < 0xe000) || code == 0xfffe || code == 0xffff || code > 0x10ffff;
  return isOverlong || isBarred ? 0 : length;
}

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

std::string escapeMarkup(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const size_t length = characterLength(text);
    const char c = text[0];
    if (length == 0 || (c >= 0 && c < ' ' && c != '\n' && c != '\t')) {
      escaped += "\ufffd";
    } else if (contains("&<>\"'", text.substr(0, 1))) {
      escaped += fmt::format("&#{};", int{c});
    } else {
      escaped += text.substr(0, length);
    }
    text.remove_prefix(std::max<size_t>(length, 1));
  }
  return escaped;
}

}  // namespace pith::minifier
