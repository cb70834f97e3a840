#pragma once

// Results that PyTorch's benchmark runners wrote.

#include "core/store/sweep_rows.h"
#include "minifier/sweep/csv.h"

namespace pith {

struct ImportedRow {
  SweepRow row;                   // Named by its model alone.
  std::vector<std::string> axes;  // As many in each row: a device, a mode.
};

// A log or a table, told by its content. Names are unique, and hold the axes that vary. Throws
// InputError if there is no result in it.
std::vector<SweepRow> importResults(std::string_view raw, const std::string& file);

// These take text whose characters are repaired.
std::vector<ImportedRow> readLog(std::string_view text);
std::vector<ImportedRow> readTable(const Table& table, const std::string& file);
// Takes off what a web page, a CI service or a logger put around each line.
std::string withoutLogMargins(std::string_view text);
// Sets the kind, signature and summary from the root of the last traceback, if the text has one.
bool explainByTraceback(std::string_view text, SweepRow& row);

}  // namespace pith
