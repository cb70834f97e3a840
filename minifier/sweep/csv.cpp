#include "minifier/sweep/csv.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/support/error.h"
#include "core/support/text.h"

namespace pith {
namespace {

constexpr int kMostTitleLines = 10;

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

// Only a number such as "1,234" could be either.
bool showsDecimalComma(const std::string& cell) {
  const size_t comma = cell.find(',');
  return comma != std::string::npos && plainNumber(replaced(cell, ",", ".")) &&
         (cell.size() - comma != 4 || cell.starts_with('0'));
}

Table readRows(Table table, std::string_view text, char separator, int line,
               const std::string& file) {
  bool hasPoints = false;
  while (!text.empty()) {
    const int start = line;
    std::optional<std::vector<std::string>> cells = takeRecord(text, separator, line);
    if (!cells) throw InputError({file, start}, "a quote in this row is never closed");
    while (!cells->empty() && cells->back().empty()) cells->pop_back();
    if (cells->empty() || *cells == table.columns) continue;
    // The runner of 2023 pads rows with zeros, and may write more cells than it names.
    if (cells->size() > table.columns.size() && table.find("speedup") && separator == ',' &&
        !contains(join(*cells, ""), ".")) {
      throw InputError({file, start}, fmt::format("this row has {} cells, but the header has {}",
                                                  cells->size(), table.columns.size()))
          .withHint("with commas between cells, a decimal comma needs quotes");
    }
    cells->resize(table.columns.size());
    for (const std::string& cell : *cells) {
      table.hasDecimalCommas |= showsDecimalComma(cell);
      hasPoints |= contains(cell, ".") && plainNumber(cell);
    }
    table.rows.push_back({start, std::move(*cells)});
  }
  table.hasDecimalCommas |= !hasPoints;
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
  std::string text(cell.ends_with('x') ? cell.substr(0, cell.size() - 1) : cell);
  if (hasDecimalCommas && contains(text, ","))
    return plainNumber(replaced(replaced(text, ".", ""), ",", "."));
  return plainNumber(replaced(text, ",", ""));
}

std::optional<Table> parseTable(std::string_view text, const std::string& file) {
  for (int line = 1; line <= kMostTitleLines && !text.empty(); ++line) {
    const std::string_view first = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(first.size() + 1, text.size()));
    for (const char separator : {',', ';', '\t'}) {
      std::string_view header = first;
      int ignored = 0;
      Table table{takeRecord(header, separator, ignored).value_or(std::vector<std::string>())};
      while (!table.columns.empty() && table.columns.back().empty()) table.columns.pop_back();
      if (table.columns.size() > 1 && table.find("name"))
        return readRows(std::move(table), text, separator, line + 1, file);
    }
  }
  return std::nullopt;
}

std::string csvLine(const std::vector<std::string>& cells) {
  return join(cells, ",",
              [](const std::string& cell) {
                const std::string text =
                    startsFormula(cell) && !plainNumber(cell) ? "'" + cell : cell;
                return text.find_first_of(",;\"\n\r\t") == std::string::npos
                           ? text
                           : '"' + replaced(text, "\"", "\"\"") + '"';
              }) +
         "\n";
}

}  // namespace pith
