#include "core/store/buckets.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/store/row_kinds.h"
#include "core/support/error.h"
#include "core/support/hash.h"

namespace pith::inline core {
namespace {

constexpr size_t kIdLength = 10;
constexpr std::string_view kColumns =
    "id, name, signature, backend, fault, state, note, link, repro, first_seen, last_seen";

Bucket bucketFrom(const Database::Row& row) {
  return {row.integer(0), row.text(1), row.text(2), row.text(3), row.text(4), row.text(5),
          row.text(6),    row.text(7), row.text(8), row.text(9), row.text(10)};
}

}  // namespace

bool namesNoPlace(const SweepRow& row) {
  return std::ranges::count(kKindsWithoutPlace, row.kind) != 0;
}

Bucket sightBucket(Database& database, const SweepRow& row, int64_t run) {
  const std::string backend = hasTraceback(row.kind) ? "" : row.backend;
  const std::string id = contentHash(fmt::format("{}\n{}\n{}", row.rootCause(), backend, row.fault))
                             .substr(0, kIdLength);
  database.query(R"(
    UPDATE buckets SET state = 'new' WHERE name = ?1 AND state = 'known' AND coalesce(
      (SELECT results.signature != ?3 FROM results JOIN runs ON runs.id = run_id
        WHERE bucket_id = buckets.id AND results.name = ?2 ORDER BY started DESC, run_id DESC),
      ?4))",
                 {id, row.name, row.signature, int64_t{namesNoPlace(row) ? 1 : 0}});
  return bucketFrom(
      database
          .query(
              fmt::format(
                  "INSERT INTO buckets (name, signature, backend, fault, first_seen, last_seen)"
                  " SELECT ?, ?, ?, ?, started, started FROM runs WHERE id = ?"
                  " ON CONFLICT (name) DO UPDATE SET"
                  " first_seen = min(first_seen, excluded.first_seen),"
                  " state = iif(state = 'fixed' AND excluded.last_seen >= last_seen, 'new', state),"
                  " last_seen = max(last_seen, excluded.last_seen) RETURNING {}",
                  kColumns),
              {id, row.rootCause(), backend, row.fault, run})
          .at(0));
}

void updateBucketStates(Database& database, int64_t run) {
  database.query(R"(
    UPDATE buckets SET state = 'fixed' WHERE state != 'fixed' AND EXISTS (
      SELECT 1 FROM runs AS this, runs AS seen
      WHERE this.id = ?1 AND this.started >= last_seen AND seen.id = (
          SELECT id FROM runs WHERE id IN (SELECT run_id FROM results WHERE bucket_id = buckets.id)
          ORDER BY started DESC, id DESC LIMIT 1)
        AND (seen.started, seen.id) < (this.started, this.id) AND seen.command = this.command
        AND iif(this.command = 'import', seen.name = this.name OR seen.source = this.source,
          substr(seen.plan, 1, instr(seen.plan, ' ')) = substr(this.plan, 1, instr(this.plan, ' ')))
        AND NOT EXISTS (
          SELECT 1 FROM results AS failed WHERE bucket_id = buckets.id AND run_id = seen.id
          AND NOT EXISTS (SELECT 1 FROM results WHERE run_id = ?1 AND name = failed.name
            AND status = 'pass' AND backend = failed.backend
            AND NOT (compares_nothing AND failed.kind = 'mismatch')))))",
                 {run});
}

std::set<std::pair<std::string, std::string>> casesWithRepro(Database& database,
                                                             const Bucket& bucket) {
  std::set<std::pair<std::string, std::string>> cases;
  for (const auto& row : database.query(
           "SELECT name, signature FROM results WHERE bucket_id = ?1"
           " AND run_id IN (SELECT run_id FROM results WHERE bucket_id = ?1 AND repro != '')",
           {bucket.rowId}))
    cases.emplace(row.text(0), row.text(1));
  return cases;
}

std::vector<Bucket> listBuckets(Database& database, std::optional<int64_t> run) {
  std::vector<Bucket> buckets;
  for (const auto& row : database.query(
           fmt::format(
               "SELECT {}, (SELECT count(*) FROM results WHERE bucket_id = buckets.id AND {})"
               " FROM buckets ORDER BY name",
               kColumns, run ? "run_id = ?" : "? = 0"),
           {run.value_or(0)})) {
    if (run && row.integer(11) == 0) continue;
    buckets.push_back(bucketFrom(row));
    buckets.back().count = row.integer(11);
  }
  std::ranges::stable_sort(buckets, std::greater(), &Bucket::count);
  return buckets;
}

Bucket findBucket(Database& database, const std::string& id) {
  std::vector<Bucket> found = listBuckets(database);
  std::erase_if(found, [&](const Bucket& bucket) { return !bucket.id.starts_with(id); });
  if (found.size() != 1) {
    throw InputError({database.path()}, found.empty() ? "there is no bucket " + id
                                                      : "several buckets start with " + id)
        .withHint("pith buckets lists them");
  }
  return found[0];
}

void saveBucket(Database& database, const Bucket& bucket) {
  database.query("UPDATE buckets SET state = ?, note = ?, link = ? WHERE name = ?",
                 {bucket.state, bucket.note, bucket.link, bucket.id});
}

}  // namespace pith::inline core
