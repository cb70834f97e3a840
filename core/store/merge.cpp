#include "core/store/merge.h"

#include <fmt/core.h>

#include <fstream>
#include <set>

#include "core/formats/common/torch_store.h"
#include "core/store/buckets.h"
#include "core/store/migrations.h"
#include "core/store/row_kinds.h"
#include "core/store/sweep_rows.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

class Merger {
 public:
  Merger(Database& ours, Database& theirs) : ours_(ours), theirs_(theirs) {}

  Merged run(const std::string& name) && {
    reopenJoinedBuckets();
    ours_.runScript(R"(
      INSERT OR IGNORE INTO cases (hash, nodes, input_bytes, text)
        SELECT hash, nodes, input_bytes, text FROM other.cases;
      INSERT INTO buckets (name, signature, backend, fault, state, note, link, repro, first_seen, last_seen)
        SELECT name, signature, backend, fault, state, note, link, repro, first_seen, last_seen
        FROM other.buckets WHERE true ON CONFLICT (name) DO UPDATE SET
          state = iif(state = 'fixed' AND excluded.last_seen > last_seen, 'new', state),
          note = iif(note = '', excluded.note, note), link = iif(link = '', excluded.link, link),
          repro = iif(repro = '', excluded.repro, repro),
          first_seen = min(first_seen, excluded.first_seen),
          last_seen = max(last_seen, excluded.last_seen);)");
    for (const auto& part :
         theirs_.query("SELECT uid, run_id, shard FROM run_parts JOIN runs ON runs.id = run_id"
                       " ORDER BY started, run_id, shard")) {
      RunInfo info = findRunInfo(theirs_, part.integer(1)).value_or(RunInfo());
      if (!name.empty()) info.name = name;
      mergePart(info, part.text(0), part.integer(2));
    }
    updateBucketsOfGrownRuns();
    return std::move(merged_);
  }

 private:
  // As sightBucket does for one row.
  void reopenJoinedBuckets() {
    for (const std::string_view kind : kKindsWithoutPlace)
      ours_.query(R"(
        UPDATE main.buckets AS ours SET state = 'new' WHERE state = 'known' AND EXISTS (
          SELECT 1 FROM other.buckets AS theirs JOIN other.results ON bucket_id = theirs.id
          WHERE theirs.name = ours.name AND theirs.state = 'new'
            AND (kind = ? OR results.name IN (SELECT name FROM main.results WHERE bucket_id = ours.id))
            AND (results.name, results.signature) NOT IN (
              SELECT name, signature FROM main.results WHERE bucket_id = ours.id)))",
                  {std::string(kind)});
  }

  // A run that was here before may be the later one.
  void updateBucketsOfGrownRuns() {
    std::set<int64_t> runs = grown_;
    for (const int64_t run : grown_)
      runs.insert(ours_
                      .query("SELECT id FROM main.runs WHERE (name, command) ="
                             " (SELECT name, command FROM main.runs WHERE id = ?)"
                             " ORDER BY started DESC, id DESC LIMIT 1",
                             {run})[0]
                      .integer(0));
    for (const int64_t run : runs) updateBucketStates(ours_, run);
  }

  void mergePart(const RunInfo& info, const std::string& uid, int64_t shard) {
    const auto known = ours_.query("SELECT run_id FROM main.run_parts WHERE uid = ?", {uid});
    const int64_t run = known.empty() ? openRun(ours_, info, shard, uid) : known[0].integer(0);
    if (merged_.runs.empty() || merged_.runs.back() != run) merged_.runs.push_back(run);
    noteEnvironment(ours_, run, info.versions, info.machine);
    if (info.seconds > 0)
      ours_.query("UPDATE main.runs SET seconds = max(coalesce(seconds, 0), ?) WHERE id = ?",
                  {info.seconds, run});
    for (const auto& row : theirs_.query(
             "SELECT id, name, status FROM results WHERE run_id = ? AND shard = ? ORDER BY id",
             {info.id, shard})) {
      // A sweep may have been resumed since it was last merged.
      if (row.text(2) != nameOf(RowStatus::Incomplete)) dropIncomplete(run, row.text(1));
      if ((known.empty() && !info.hasRows()) ||
          ours_
              .query("SELECT 1 FROM main.results WHERE run_id = ? AND name = ?", {run, row.text(1)})
              .empty()) {
        copyResult(row.integer(0), run);
        if (info.hasRows()) grown_.insert(run);
      }
    }
  }

  void dropIncomplete(int64_t run, const std::string& name) {
    for (const auto& row : ours_.query(
             "SELECT id FROM main.results WHERE run_id = ? AND name = ? AND status = 'incomplete'",
             {run, name})) {
      ours_.query("DELETE FROM main.metrics WHERE result_id = ?", {row.integer(0)});
      ours_.query("DELETE FROM main.results WHERE id = ?", {row.integer(0)});
    }
  }

  void copyResult(int64_t theirId, int64_t run) {
    const int64_t id =
        ours_.query(copying("results", "run_id") + " WHERE id = ?2 RETURNING id", {run, theirId})[0]
            .integer(0);
    for (const std::string_view table : kTablesOfAResult)
      ours_.query(copying(table, "result_id") + " WHERE result_id = ?2", {id, theirId});
    ++merged_.newRows;
  }

  // Copies every column, with ?1 as `parent` and with references translated.
  const std::string& copying(std::string_view table, std::string_view parent) {
    std::string& sql = statements_[table];
    if (!sql.empty()) return sql;
    std::vector<std::string> columns;
    for (const auto& column : ours_.query(
             "SELECT name FROM pragma_table_info(?) WHERE name != 'id'", {std::string(table)}))
      columns.push_back(column.text(0));
    const auto valueOf = [&](const std::string& column) {
      constexpr std::string_view kTranslation =
          "(SELECT ours.id FROM main.{0} AS ours JOIN other.{0} AS theirs USING ({1})"
          " WHERE theirs.id = source.{2})";
      if (column == "case_id" || column == "mismatch_id")
        return fmt::format(kTranslation, "cases", "hash", column);
      if (column == "bucket_id") return fmt::format(kTranslation, "buckets", "name", column);
      return column == parent ? std::string("?1") : column;
    };
    return sql = fmt::format("INSERT INTO main.{0} ({1}) SELECT {2} FROM other.{0} AS source",
                             table, join(columns, ", "), join(columns, ", ", valueOf));
  }

  Database& ours_;
  Database& theirs_;
  Merged merged_;
  std::set<int64_t> grown_;
  std::map<std::string_view, std::string> statements_;
};

}  // namespace

bool isDatabaseFile(const std::string& path) {
  constexpr std::string_view kMagic = "SQLite format 3";
  std::string start(kMagic.size(), '\0');
  return isRegularFile(path) && std::ifstream(path).read(start.data(), std::ssize(start)) &&
         start == kMagic;
}

Merged mergeDatabase(Store& store, const std::string& path, const std::string& name) {
  // An older one is upgraded in a copy.
  const ScratchFolder scratch;
  const std::string copy = scratch.file("other.db");
  {
    Database original(path, Database::Access::ReadOnly);
    checkedVersion(original);
    original.query("VACUUM INTO ?", {copy});
  }
  Database theirs(copy);
  migrate(theirs);
  if (const int64_t runs = theirs.query("SELECT count(*) FROM runs")[0].integer(0);
      runs > 1 && !name.empty())
    throw InputError({path}, fmt::format("--name is for one run, but the database has {}", runs));

  Database& ours = store.database();
  ours.query("ATTACH ? AS other", {copy});
  Merged merged;
  ours.inTransaction([&] {
    for (const std::string& file : filesBelow(Store::tensorFolderOf(path))) {
      const std::string target = Store::tensorFolderOf(ours.path()) + "/" + file;
      const std::string source = Store::tensorFolderOf(path) + "/" + file;
      if (isHashName(file) && !leadsOutOfFolder(source) && !pathExists(target))
        writeFile(target, readFile(source));
    }
    merged = Merger(ours, theirs).run(name);
  });
  ours.runScript("DETACH other");
  return merged;
}

}  // namespace pith::inline core
