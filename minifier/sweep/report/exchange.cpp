// For other programs: JUnit's XML, and PyTorch's CSV.
#include <fmt/core.h>

#include <algorithm>

#include "core/support/markup.h"
#include "core/support/text.h"
#include "minifier/sweep/report/report.h"
#include "minifier/sweep/tables/csv.h"
#include "minifier/sweep/tables/status_words.h"
#include "minifier/toolchains/toolchain.h"

namespace pith::minifier {
namespace {

// Empty for a test that passed.
std::string_view junitElement(const SweepRow& row) {
  if (row.status == RowStatus::Pass || row.status == RowStatus::Flaky) return "";
  if (row.isUntestedUnexpectedly()) return "error";
  if (!row.failsUnexpectedly()) return "skipped";
  return row.status == RowStatus::LoadFail ? "error" : "failure";
}

}  // namespace

std::string junitReport(const RunReport& report) {
  const auto count = [&](std::string_view element) {
    return std::ranges::count(report.rows, element, junitElement);
  };
  const std::string suite = escapeMarkup(report.run.name);
  const std::string totals = fmt::format(
      R"(name="{}" tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3f}")", suite,
      report.rows.size(), count("failure"), count("error"), count("skipped"), report.run.seconds);
  std::string text = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n<testsuite {0}>\n", totals);
  for (const SweepRow& row : report.rows) {
    text += fmt::format(R"(<testcase classname="{}" name="{}" time="{:.3f}">)", suite,
                        escapeMarkup(row.name), row.seconds);
    const std::string message =
        escapeMarkup(statusText(row) + plantedMark(row.fault) + ": " + row.summary);
    if (const std::string_view element = junitElement(row); element == "skipped") {
      text += fmt::format(R"(<skipped message="{}"/>)", message);
    } else if (!element.empty()) {
      text += fmt::format(R"(<{0} message="{1}" type="{2}">{3}</{0}>)", element, message,
                          escapeMarkup(row.signature), escapeMarkup(row.log));
    } else if (row.status == RowStatus::Flaky || !row.fault.empty()) {
      text += "<system-out>" + message + "</system-out>";
    }
    text += "</testcase>\n";
  }
  return text + "</testsuite>\n</testsuites>\n";
}

std::string durationsReport(const RunReport& report) {
  std::string text = csvLine({"name", "seconds"});
  for (const SweepRow& row : report.rows)
    if (row.seconds > 0) text += csvLine({row.name, fmt::format("{:.4f}", row.seconds)});
  return text;
}

std::string csvReport(const RunReport& report) {
  std::vector<std::string> columns = {"dev", "name", "batch_size", "accuracy"};
  const auto add = [&](const std::string& column) {
    if (std::ranges::count(columns, column) == 0) columns.push_back(column);
  };
  if (std::ranges::any_of(report.rows, [](const SweepRow& row) {
        return !row.runSamples.empty() || row.metrics.contains("speedup");
      }))
    for (const char* column : {"speedup", "abs_latency", "compilation_latency", "dynamo_peak_mem"})
      add(column);
  std::vector<std::map<std::string, std::string>> records;
  for (const SweepRow& row : report.rows) {
    auto& record = records.emplace_back(row.metrics);
    record["name"] = row.name;
    record["accuracy"] = statusWordOf(row);
    const Toolchain* toolchain = findToolchain(row.backend);
    if (const std::string device = toolchain ? toolchain->deviceOf(row.backend) : row.backend;
        !device.empty())
      record.emplace("dev", device);
    if (!row.runSamples.empty())
      record.emplace("abs_latency", fmt::format("{:.6g}", 1e3 * median(row.runSamples)));
    if (row.compileSeconds)
      record.emplace("compilation_latency", fmt::format("{:.6g}", *row.compileSeconds));
    if (row.peakBytes)
      record.emplace("dynamo_peak_mem",
                     fmt::format("{:.6g}", static_cast<double>(*row.peakBytes) / 1e9));
    if (!row.fault.empty()) record["planted"] = row.fault;
    for (const auto& [column, value] : record) add(column);
  }
  std::string text = csvLine(columns);
  for (auto& record : records) {
    std::vector<std::string> cells;
    for (const std::string& column : columns) cells.push_back(record[column]);
    text += csvLine(cells);
  }
  return text;
}

}  // namespace pith::minifier
