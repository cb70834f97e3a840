#pragma once

// A user's table, in which cells can be changed while every other byte stays.

#include <map>

#include "minifier/sweep/tables/csv.h"

namespace pith::minifier {

class TableFile {
 public:
  // Throws InputError. Text that is no table gives one with no columns.
  TableFile(std::string_view bytes, std::string path);

  const Table& table() const { return table_; }
  // Whether the header above the row has this column.
  bool hasCell(const Table::Row& row, size_t column) const;

  // `cells` are by column. These throw InputError if the file's encoding cannot hold one.
  void change(const Table::Row& row, const std::map<size_t, std::string>& cells);
  void append(const std::map<size_t, std::string>& cells);
  std::string bytes() const;

 private:
  std::string cellText(const std::string& value, bool isQuoted) const;

  std::string path_;
  const char* utf16Form_;
  bool holdsOnlyAscii_ = false;  // Its encoding is not known, so a new cell can hold nothing else.
  std::string text_;             // UTF-16 is held as UTF-8.
  Table table_;
  std::string lineEnd_;
  std::map<size_t, std::pair<size_t, std::string>> changes_;  // By start: the end and the new text.
  std::string appended_;
};

// Keeps other commands from updating the file, which is made empty if it does not exist.
class UpdateLock {
 public:
  // Waits for its turn. Throws InputError.
  explicit UpdateLock(const std::string& path);
  ~UpdateLock();
  UpdateLock(const UpdateLock&) = delete;
  UpdateLock& operator=(const UpdateLock&) = delete;

 private:
  int file_ = -1;
};

}  // namespace pith::minifier
