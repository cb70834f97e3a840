#include <algorithm>

#include "core/store/row_kinds.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "minifier/sweep/import/import.h"
#include "minifier/sweep/tables/status_words.h"
#include "minifier/sweep/tables/table_numbers.h"

namespace pith::minifier {
namespace {

constexpr std::array kAxisColumns = {"suite", "dev", "mode", "tag"};

// A table has one, or one for each dtype.
std::vector<size_t> statusColumns(const Table& table) {
  for (const char* name : {"accuracy", "status", "result"})
    if (const auto column = table.find(name)) return {*column};
  std::vector<size_t> columns;
  for (size_t column = 0; column < table.columns.size() && !table.find("speedup"); ++column) {
    if (column != table.find("name") && std::ranges::any_of(table.rows, [&](const Table::Row& row) {
          return readStatusWord(row.cells[column]).has_value();
        }))
      columns.push_back(column);
  }
  return columns;
}

class TableReader {
 public:
  TableReader(const Table& table, const std::string& file)
      : table_(table), file_(file), numbers_(table, file), statuses_(statusColumns(table)) {}

  std::vector<ImportedRow> read() const {
    const std::optional<size_t> measure = measureColumn();
    if (statuses_.empty() && !measure) {
      throw InputError({file_}, "no column of this table holds results")
          .withHint("it needs a column accuracy or speedup, or columns of words such as pass");
    }
    std::vector<ImportedRow> rows;
    for (const Table::Row& given : table_.rows) {
      const ImportedRow entry = withoutStatus(given);
      if (entry.row.name.empty()) continue;
      const bool hasNoWord = std::ranges::all_of(
          statuses_, [&](size_t column) { return given.cells[column].empty(); });
      if (measure && hasNoWord && (statuses_.empty() || !given.cells[*measure].empty())) {
        judgeByMeasure(given, *measure, rows.emplace_back(entry).row);
        if (!statuses_.empty()) rows.back().axes.emplace_back();
        continue;
      }
      for (const size_t column : statuses_) {
        if (given.cells[column].empty() && statuses_.size() > 1) continue;
        rows.push_back(entry);
        rows.back().axes.push_back(plainColumnName(table_.columns[column]));
        judgeByWord(given.cells[column], rows.back().row);
      }
    }
    return rows;
  }

 private:
  std::optional<size_t> measureColumn() const {
    for (const char* name : {"speedup", "abs_latency", "total_ops", "graphs"})
      if (const auto column = table_.find(name)) return column;
    return std::nullopt;
  }

  ImportedRow withoutStatus(const Table::Row& given) const {
    ImportedRow entry;
    SweepRow& row = entry.row;
    for (size_t column = 0; column < given.cells.size(); ++column) {
      const std::string label = plainColumnName(table_.columns[column]);
      const std::string& cell = given.cells[column];
      if (label == "name") row.name = cell;
      if (label == "name" || cell.empty() || std::ranges::count(statuses_, column) != 0) continue;
      const std::optional<double> number = numbers_.at(given, column);
      row.metrics[label] = number ? numberText(*number) : label == "dev" ? lowerCase(cell) : cell;
      if (label == "compilation_latency" && number > 0) row.compileSeconds = number;
      if (label == "abs_latency" && number > 0) row.runSamples = {*number / 1e3};
      if (label == "dynamo_peak_mem" && number > 0 && number < 1e6)
        row.peakBytes = static_cast<int64_t>(*number * 1e9);
    }
    for (const char* axis : kAxisColumns)
      entry.axes.push_back(row.metrics.contains(axis) ? row.metrics.at(axis) : "");
    return entry;
  }

  static std::string numberText(double number) {
    const std::string text = floatText(number);
    return text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
  }

  // A word that we do not know, or the 0 that stands for a lost row, says nothing of the model.
  static void judgeByWord(const std::string& word, SweepRow& row) {
    applyStatusWord(word, row);
    if (!readStatusWord(word))
      row.summary = "the table has " + pythonString(word) + " for a status";
    if (row.metrics.contains("signature")) {
      row.signature = row.metrics.extract("signature").mapped();
      if (row.kind.empty()) row.kind = kExceptionKind;
      if (isWrongResult(row.kind)) row.cause = row.signature.substr(0, row.signature.find(": "));
    }
  }

  void judgeByMeasure(const Table::Row& given, size_t column, SweepRow& row) const {
    const std::string& cell = given.cells[column];
    const std::optional<double> number = numbers_.at(given, column);
    if (!number) return judgeByWord(cell, row);
    row.comparesNothing = true;
    row.status = *number > 0 ? RowStatus::Pass : RowStatus::Fail;
    if (*number <= 0) row.summary = "the runner wrote zeros, as it does for a model that fails";
  }

  const Table& table_;
  const std::string& file_;
  TableNumbers numbers_;
  std::vector<size_t> statuses_;
};

}  // namespace

std::vector<ImportedRow> readTable(const Table& table, const std::string& file) {
  return TableReader(table, file).read();
}

}  // namespace pith::minifier
