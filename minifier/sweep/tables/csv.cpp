#include "minifier/sweep/tables/csv.h"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/formats/damage/repair.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "minifier/sweep/tables/status_words.h"
#include "minifier/sweep/tables/table_numbers.h"

namespace pith::minifier {
namespace {

constexpr int kMostTitleLines = 10;
constexpr size_t kMostColumns = 256;

bool startsFormula(std::string_view cell) {
  return !cell.empty() && contains("=+-@\t\r", cell.substr(0, 1));
}

// The length of the line end that starts the text, or 0.
size_t lineEndAt(std::string_view text) {
  return text.starts_with("\r\n") ? 2 : text.starts_with('\n') || text.starts_with('\r') ? 1 : 0;
}

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(lineEndAt(text));
  return line;
}

// A first column may number the rows, under the heading "#" or with cells such as "#12".
bool isComment(std::string_view line, bool startsWithName) {
  return line.starts_with('#') &&
         (startsWithName || line.size() == 1 || !contains(",;\t0123456789", line.substr(1, 1)));
}

struct Record {
  std::vector<std::string> cells;
  std::vector<size_t> ends;  // Of each cell as it is written.
  bool isClosed = true;      // No quote is left open, or closed in the middle of a cell.
};

// Feeds libcsv one byte at a time, since a cell is later changed in its place in the text.
Record splitRecord(std::string_view text, char separator) {
  struct Progress {
    Record record;
    size_t at = 0;
    bool hasEnded = false;
  } progress;
  const auto takeCell = [](void* bytes, size_t size, void* data) {
    auto& [record, at, hasEnded] = *static_cast<Progress*>(data);
    record.cells.emplace_back(std::string_view(static_cast<char*>(bytes), size));
    record.ends.push_back(at);
  };
  const auto takeEnd = [](int, void* data) { static_cast<Progress*>(data)->hasEnded = true; };
  csv_parser parser{};
  csv_init(&parser, 0);
  csv_set_delim(&parser, separator);
  auto& [record, at, hasEnded] = progress;
  for (; at <= text.size() && !hasEnded && record.isClosed; ++at) {
    // A quote within a plain cell, as in `5" disk`, is only text.
    csv_set_opts(&parser, CSV_REPALL_NL | (parser.quoted != 0 ? CSV_STRICT : 0));
    const char byte = at < text.size() ? text[at] : '\n';
    record.isClosed = csv_parse(&parser, &byte, 1, takeCell, takeEnd, &progress) == 1;
  }
  csv_free(&parser);
  record.isClosed = hasEnded;
  // A blank line has no cell.
  if (record.ends.empty() || !hasEnded) record.ends.push_back(at - 1);
  return record;
}

// Takes one record off the text, with its line end.
Record takeRecord(std::string_view& text, char separator, int& line) {
  Record record = splitRecord(text, separator);
  std::vector<std::string>& cells = record.cells;
  const size_t end = record.ends.back();
  line += 1 + static_cast<int>(std::ranges::count(text.substr(0, end), '\n'));
  text.remove_prefix(end + lineEndAt(text.substr(end)));
  for (std::string& cell : cells) {
    cell = plainCell(cell);
    if (cell.starts_with('\'') && startsFormula(cell.substr(1))) cell.erase(0, 1);
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return record;
}

bool isHeader(const std::vector<std::string>& cells) {
  return std::ranges::count(cells, "name", plainColumnName) != 0 &&
         std::ranges::none_of(cells, [](const std::string& cell) {
           return looksLikeNumber(cell) || readStatusWord(cell);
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

// The runner of 2023 pads rows with zeros, and may write more cells than it names. Otherwise, a
// cell too many comes from a comma in a number.
bool splitsANumber(const Table& table, const std::vector<std::string>& cells) {
  const std::vector<size_t>& places = table.headers.back();
  if (cells.size() <= places.size() || table.separator != ',') return false;
  if (table.find("speedup") && !contains(join(cells, ""), ".")) return true;
  for (size_t at = 0; at + 1 < places.size(); ++at) {
    const bool groups = cells[at].size() <= 3 && parseInteger(cells[at]) > 0 &&
                        cells[at + 1].size() == 3 && parseInteger(cells[at + 1]);
    if (groups && (cells[at + 1].starts_with('0') || places[at] == table.find("batch_size")))
      return true;
  }
  return false;
}

// `text` is the end of `whole`.
Table readRows(Table table, std::string_view whole, std::string_view text, int line,
               const std::string& file) {
  table.headers.emplace_back(table.columns.size());
  std::iota(table.headers[0].begin(), table.headers[0].end(), 0);
  while (!text.empty()) {
    if (text[0] == '#' && isComment(text, table.find("name") == table.headers.back()[0])) {
      takeLine(text);
      ++line;
      continue;
    }
    const Location place{file, line};
    const size_t start = whole.size() - text.size();
    auto [cells, ends, isClosed] = takeRecord(text, table.separator, line);
    if (!isClosed) {
      throw InputError(place, "a quote in this row is never closed")
          .withHint(
              "the file may be cut off; a quote inside a cell is written twice, and the closing "
              "quote ends the cell");
    }
    if (cells.empty()) continue;
    if (isHeader(cells)) {
      requireFewColumns(cells.size(), place);
      table.headers.push_back(placesOf(cells, table));
      requireFewColumns(table.columns.size(), place);
      continue;
    }
    const std::vector<size_t>& places = table.headers.back();
    if (splitsANumber(table, cells)) {
      throw InputError(place, fmt::format("this row has {} cells, but the header has {}",
                                          cells.size(), places.size()))
          .withHint("with commas between cells, a number with a comma needs quotes");
    }
    table.rows.push_back({place.line, std::vector<std::string>(table.columns.size()),
                          table.headers.size() - 1, start, start + ends.back()});
    for (size_t at = 0; at < std::min(cells.size(), places.size()); ++at)
      table.rows.back().cells[places[at]] = std::move(cells[at]);
  }
  for (Table::Row& row : table.rows) row.cells.resize(table.columns.size());
  return table;
}

}  // namespace

std::string plainCell(std::string_view text) {
  std::vector<std::string> notes;
  return std::string(trim(repairCharacters(text, notes)));
}

std::optional<double> plainNumber(const std::string& text) {
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  return text.empty() || *end != '\0' || !std::isfinite(value) ? std::nullopt
                                                               : std::optional(value);
}

std::string plainColumnName(std::string_view column) {
  return replaced(lowerCase(trim(column)), " ", "_");
}

std::optional<size_t> Table::find(std::string_view column) const {
  const auto found = std::ranges::find(columns, column, plainColumnName);
  return found == columns.end() ? std::nullopt : std::optional<size_t>(found - columns.begin());
}

std::optional<Table> parseTable(std::string_view text, const std::string& file) {
  constexpr std::string_view kByteOrderMark = "\ufeff";
  std::string_view rest = text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
  for (int line = 1, titles = 0; titles < kMostTitleLines && !rest.empty(); ++line) {
    const std::string_view first = takeLine(rest);
    if (isComment(first, false)) continue;
    ++titles;
    for (const char separator : {',', ';', '\t'}) {
      std::string_view header = first;
      int ignored = 0;
      const Record record = takeRecord(header, separator, ignored);
      Table table{.columns = record.cells, .separator = separator};
      if (!record.isClosed || table.columns.size() < 2 || !table.find("name")) continue;
      requireFewColumns(table.columns.size(), {file, line});
      return readRows(std::move(table), text, rest, line + 1, file);
    }
  }
  return std::nullopt;
}

std::vector<std::string> writtenCells(std::string_view row, char separator) {
  std::vector<std::string> cells;
  std::string_view rest = row;
  int ignored = 0;
  size_t start = 0;
  for (const size_t end : takeRecord(rest, separator, ignored).ends) {
    cells.emplace_back(row.substr(start, end - start));
    start = end + 1;
  }
  return cells;
}

std::string csvCell(const std::string& value, char separator) {
  const char* special = separator == ',' ? ",;\"\n\r\t" : ";\"\n\r\t";
  const std::string text = startsFormula(value) && !looksLikeNumber(value) ? "'" + value : value;
  return text.find_first_of(special) == std::string::npos && !text.starts_with('#')
             ? text
             : '"' + replaced(text, "\"", "\"\"") + '"';
}

std::string csvLine(const std::vector<std::string>& cells) {
  return join(cells, ",", [](const std::string& cell) { return csvCell(cell, ','); }) + "\n";
}

}  // namespace pith::minifier
