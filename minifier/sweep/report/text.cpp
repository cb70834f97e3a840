// For a terminal, and in Markdown.
#include <fmt/core.h>

#include <algorithm>

#include "core/support/text.h"
#include "minifier/sweep/report/report.h"

namespace pith::minifier {
namespace {

constexpr size_t kMostMembersShown = 6;

std::string membersText(const RunReport& report, const Bucket& bucket) {
  std::vector<std::string> names = report.membersOf(bucket);
  if (names.size() <= kMostMembersShown) return join(names, ", ");
  const size_t more = names.size() - kMostMembersShown;
  names.resize(kMostMembersShown);
  return fmt::format("{} and {} more", join(names, ", "), more);
}

// Also keeps GitHub from reading mentions, issue numbers and bare links.
std::string escapeMarkdown(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (contains("\\`*_[]<>|~&!#$", {&c, 1})) escaped += '\\';
    escaped += c >= 0 && c < ' ' ? ' ' : c;
    if (c == '@') escaped += "&#8203;";
  }
  return escaped;
}

std::string markdownTable(const std::vector<std::vector<std::string>>& table) {
  std::string text;
  for (const std::vector<std::string>& cells : table) {
    text += "| " + join(cells, " | ", escapeMarkdown) + " |\n";
    if (&cells == table.data())
      text += join(cells, "", [](const std::string&) { return "|---"; }) + "|\n";
  }
  return text;
}

}  // namespace

std::string alignedText(const std::vector<std::vector<std::string>>& table) {
  std::vector<size_t> widths(table.at(0).size());
  for (const std::vector<std::string>& cells : table)
    for (size_t column = 0; column < cells.size(); ++column)
      widths[column] = std::max(widths[column], cells[column].size());
  std::string text;
  for (const std::vector<std::string>& cells : table) {
    std::string line;
    for (size_t column = 0; column < cells.size(); ++column)
      line += fmt::format("{:<{}}  ", cells[column], widths[column]);
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

std::string bucketsText(const RunReport& report) {
  std::string text;
  for (const Bucket& bucket : report.buckets) {
    text += fmt::format("{:>4}  {}  {:<5}  {}\n", bucket.count, bucket.id, bucket.state,
                        causeText(bucket));
    for (const std::string& line :
         {membersText(report, bucket), bucket.note, bucket.link, bucket.repro})
      if (!line.empty()) text += fmt::format("{:25}{}\n", "", line);
  }
  return text;
}

std::string terminalReport(const RunReport& report) {
  std::string text = report.title() + "\n";
  for (const auto& [label, value] : report.facts()) text += fmt::format("  {}: {}\n", label, value);
  text += "\n" + alignedText(resultTable(report.rows));
  if (report.buckets.empty()) return text;
  return text + fmt::format("\n{}:\n{}", counted(std::ssize(report.buckets), "bucket"),
                            bucketsText(report));
}

std::string markdownReport(const RunReport& report) {
  std::string text = "# " + escapeMarkdown(report.title()) + "\n\n";
  for (const auto& [label, value] : report.facts())
    text += fmt::format("- **{}:** {}\n", label, escapeMarkdown(value));
  std::vector<std::vector<std::string>> buckets = {
      {"Bucket", "Count", "State", "Cause", "Cases", "Note"}};
  for (const Bucket& bucket : report.buckets)
    buckets.push_back({bucket.id, std::to_string(bucket.count), bucket.state, causeText(bucket),
                       membersText(report, bucket),
                       std::string(trim(bucket.note + " " + bucket.link + " " + bucket.repro))});
  if (buckets.size() > 1) text += "\n## Buckets\n\n" + markdownTable(buckets);
  return text + "\n## Results\n\n" + markdownTable(resultTable(report.rows));
}

}  // namespace pith::minifier
