#include "minifier/sweep/tables/expected.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/store/row_kinds.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/sweep/tables/status_words.h"
#include "minifier/sweep/tables/table_file.h"
#include "minifier/sweep/tables/table_numbers.h"

namespace pith::minifier {
namespace {

using Cells = std::map<size_t, std::string>;

bool meansTheSame(const std::string& word, const std::string& other) {
  const std::optional<StatusWord> one = readStatusWord(word);
  const std::optional<StatusWord> two = readStatusWord(other);
  return one && two && one->status == two->status && one->kind == two->kind;
}

class ExpectedFile {
 public:
  explicit ExpectedFile(const std::string& path)
      : path_(path), file_(bytesOf(path), path), numbers_(table(), path) {
    const std::optional<size_t> name = table().find("name");
    const std::optional<size_t> status =
        table().find("accuracy") ? table().find("accuracy") : table().find("status");
    if (!name || !status)
      throw InputError({path}, "this is no table of expected results")
          .withHint("it needs the columns name and accuracy");
    name_ = *name;
    status_ = *status;
    for (const Table::Row& row : table().rows)
      if (!row.cells[name_].empty()) rows_[row.cells[name_]].push_back(&row);
  }

  std::map<std::string, Expectation> read() const {
    std::map<std::string, Expectation> expected;
    for (const auto& [name, rows] : rows_) {
      requireAgreement(rows);
      const Expectation found = expectationIn(*rows[0]);
      if (found.status.empty()) continue;
      if (!readStatusWord(found.status))
        throw InputError({path_, rows[0]->line}, pythonString(found.status) + " is no status");
      expected[name] = found;
    }
    return expected;
  }

  // Returns whether that changes the file.
  bool update(const SweepRow& result) {
    const auto found = rows_.find(plainCell(result.name));
    if (found == rows_.end()) {
      requireStatusIn(table().headers.back(), 0);
      file_.append(cellsOf(result));
      return true;
    }
    requireAgreement(found->second);
    bool changes = false;
    for (const Table::Row* row : found->second) {
      requireStatusIn(table().headers[row->header], row->line);
      Cells cells = cellsOf(result);
      std::erase_if(cells, [&](const auto& cell) { return stays(*row, cell.first, cell.second); });
      if (!cells.empty()) file_.change(*row, cells);
      changes |= !cells.empty();
    }
    return changes;
  }

  std::string bytes() const { return file_.bytes(); }

 private:
  static std::string bytesOf(const std::string& path) {
    const std::string bytes = readFile(path);
    return bytes.empty() ? "name,accuracy,signature\n" : bytes;
  }

  const Table& table() const { return file_.table(); }

  Expectation expectationIn(const Table::Row& row) const {
    const std::optional<size_t> signature = table().find("signature");
    return {row.cells[status_], signature ? row.cells[*signature] : ""};
  }

  void requireAgreement(const std::vector<const Table::Row*>& rows) const {
    const Expectation first = expectationIn(*rows[0]);
    for (const Table::Row* row : rows) {
      const Expectation other = expectationIn(*row);
      if (other.signature == first.signature && lowerCase(other.status) == lowerCase(first.status))
        continue;
      throw InputError({path_, row->line},
                       fmt::format("line {} expects another result of {}", rows[0]->line,
                                   pythonString(row->cells[name_])))
          .withHint("keep one of the two rows");
    }
  }

  void requireStatusIn(const std::vector<size_t>& header, int line) const {
    if (std::ranges::count(header, status_) == 0)
      throw InputError({path_, line}, "a further header has no column " + table().columns[status_])
          .withHint("keep the expected results in a file of their own");
  }

  Cells cellsOf(const SweepRow& result) const {
    Cells cells;
    for (size_t column = 0; column < table().columns.size(); ++column) {
      const std::string label = plainColumnName(table().columns[column]);
      if (table().find(label) != column) continue;
      if (const auto metric = result.metrics.find(label); metric != result.metrics.end())
        cells[column] = numbers_.hasDecimalCommas() && plainNumber(metric->second)
                            ? replaced(metric->second, ".", ",")
                            : metric->second;
      if (label == "signature") cells[column] = result.signature;
    }
    cells[name_] = result.name;
    cells[status_] = statusWordOf(result);
    return cells;
  }

  // A cell that says the same keeps its spelling. Other columns than the runner's are the user's.
  bool stays(const Table::Row& row, size_t column, const std::string& value) const {
    const std::string& cell = row.cells[column];
    if (!file_.hasCell(row, column) || cell == plainCell(value)) return true;
    if (column == status_) return meansTheSame(cell, value);
    const std::string label = plainColumnName(table().columns[column]);
    if (!isCountColumn(label) && !isMeasureColumn(label)) return label != "signature";
    return numbers_.at(row, column) == plainNumber(replaced(value, ",", "."));
  }

  std::string path_;
  TableFile file_;
  TableNumbers numbers_;
  size_t name_ = 0;
  size_t status_ = 0;
  std::map<std::string, std::vector<const Table::Row*>> rows_;  // By name.
};

}  // namespace

bool Expectation::isMetBy(const SweepRow& row) const {
  const std::optional<StatusWord> word = readStatusWord(status);
  const bool fails = isFailure(row.status) || row.status == RowStatus::Flaky;
  if (!word || (fails && !signature.empty() && signature != plainCell(row.signature))) return false;
  // A model that its runner skipped is unsupported, but keeps the runner's word.
  if (row.status == RowStatus::Unsupported && meansTheSame(status, statusWordOf(row))) return true;
  // A word that tells the kind is either for a wrong result or for none.
  return word->status == row.status &&
         (word->kind.empty() || (isWrongResult(word->kind)) == (isWrongResult(row.kind)));
}

void Expectation::judge(SweepRow& row, const std::vector<SweepRow>& earlier) const {
  row.isExpected = isMetBy(row);
  if (row.status == RowStatus::Pass) row.departs = !row.isExpected;
  if (!isFailure(row.status)) return;
  if (!signature.empty() && signature != plainCell(row.signature))
    row.summary += "; the known failure is " + pythonString(signature);
  if (!row.isExpected || !signature.empty()) return;
  const auto known = std::ranges::find_if(
      earlier, [&](const SweepRow& before) { return !before.departs && isMetBy(before); });
  if (known != earlier.end()) {
    row.departs = known->signature != row.signature;
    if (row.departs) row.summary += "; the known failure is " + pythonString(known->signature);
  } else if (std::ranges::any_of(earlier, [](const SweepRow& before) {
               return before.status == RowStatus::Pass && before.departs;
             })) {
    row.departs = true;
    row.summary += "; it has only passed before";
  }
  row.isExpected = !row.departs;
}

std::map<std::string, Expectation> readExpected(const std::string& path) {
  return ExpectedFile(path).read();
}

int64_t updateExpected(const std::string& path, const std::vector<SweepRow>& rows) {
  const UpdateLock lock(path);
  ExpectedFile file(path);
  int64_t changed = 0;
  for (const SweepRow& row : rows)
    if (row.status != RowStatus::Incomplete && file.update(row)) ++changed;
  if (changed > 0 || fileSize(path) == 0) writeFile(path, file.bytes());
  return changed;
}

}  // namespace pith::minifier
