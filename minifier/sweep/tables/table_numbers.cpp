// Most numbers show which mark is the decimal one: "1,25", "0.125", "1.234,5", "1,234,567". Only
// the likes of "1,024" and "1.024" do not. Their column settles some: a count has no fraction, and
// a ratio never reaches a thousand. The rest go by the other cells of their column, then by those
// of the table, and then by what is usual with the table's separator. If nothing tells, pith does
// not guess.
#include "minifier/sweep/tables/table_numbers.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::minifier {
namespace {

constexpr std::array kCounts = {"batch_size",
                                "calls_captured",
                                "unique_graphs",
                                "graph_breaks",
                                "unique_graph_breaks",
                                "autograd_captures",
                                "autograd_compiles",
                                "cudagraph_skips",
                                "fallbacks_to_eager",
                                "graphs",
                                "graph_calls",
                                "captured_ops",
                                "total_ops",
                                "graph_count",
                                "op_count"};
// Memory is in gigabytes.
constexpr std::array kSmallMeasures = {"speedup",        "speedup_vs_baseline", "compression_ratio",
                                       "eager_peak_mem", "dynamo_peak_mem",     "pct_ops",
                                       "pct_time"};
constexpr std::array kTimes = {"abs_latency", "compilation_latency", "seconds"};

char otherMark(char mark) { return mark == ',' ? '.' : ','; }

// Without an "x" after it, or spaces and apostrophes between its thousands.
std::string bareNumber(std::string_view cell) {
  std::string number(cell.substr(0, cell.size() - (cell.ends_with('x') ? 1 : 0)));
  for (const char* gap : {" ", "'", "\u200a", "\u2008", "\u2006"})
    number = replaced(number, gap, "");
  return number;
}

// Whether `mark` could be what parts the thousands, as in "1,234" or India's "1,23,456".
bool couldGroup(std::string_view number, char mark) {
  const std::vector<std::string_view> groups =
      split(number.substr(number.starts_with('-') ? 1 : 0), mark);
  return groups.size() > 1 && groups[0].size() <= 3 && !groups[0].starts_with('0') &&
         groups.back().size() == 3 && std::ranges::all_of(groups, [](std::string_view group) {
           return !group.empty() && group.size() <= 3 &&
                  group.find_first_not_of("0123456789") == std::string_view::npos;
         });
}

std::optional<double> valueOf(const std::string& number, char decimalMark) {
  const char grouping = otherMark(decimalMark);
  const std::string whole = number.substr(0, number.find(decimalMark));
  if (whole.find(grouping) != std::string::npos && !couldGroup(whole, grouping))
    return std::nullopt;
  return plainNumber(replaced(whole, {&grouping, 1}, "") +
                     (whole == number ? "" : "." + number.substr(whole.size() + 1)));
}

// For a number that can be read in both ways, its one mark; else 0.
char doubtfulMark(const std::string& number) {
  const size_t at = number.find_first_of(",.");
  return at != std::string::npos && valueOf(number, ',') && valueOf(number, '.') ? number[at]
                                                                                 : '\0';
}

// 0 unless the number and its column leave just one.
char certainMark(const std::string& number, std::string_view column) {
  if (number.find_first_of(",.") == std::string::npos) return '\0';
  const char mark = doubtfulMark(number);
  if (mark == '\0') return valueOf(number, ',') ? ',' : valueOf(number, '.') ? '.' : '\0';
  if (std::ranges::count(kSmallMeasures, column) != 0) return mark;
  return isCountColumn(column) && !number.ends_with("000") ? otherMark(mark) : '\0';
}

}  // namespace

bool isCountColumn(std::string_view column) { return std::ranges::count(kCounts, column) != 0; }

bool isMeasureColumn(std::string_view column) {
  return std::ranges::count(kSmallMeasures, column) != 0 || std::ranges::count(kTimes, column) != 0;
}

bool looksLikeNumber(std::string_view cell) {
  return valueOf(bareNumber(cell), '.') || valueOf(bareNumber(cell), ',');
}

TableNumbers::TableNumbers(const Table& table, std::string file)
    : table_(table), file_(std::move(file)), byColumn_(table.columns.size()) {
  for (size_t column = 0; column < table.columns.size(); ++column) {
    const std::string& label = labels_.emplace_back(plainColumnName(table.columns[column]));
    for (const Table::Row& row : table.rows) {
      const char mark = certainMark(bareNumber(row.cells[column]), label);
      if (mark == '\0') continue;
      byColumn_[column].add(mark);
      // Any other column may hold versions, such as 2.14.
      if (isCountColumn(label) || isMeasureColumn(label)) whole_.add(mark);
    }
  }
}

// For a number with this one mark before its last three digits. 0 if nothing tells.
char TableNumbers::decimalMarkFor(char mark, size_t column) const {
  for (const Evidence& evidence : {byColumn_[column], whole_})
    if (evidence.decimalMark() != '\0') return evidence.decimalMark();
  if (isCountColumn(labels_[column])) return otherMark(mark);
  if (whole_.comma) return '\0';
  if (table_.separator == ',') return '.';
  const char usual = table_.separator == ';' ? ',' : '.';
  return mark == usual ? mark : '\0';
}

std::optional<double> TableNumbers::at(const Table::Row& row, size_t column) const {
  const std::string number = bareNumber(row.cells[column]);
  const std::string& label = labels_[column];
  const char certain = certainMark(number, label);
  const char mark = certain == '\0' ? doubtfulMark(number) : '\0';
  const char decimal = mark != '\0' ? decimalMarkFor(mark, column) : certain == ',' ? ',' : '.';
  if (decimal != '\0') {
    const std::optional<double> value = valueOf(number, decimal);
    return value && isCountColumn(label) && *value != std::floor(*value) ? std::nullopt : value;
  }
  if (!isMeasureColumn(label)) return std::nullopt;
  const std::string large = replaced(number, {&mark, 1}, "");
  const std::string small = replaced(number, ",", ".");
  throw InputError({file_, row.line}, fmt::format("the {} {} could be {} or {}", label,
                                                  pythonString(row.cells[column]), large, small))
      .withHint(fmt::format("write {} or {}0, or save the table without thousands separators",
                            large, number));
}

}  // namespace pith::minifier
