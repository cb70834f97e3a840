#pragma once

// A run, for people and for other programs.

#include "core/store/buckets.h"
#include "core/store/run_diff.h"

namespace pith::minifier {

struct RunReport {
  RunInfo run;
  std::vector<SweepRow> rows;
  std::vector<Bucket> buckets;
  // The newest runs of its name, oldest first, up to this one.
  std::vector<std::pair<RunInfo, StatusCounts>> history;

  std::string title() const;
  // What the run says of itself, under labels.
  std::vector<std::pair<std::string, std::string>> facts() const;
  // The names of a bucket's rows.
  std::vector<std::string> membersOf(const Bucket& bucket) const;
};

RunReport reportOn(Database& database, const RunInfo& run, bool withLogs);

// A first row of headings, and then one for each result. Columns that would be empty are left out.
std::vector<std::vector<std::string>> resultTable(const std::vector<SweepRow>& rows);
// The signature, with the back end and any planted fault.
std::string causeText(const Bucket& bucket);
// "fail (expected)", "flaky (1 of 3)"
std::string statusText(const SweepRow& row);
std::string alignedText(const std::vector<std::vector<std::string>>& table);

std::string bucketsText(const RunReport& report);
std::string terminalReport(const RunReport& report);
std::string markdownReport(const RunReport& report);
std::string junitReport(const RunReport& report);
// PyTorch's accuracy columns, and its performance columns too if the run was timed.
std::string csvReport(const RunReport& report);
// For `sweep --durations`.
std::string durationsReport(const RunReport& report);
std::string htmlReport(const RunReport& report);

}  // namespace pith::minifier
