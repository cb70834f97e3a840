#include "minifier/sweep/csv.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/support/error.h"
#include "core/support/text.h"
#include "minifier/sweep/status_words.h"

namespace pith {
namespace {

constexpr int kMostTitleLines = 10;
constexpr size_t kMostColumns = 256;

bool startsFormula(std::string_view cell) {
  return !cell.empty() && contains("=+-@\t\r", cell.substr(0, 1));
}

std::optional<double> plainNumber(const std::string& text) {
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  return text.empty() || *end != '\0' || !std::isfinite(value) ? std::nullopt
                                                               : std::optional(value);
}

// Takes one record off the text. Nothing if a quote is never closed.
std::optional<std::vector<std::string>> takeRecord(std::string_view& text, char separator,
                                                   int& line) {
  std::vector<std::string> cells(1);
  bool isQuoted = false;
  while (!text.empty()) {
    const char c = text[0];
    text.remove_prefix(1);
    if (c == '\n') ++line;
    if (c == '"' && isQuoted && text.starts_with('"')) {
      cells.back() += c;
      text.remove_prefix(1);
    } else if (c == '"' && (isQuoted || trim(cells.back()).empty())) {
      isQuoted = !isQuoted;
    } else if (isQuoted || (c != separator && c != '\n')) {
      cells.back() += c;
    } else if (c == '\n') {
      break;
    } else {
      cells.emplace_back();
    }
  }
  for (std::string& cell : cells) {
    cell = std::string(trim(cell));
    if (cell.starts_with('\'') && startsFormula(cell.substr(1))) cell.erase(0, 1);
  }
  return isQuoted ? std::nullopt : std::optional(cells);
}

// Without an "x" after it, or spaces between its thousands.
std::string bareNumber(std::string_view cell) {
  return replaced(cell.substr(0, cell.size() - (cell.ends_with('x') ? 1 : 0)), " ", "");
}

// Whether `mark` could be what parts the thousands, as in "1,234".
bool couldGroup(std::string_view number, char mark) {
  const std::vector<std::string_view> groups = split(number, mark);
  return groups.size() > 1 && groups[0].size() <= 3 && parseInteger(groups[0]).value_or(0) != 0 &&
         std::all_of(groups.begin() + 1, groups.end(), [](std::string_view group) {
           return group.size() == 3 && parseInteger(group);
         });
}

// "1,234" and "1.234" show nothing, and a table with only such numbers goes by its separator.
void findDecimalMark(Table& table) {
  bool showsComma = false;
  bool showsPoint = false;
  bool hasComma = false;
  for (const Table::Row& row : table.rows) {
    for (const std::string& cell : row.cells) {
      const std::string number = bareNumber(cell);
      const size_t last = number.find_last_of(",.");
      if (last == std::string_view::npos ||
          !plainNumber(replaced(replaced(number, ",", ""), ".", "")))
        continue;
      hasComma |= number[last] == ',';
      if (!couldGroup(number, number[last])) (number[last] == ',' ? showsComma : showsPoint) = true;
    }
  }
  table.hasDecimalCommas = showsComma || (hasComma && !showsPoint && table.separator != ',');
  table.hasGroupingPoints = table.hasDecimalCommas && !showsPoint;
}

bool isHeader(const Table& table, const std::vector<std::string>& cells) {
  return std::ranges::count(cells, "name", plainColumnName) != 0 &&
         std::ranges::none_of(cells, [&](const std::string& cell) {
           return table.number(cell) || readStatusWord(cell);
         });
}

// Each row gets a cell for each column, however short its line is.
void requireFewColumns(size_t count, const Location& place) {
  if (count <= kMostColumns) return;
  throw InputError(place, fmt::format("this table has more than {} columns", kMostColumns))
      .withHint("keep the names, the results and the measures that you need");
}

// For each cell of a further header, its column, which is added if need be.
std::vector<size_t> placesOf(const std::vector<std::string>& header, Table& table) {
  std::vector<size_t> places;
  for (const std::string& cell : header) {
    places.push_back(table.find(plainColumnName(cell)).value_or(table.columns.size()));
    if (places.back() == table.columns.size()) table.columns.push_back(cell);
  }
  return places;
}

Table readRows(Table table, std::string_view text, int line, const std::string& file) {
  std::vector<size_t> places(table.columns.size());
  std::iota(places.begin(), places.end(), 0);
  while (!text.empty()) {
    const int start = line;
    std::optional<std::vector<std::string>> cells = takeRecord(text, table.separator, line);
    if (!cells) {
      throw InputError({file, start}, "a quote in this row is never closed")
          .withHint("the file may be cut off; a quote inside a cell is written twice");
    }
    while (!cells->empty() && cells->back().empty()) cells->pop_back();
    if (cells->empty()) continue;
    if (isHeader(table, *cells)) {
      requireFewColumns(cells->size(), {file, start});
      places = placesOf(*cells, table);
      requireFewColumns(table.columns.size(), {file, start});
      continue;
    }
    // The runner of 2023 pads rows with zeros, and may write more cells than it names.
    if (cells->size() > places.size() && table.find("speedup") && table.separator == ',' &&
        !contains(join(*cells, ""), ".")) {
      throw InputError({file, start}, fmt::format("this row has {} cells, but the header has {}",
                                                  cells->size(), places.size()))
          .withHint("with commas between cells, a decimal comma needs quotes");
    }
    table.rows.push_back({start, std::vector<std::string>(table.columns.size())});
    for (size_t at = 0; at < std::min(cells->size(), places.size()); ++at)
      table.rows.back().cells[places[at]] = std::move((*cells)[at]);
  }
  for (Table::Row& row : table.rows) row.cells.resize(table.columns.size());
  findDecimalMark(table);
  return table;
}

}  // namespace

std::string plainColumnName(std::string_view column) {
  return replaced(lowerCase(trim(column)), " ", "_");
}

std::optional<size_t> Table::find(std::string_view column) const {
  const auto found = std::ranges::find(columns, column, plainColumnName);
  return found == columns.end() ? std::nullopt : std::optional<size_t>(found - columns.begin());
}

std::optional<double> Table::number(std::string_view cell) const {
  const std::string text = bareNumber(cell);
  if ((hasDecimalCommas && contains(text, ",")) || (hasGroupingPoints && couldGroup(text, '.')))
    return plainNumber(replaced(replaced(text, ".", ""), ",", "."));
  return plainNumber(replaced(text, ",", ""));
}

std::optional<Table> parseTable(std::string_view text, const std::string& file) {
  std::string title;
  for (int line = 1; line <= kMostTitleLines && !text.empty(); ++line) {
    const std::string_view first = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(first.size() + 1, text.size()));
    for (const char separator : {',', ';', '\t'}) {
      std::string_view header = first;
      int ignored = 0;
      Table table{takeRecord(header, separator, ignored).value_or(std::vector<std::string>())};
      while (!table.columns.empty() && table.columns.back().empty()) table.columns.pop_back();
      if (table.columns.size() < 2 || !table.find("name")) continue;
      requireFewColumns(table.columns.size(), {file, line});
      table.title = title;
      table.separator = separator;
      return readRows(std::move(table), text, line + 1, file);
    }
    (title += first) += '\n';
  }
  return std::nullopt;
}

std::string csvLine(const std::vector<std::string>& cells, char separator) {
  const char* special = separator == ',' ? ",;\"\n\r\t" : ";\"\n\r\t";
  return join(cells, {&separator, 1},
              [&](const std::string& cell) {
                const std::string text =
                    startsFormula(cell) && !plainNumber(cell) ? "'" + cell : cell;
                return text.find_first_of(special) == std::string::npos
                           ? text
                           : '"' + replaced(text, "\"", "\"\"") + '"';
              }) +
         "\n";
}

}  // namespace pith
