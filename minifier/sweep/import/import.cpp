#include "minifier/sweep/import/import.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/damage/repair.h"
#include "core/support/error.h"
#include "core/support/hash.h"
#include "core/support/text.h"

namespace pith::minifier {
namespace {

std::string keyOf(const std::vector<SweepRow>& rows, std::string_view log) {
  std::string text;
  for (const SweepRow& row : rows) {
    text += fmt::format("{}\n{}\n{}\n", row.name, nameOf(row.status), row.signature);
    for (const auto& [name, value] : row.metrics) text += fmt::format("{}={}\n", name, value);
  }
  std::ranges::copy_if(log, std::back_inserter(text), [](char c) { return c > ' '; });
  return contentHash(text);
}

bool isMeasured(const SweepRow& row) {
  return row.compileSeconds || !row.runSamples.empty() ||
         (row.status == RowStatus::Pass && row.metrics.contains("speedup"));
}

// A time of day, or the rate in a progress bar.
bool holdsATime(std::string_view log) {
  std::string form(log);
  std::ranges::replace_if(form, [](char c) { return c >= '0' && c <= '9'; }, '0');
  return contains(form, "00:00:00") || contains(form, "0it/s]") || contains(form, "0s/it]");
}

}  // namespace

Imported importResults(std::string_view raw, const std::string& file) {
  std::vector<std::string> notes;
  const std::string text = repairCharacters(raw, notes);
  const std::optional<Table> table = parseTable(text, file);
  std::vector<ImportedRow> found = table ? readTable(*table, file) : readLog(text);
  if (found.empty()) {
    throw InputError({file}, "there is no result in this file")
        .withHint(
            "pith imports logs with lines such as 'cuda train NAME', CSV files with a column "
            "'name', and its own databases");
  }
  std::vector<bool> varies;
  for (size_t axis = 0; axis < found[0].axes.size(); ++axis) {
    std::string_view first;
    varies.push_back(std::ranges::any_of(found, [&](const ImportedRow& entry) {
      if (first.empty()) first = entry.axes[axis];
      return !entry.axes[axis].empty() && entry.axes[axis] != first;
    }));
  }
  std::vector<SweepRow> rows;
  std::map<std::string, int> seen;
  for (auto& [row, axes] : found) {
    std::vector<std::string> labels;
    for (size_t axis = 0; axis < axes.size(); ++axis)
      if (varies[axis] && !axes[axis].empty()) labels.push_back(axes[axis]);
    row.name = withAxes(row.name, labels);
    if (const int times = ++seen[row.name]; times > 1) row.name += fmt::format(" #{}", times);
    rows.push_back(std::move(row));
  }
  std::string key = keyOf(rows, table ? std::string_view() : text);
  const bool holdsTimes = std::ranges::any_of(rows, isMeasured) || (!table && holdsATime(text));
  return {std::move(rows), std::move(key), holdsTimes};
}

}  // namespace pith::minifier
