#include "minifier/sweep/expected.h"

#include "core/formats/damage/repair.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/sweep/csv.h"
#include "minifier/sweep/status_words.h"

namespace pith {
namespace {

struct ExpectedTable {
  Table table;
  size_t name;
  size_t status;
};

ExpectedTable tableIn(const std::string& text, const std::string& path) {
  std::vector<std::string> notes;
  const Table table = parseTable(repairCharacters(text, notes), path).value_or(Table());
  const std::optional<size_t> name = table.find("name");
  const std::optional<size_t> status =
      table.find("accuracy") ? table.find("accuracy") : table.find("status");
  if (!name || !status)
    throw InputError({path}, "this is no table of expected results")
        .withHint("it needs the columns name and accuracy");
  return {table, *name, *status};
}

std::string cellFor(const std::string& value, const Table& table) {
  return table.hasDecimalCommas && Table().number(value) ? replaced(value, ".", ",") : value;
}

}  // namespace

bool Expectation::isMetBy(const SweepRow& row) const {
  const std::optional<StatusWord> word = readStatusWord(status);
  // A word that tells the kind is either for a wrong result or for none.
  return word && word->status == row.status &&
         (word->kind.empty() || (word->kind == "mismatch") == (row.kind == "mismatch")) &&
         (signature.empty() || signature == row.signature);
}

std::map<std::string, Expectation> readExpected(const std::string& path) {
  const auto [table, name, status] = tableIn(readFile(path), path);
  const std::optional<size_t> signature = table.find("signature");
  std::map<std::string, Expectation> expected;
  for (const auto& [line, cells] : table.rows) {
    if (!readStatusWord(cells[status]))
      throw InputError({path, line}, pythonString(cells[status]) + " is no status");
    expected[cells[name]] = {cells[status], signature ? cells[*signature] : ""};
  }
  return expected;
}

int64_t updateExpected(const std::string& path, const std::vector<SweepRow>& rows) {
  const std::string old = pathExists(path) ? readFile(path) : "name,accuracy,signature\n";
  auto [table, name, status] = tableIn(old, path);
  std::map<std::string, size_t> positions;
  for (size_t at = 0; at < table.rows.size(); ++at) positions[table.rows[at].cells[name]] = at;
  int64_t changed = 0;
  for (const SweepRow& row : rows) {
    if (row.status == RowStatus::Incomplete) continue;
    const auto [position, isNew] = positions.emplace(row.name, table.rows.size());
    if (isNew) table.rows.push_back({0, std::vector<std::string>(table.columns.size())});
    std::vector<std::string>& cells = table.rows[position->second].cells;
    const std::vector<std::string> before = cells;
    for (size_t column = 0; column < cells.size(); ++column) {
      const std::string label = plainColumnName(table.columns[column]);
      if (row.metrics.contains(label)) cells[column] = cellFor(row.metrics.at(label), table);
      // PyTorch's scripts need a number, and its runner writes 0 where it has counted none.
      if (label == "graph_breaks" && cells[column].empty()) cells[column] = "0";
      if (label == "signature") cells[column] = row.signature;
    }
    cells[name] = row.name;
    cells[status] = statusWordOf(row);
    changed += cells == before ? 0 : 1;
  }
  std::string text = table.title + csvLine(table.columns, table.separator);
  for (const Table::Row& row : table.rows) text += csvLine(row.cells, table.separator);
  if (contains(old, "\r\n")) text = replaced(text, "\n", "\r\n");
  if (old.starts_with("\ufeff")) text.insert(0, "\ufeff");
  if (changed > 0 || !pathExists(path)) writeFile(path, text);
  return changed;
}

}  // namespace pith
