// One page that loads nothing and runs no script.
#include <fmt/core.h>

#include <algorithm>

#include "core/support/markup.h"
#include "core/support/text.h"
#include "minifier/sweep/report/report.h"

namespace pith::minifier {
namespace {

constexpr size_t kMostBars = 12;
constexpr size_t kLongestLog = 6000;
constexpr size_t kLogsInABucket = 3;

constexpr std::string_view kHead = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
:root { color-scheme: light dark; --good: #2c7bb6; --bad: #e08214; --rule: #8884 }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 75rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; width: 100% }
th, td { text-align: left; padding: .25rem .6rem; border-bottom: 1px solid var(--rule); vertical-align: top }
dl { display: grid; grid-template-columns: max-content auto; gap: .1rem 1rem } dd { margin: 0 }
dt, summary b { font-weight: 600 } details { margin: .3rem 0 } details details { margin-left: 1.2rem }
pre { overflow-x: auto; padding: .6rem; background: #8881; font-size: 12.5px }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(26rem, 1fr)); gap: 0 2rem }
svg { width: 100%; font-size: 12px } svg text { fill: currentColor }
.good { fill: var(--good) } .bad { fill: var(--bad) } tr.bad td:nth-child(2) { color: var(--bad); font-weight: 600 }
</style>
)";

struct Bar {
  std::string label;
  double value;
  std::string valueText;
  bool isBad = false;
};

std::string barChart(std::string_view title, std::vector<Bar> bars) {
  constexpr size_t kRowHeight = 22;
  if (bars.empty()) return "";
  std::ranges::stable_sort(bars, std::greater(), &Bar::value);
  bars.resize(std::min(bars.size(), kMostBars));
  std::string text =
      fmt::format(R"(<section><h2>{0}</h2><svg role="img" aria-label="{0}" viewBox="0 0 520 {1}">)",
                  title, kRowHeight * bars.size());
  for (size_t i = 0; i < bars.size(); ++i) {
    const double width = bars[0].value > 0 ? 240 * bars[i].value / bars[0].value : 0;
    text += fmt::format(
        R"(<text x="204" y="{0}" text-anchor="end">{1}</text><rect class="{2}" x="210" y="{3}" width="{4:.1f}" height="16"/><text x="{5:.1f}" y="{0}">{6}</text>)",
        kRowHeight * i + 15, escapeMarkup(shortened(bars[i].label, 32)),
        bars[i].isBad ? "bad" : "good", kRowHeight * i + 3, width, 216 + width, bars[i].valueText);
  }
  return text + "</svg></section>\n";
}

std::string trendChart(const RunReport& report) {
  if (report.history.size() < 2) return "";
  std::string points;
  std::string marks;
  for (size_t i = 0; i < report.history.size(); ++i) {
    const auto& [run, counts] = report.history[i];
    const double x =
        50 + 450.0 * static_cast<double>(i) / static_cast<double>(report.history.size() - 1);
    const double y = 150 - 140 * passRate(counts);
    points += fmt::format("{:.1f},{:.1f} ", x, y);
    marks += fmt::format(
        R"(<circle class="good" cx="{:.1f}" cy="{:.1f}" r="4"><title>run {}, {}: {}</title></circle>)",
        x, y, run.id, escapeMarkup(run.started), countsText(counts));
  }
  return fmt::format(
      R"svg(<section><h2>Pass rate</h2><svg role="img" aria-label="Pass rate" viewBox="0 0 520 175"><path d="M50 10H500M50 80H500M50 150H500" stroke="var(--rule)"/>)svg"
      R"svg(<text x="4" y="14">100%</text><text x="4" y="84">50%</text><text x="4" y="154">0%</text><text x="50" y="170">run {}</text><text x="500" y="170" text-anchor="end">run {}</text>)svg"
      R"svg(<polyline points="{}" fill="none" stroke="var(--good)" stroke-width="2"/>{}</svg></section>)svg",
      report.history.front().first.id, report.run.id, points, marks);
}

std::string charts(const RunReport& report) {
  std::vector<Bar> statuses;
  std::vector<Bar> buckets;
  std::vector<Bar> compiling;
  std::vector<Bar> running;
  for (const auto& [status, count] : countsOf(report.rows))
    statuses.push_back({std::string(nameOf(status)), static_cast<double>(count),
                        std::to_string(count), status != RowStatus::Pass});
  for (const Bucket& bucket : report.buckets)
    buckets.push_back(
        {bucket.signature, static_cast<double>(bucket.count), std::to_string(bucket.count), true});
  for (const SweepRow& row : report.rows) {
    if (row.compileSeconds)
      compiling.push_back({row.name, *row.compileSeconds, secondsText(*row.compileSeconds)});
    if (!row.runSamples.empty())
      running.push_back({row.name, median(row.runSamples), secondsText(median(row.runSamples))});
  }
  return "<div class=\"charts\">" + barChart("Results", statuses) + trendChart(report) +
         barChart("Largest buckets", buckets) + barChart("Longest to compile", compiling) +
         barChart("Longest to run", running) + "</div>\n";
}

std::string bucketSection(const RunReport& report, const Bucket& bucket) {
  std::string text =
      fmt::format("<details><summary><b>{} &times;</b> {} ({}, {})</summary><p>{}</p>",
                  bucket.count, escapeMarkup(causeText(bucket)), escapeMarkup(bucket.id),
                  escapeMarkup(bucket.state), escapeMarkup(join(report.membersOf(bucket), ", ")));
  text += fmt::format("<p>First seen {}. {} {}</p>", escapeMarkup(bucket.firstSeen),
                      escapeMarkup(bucket.note), escapeMarkup(bucket.repro));
  if (!bucket.link.empty()) {
    const bool isWeb = bucket.link.starts_with("https://") || bucket.link.starts_with("http://");
    text += isWeb ? fmt::format(R"(<p><a href="{0}">{0}</a></p>)", escapeMarkup(bucket.link))
                  : "<p>" + escapeMarkup(bucket.link) + "</p>";
  }
  size_t shown = 0;
  for (const SweepRow& row : report.rows) {
    if (row.bucket != bucket.id || shown++ >= kLogsInABucket) continue;
    const std::string_view tail =
        std::string_view(row.log).substr(row.log.size() - std::min(row.log.size(), kLongestLog));
    text += fmt::format(
        "<details><summary>{}</summary><pre>{}</pre></details>", escapeMarkup(row.name),
        escapeMarkup(trim(fmt::format("{}\n{}\n\n{}", row.command, row.summary, tail))));
  }
  return text + "</details>\n";
}

}  // namespace

std::string htmlReport(const RunReport& report) {
  std::string text = fmt::format("{0}<title>{1}</title></head><body><h1>{1}</h1>\n<dl>", kHead,
                                 escapeMarkup(report.title()));
  for (const auto& [label, value] : report.facts())
    text += fmt::format("<dt>{}</dt><dd>{}</dd>", label, escapeMarkup(value));
  text += "</dl>\n" + charts(report);
  if (!report.buckets.empty()) text += "<h2>Buckets</h2>\n";
  for (const Bucket& bucket : report.buckets) text += bucketSection(report, bucket);
  const std::vector<std::vector<std::string>> table = resultTable(report.rows);
  text += "<h2>Cases</h2>\n<table><tr><th>" + join(table[0], "</th><th>") + "</th></tr>\n";
  for (size_t i = 0; i < report.rows.size(); ++i)
    text +=
        fmt::format("<tr{}><td>{}</td></tr>\n",
                    report.rows[i].failsUnexpectedly() || report.rows[i].isUntestedUnexpectedly()
                        ? " class=\"bad\""
                        : "",
                    join(table[i + 1], "</td><td>", escapeMarkup));
  return text + "</table></body></html>\n";
}

}  // namespace pith::minifier
