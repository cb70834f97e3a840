#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pith::minifier {

// A table of results, also as a spreadsheet saves it.
struct Table {
  struct Row {
    int line;
    std::vector<std::string> cells;  // As many as there are columns.
    size_t header = 0;               // The one above it.
    size_t start = 0;                // In the text.
    size_t end = 0;                  // Before its line end.
  };

  std::vector<std::string> columns;  // As written.
  std::vector<Row> rows;
  std::vector<std::vector<size_t>> headers;  // For each cell of each header, its column.
  char separator = ',';

  // In any letter case, and with spaces for underscores.
  std::optional<size_t> find(std::string_view column) const;
};

// The text as it is read from a cell: trimmed, and with its characters repaired.
std::string plainCell(std::string_view text);
// As C writes it.
std::optional<double> plainNumber(const std::string& text);
std::string plainColumnName(std::string_view column);
// Nothing unless one of the first rows has a cell `name`. Tables that follow each other become
// one, with the columns of all. Lines that start with # are comments. Throws InputError.
std::optional<Table> parseTable(std::string_view text, const std::string& file);
// The cells of one row, with their quotes and padding.
std::vector<std::string> writtenCells(std::string_view row, char separator);
// No cell is one that a spreadsheet would take for a formula.
std::string csvCell(const std::string& value, char separator);
std::string csvLine(const std::vector<std::string>& cells);

}  // namespace pith::minifier
