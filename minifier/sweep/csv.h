#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pith {

// A table of results, also as a spreadsheet saves it.
struct Table {
  struct Row {
    int line;
    std::vector<std::string> cells;  // As many as there are columns.
  };

  std::vector<std::string> columns;  // As written.
  std::vector<Row> rows;
  std::string title;  // The lines before the header.
  char separator = ',';
  bool hasDecimalCommas = false;
  bool hasGroupingPoints = false;  // As in "1.234" for 1234.

  // In any letter case, and with spaces for underscores.
  std::optional<size_t> find(std::string_view column) const;
  // "1.25", "1,25" and "1.25x".
  std::optional<double> number(std::string_view cell) const;
};

std::string plainColumnName(std::string_view column);
// Nothing unless one of the first rows has a cell `name`. Tables that follow each other become
// one, with the columns of all. Throws InputError.
std::optional<Table> parseTable(std::string_view text, const std::string& file);
// No cell is one that a spreadsheet would take for a formula.
std::string csvLine(const std::vector<std::string>& cells, char separator = ',');

}  // namespace pith
