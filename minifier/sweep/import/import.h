#pragma once

// Results that PyTorch's benchmark runners wrote.

#include "core/store/sweep_rows.h"
#include "minifier/sweep/tables/csv.h"

namespace pith::minifier {

// How a runner reports the death of the process that had one model.
constexpr std::string_view kWorkerDied = "Run failed with return code:";

struct ImportedRow {
  SweepRow row;                   // Named by its model alone.
  std::vector<std::string> axes;  // As many in each row: a device, a mode.
};

struct Imported {
  std::vector<SweepRow> rows;
  std::string key;  // Of a log's whole text or a table's values, however they were saved.
  bool holdsTimes;  // If not, another night can give the very same file.
};

// A log or a table, told by its content. Names are unique, and hold the axes that vary. Throws
// InputError if there is no result in it.
Imported importResults(std::string_view raw, const std::string& file);

// These take text whose characters are repaired.
enum class LogEnd : uint8_t { MayBeCutOff, Whole };
std::vector<ImportedRow> readLog(std::string_view text, LogEnd end = LogEnd::MayBeCutOff);
std::vector<ImportedRow> readTable(const Table& table, const std::string& file);
// Takes off what a web page, a CI service or a logger put around each line.
std::string withoutLogMargins(std::string_view text);
// Sets the kind, signature and summary from the root of the last traceback, if the text has one.
bool explainByTraceback(std::string_view text, SweepRow& row);

}  // namespace pith::minifier
