#pragma once

#include "minifier/sweep/tables/csv.h"

namespace pith::minifier {

// Columns of PyTorch's runners, by their plain names.
bool isCountColumn(std::string_view column);
bool isMeasureColumn(std::string_view column);

// In any notation.
bool looksLikeNumber(std::string_view cell);

// The numbers of a table, whichever marks it has for decimals and for thousands.
class TableNumbers {
 public:
  TableNumbers(const Table& table, std::string file);

  // Nothing for text. Throws InputError if a measure could mean two numbers.
  std::optional<double> at(const Table::Row& row, size_t column) const;
  bool hasDecimalCommas() const { return whole_.decimalMark() == ','; }

 private:
  // Which marks some cell shows to be the decimal one.
  struct Evidence {
    bool comma = false;
    bool point = false;

    void add(char mark) { (mark == ',' ? comma : point) = true; }
    // 0 if there is none, or both.
    char decimalMark() const { return comma == point ? '\0' : comma ? ',' : '.'; }
  };

  char decimalMarkFor(char mark, size_t column) const;

  const Table& table_;
  std::string file_;
  std::vector<std::string> labels_;
  Evidence whole_;
  std::vector<Evidence> byColumn_;
};

}  // namespace pith::minifier
