#include "minifier/sweep/import/import.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/damage/repair.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith {

std::vector<SweepRow> importResults(std::string_view raw, const std::string& file) {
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
  return rows;
}

}  // namespace pith
