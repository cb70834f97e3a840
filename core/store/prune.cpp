#include "core/store/prune.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/formats/common/torch_store.h"
#include "core/store/migrations.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

constexpr size_t kShortestHash = 32;

int64_t bytesOnDisk(const std::string& database) {
  int64_t bytes = fileSize(database);
  const std::string folder = Store::tensorFolderOf(database);
  for (const std::string& file : filesBelow(folder)) bytes += fileSize(folder + "/" + file);
  return bytes;
}

// A case names each of its files in quotes.
void removeUnusedTensors(Database& database) {
  const std::string folder = Store::tensorFolderOf(database.path());
  std::vector<std::string> files = filesBelow(folder);
  // Any other file is the user's.
  std::erase_if(files, [](const std::string& file) {
    return file.size() < kShortestHash || !isHashName(file);
  });
  std::set<std::string, std::less<>> unused(files.begin(), files.end());
  database.forEach("SELECT text FROM cases WHERE ?", {std::ssize(files)},
                   [&](const Database::Row& row) {
                     const std::string text = row.text(0);
                     for (const std::string_view piece : split(text, '\''))
                       if (const auto found = unused.find(piece); found != unused.end())
                         unused.erase(found);
                   });
  for (const std::string& file : unused) removePath(folder + "/" + file);
}

}  // namespace

std::vector<int64_t> runsToPrune(Database& database, const PruneRule& rule) {
  std::vector<int64_t> ids;
  if (!rule.keep && !rule.olderThanDays) return ids;
  for (const auto& row : database.query(
           "SELECT id FROM (SELECT id, started, row_number() OVER (PARTITION BY command, name"
           " ORDER BY started DESC, id DESC) AS place FROM runs)"
           " WHERE place > ? AND julianday('now') - julianday(started) >= ? ORDER BY id",
           {rule.keep.value_or(0), rule.olderThanDays.value_or(-1e9)}))
    ids.push_back(row.integer(0));
  return ids;
}

int64_t prune(Store& store, const std::vector<int64_t>& runs) {
  Database& database = store.database();
  const int64_t before = bytesOnDisk(database.path());
  // With the checks, each deleted case would cost a pass over all results.
  database.runScript("PRAGMA foreign_keys = OFF");
  database.inTransaction([&] {
    for (const int64_t run : runs) {
      const auto deleteFrom = [&](std::string_view table) {
        database.query(
            fmt::format(
                "DELETE FROM {} WHERE result_id IN (SELECT id FROM results WHERE run_id = ?)",
                table),
            {run});
      };
      for (const std::string_view table : kTablesOfAResult) deleteFrom(table);
      deleteFrom("open_searches");
      database.query("DELETE FROM results WHERE run_id = ?", {run});
      database.query("DELETE FROM run_parts WHERE run_id = ?", {run});
      database.query("DELETE FROM runs WHERE id = ?", {run});
    }
    database.runScript(
        "DELETE FROM cases WHERE id IN (SELECT id FROM cases EXCEPT SELECT case_id FROM results"
        " EXCEPT SELECT mismatch_id FROM results EXCEPT SELECT case_id FROM steps"
        " EXCEPT SELECT mismatch_id FROM steps)");
  });
  // Under the write lock, since a writer saves a case's files before its row.
  database.inTransaction([&] { removeUnusedTensors(database); });
  database.runScript("PRAGMA foreign_keys = ON; VACUUM");
  return std::max<int64_t>(before - bytesOnDisk(database.path()), 0);
}

}  // namespace pith::inline core
