#include "core/store/migrations.h"

#include <fmt/core.h>

#include "core/support/error.h"

namespace pith::inline core {
namespace {

constexpr int64_t kApplicationId = 0x70697468;  // "pith"

constexpr std::string_view kMigrations[] = {
    R"(
CREATE TABLE runs (
  id INTEGER PRIMARY KEY,
  command TEXT NOT NULL,
  name TEXT NOT NULL,
  started TEXT NOT NULL,
  seconds REAL,
  source TEXT NOT NULL DEFAULT '',
  plan TEXT NOT NULL DEFAULT '',
  versions TEXT NOT NULL DEFAULT '',
  commit_id TEXT NOT NULL DEFAULT '',
  machine TEXT NOT NULL DEFAULT '',
  split TEXT NOT NULL DEFAULT ''
);
CREATE TABLE cases (
  id INTEGER PRIMARY KEY,
  hash TEXT NOT NULL UNIQUE,
  nodes INTEGER NOT NULL,
  input_bytes INTEGER NOT NULL,
  text TEXT
);
CREATE TABLE results (
  id INTEGER PRIMARY KEY,
  run_id INTEGER NOT NULL REFERENCES runs,
  name TEXT NOT NULL,
  case_id INTEGER REFERENCES cases,
  backend TEXT NOT NULL,
  fault TEXT NOT NULL,
  status TEXT NOT NULL,
  kind TEXT NOT NULL,
  signature TEXT NOT NULL,
  summary TEXT NOT NULL,
  detail TEXT NOT NULL,
  mismatch_id INTEGER REFERENCES cases,
  bucket_id INTEGER REFERENCES buckets,
  shard INTEGER NOT NULL DEFAULT 0,
  command TEXT NOT NULL DEFAULT '',
  expected INTEGER NOT NULL DEFAULT 0,
  error_ratio REAL,
  compile_seconds REAL,
  run_seconds REAL,
  fastest_seconds REAL,
  run_samples TEXT NOT NULL DEFAULT '[]',
  peak_bytes INTEGER,
  attempts INTEGER NOT NULL DEFAULT 0,
  failures INTEGER NOT NULL DEFAULT 0,
  seconds REAL NOT NULL DEFAULT 0,
  nodes INTEGER NOT NULL DEFAULT 0,
  repro TEXT NOT NULL DEFAULT ''
);
CREATE INDEX results_by_run ON results (run_id, name, status, bucket_id, fastest_seconds, run_seconds);
CREATE INDEX results_by_bucket ON results (bucket_id, run_id) WHERE bucket_id NOT NULL;
CREATE TABLE steps (
  id INTEGER PRIMARY KEY,
  result_id INTEGER NOT NULL REFERENCES results,
  pass TEXT NOT NULL,
  case_id INTEGER NOT NULL REFERENCES cases,
  tests INTEGER NOT NULL,
  seconds REAL NOT NULL,
  mismatch_id INTEGER REFERENCES cases
);
CREATE INDEX steps_by_result ON steps (result_id);
CREATE TABLE open_searches (
  result_id INTEGER PRIMARY KEY REFERENCES results,
  key TEXT NOT NULL
);
CREATE TABLE tests (
  id INTEGER PRIMARY KEY,
  result_id INTEGER NOT NULL REFERENCES results,
  key TEXT NOT NULL,
  pass TEXT NOT NULL,
  nodes INTEGER NOT NULL,
  input_bytes INTEGER NOT NULL,
  seconds REAL NOT NULL,
  status TEXT NOT NULL,
  kind TEXT NOT NULL,
  phase TEXT NOT NULL,
  type TEXT NOT NULL,
  frame TEXT NOT NULL,
  message TEXT NOT NULL,
  summary TEXT NOT NULL,
  detail TEXT NOT NULL,
  error REAL,
  allowed REAL,
  wrong_nodes TEXT NOT NULL,
  reference_is_finite INTEGER NOT NULL
);
CREATE INDEX tests_by_result ON tests (result_id);
CREATE TABLE diagnoses (
  result_id INTEGER PRIMARY KEY REFERENCES results,
  cause TEXT NOT NULL,
  node TEXT NOT NULL
);
CREATE TABLE value_errors (
  id INTEGER PRIMARY KEY,
  result_id INTEGER NOT NULL REFERENCES results,
  node TEXT NOT NULL,
  error REAL,
  allowed REAL,
  wrong INTEGER NOT NULL,
  summary TEXT NOT NULL
);
CREATE INDEX value_errors_by_result ON value_errors (result_id);
CREATE TABLE run_parts (
  uid TEXT PRIMARY KEY,
  run_id INTEGER NOT NULL REFERENCES runs,
  shard INTEGER NOT NULL
);
CREATE INDEX run_parts_by_run ON run_parts (run_id);
CREATE TABLE buckets (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  signature TEXT NOT NULL,
  backend TEXT NOT NULL,
  fault TEXT NOT NULL,
  state TEXT NOT NULL DEFAULT 'new',
  note TEXT NOT NULL DEFAULT '',
  link TEXT NOT NULL DEFAULT '',
  repro TEXT NOT NULL DEFAULT '',
  first_seen TEXT NOT NULL,
  last_seen TEXT NOT NULL
);
CREATE TABLE metrics (
  result_id INTEGER NOT NULL REFERENCES results,
  name TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (result_id, name)
) WITHOUT ROWID;
CREATE VIEW v_runs AS
  SELECT id AS run, command, name, started, seconds, versions, commit_id, machine,
    (SELECT count(*) FROM results WHERE run_id = runs.id) AS results,
    (SELECT count(*) FROM results WHERE run_id = runs.id AND status = 'pass') AS passed
  FROM runs;
CREATE VIEW v_results AS
  SELECT run_id AS run, results.name, status, buckets.name AS bucket, results.signature,
    summary AS message, detail AS log, results.backend, results.fault AS planted, expected,
    error_ratio, compile_seconds, run_seconds, run_samples, peak_bytes, attempts, failures, seconds,
    results.repro
  FROM results LEFT JOIN buckets ON buckets.id = bucket_id;
CREATE VIEW v_buckets AS
  SELECT name AS bucket, signature, backend, fault AS planted, state, note, link, repro, first_seen,
    last_seen, (SELECT count(*) FROM results WHERE bucket_id = buckets.id) AS results
  FROM buckets;
CREATE VIEW v_metrics AS
  SELECT run_id AS run, results.name, metrics.name AS metric, value
  FROM metrics JOIN results ON results.id = result_id;
)",
    R"(
ALTER TABLE results ADD COLUMN compares_nothing INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN departs INTEGER NOT NULL DEFAULT 0;
)",
    // Rows that may be looked into get the words of their `pith check` line. A word in quotes has
    // single ones, and a single quote within it is escaped or stands in double ones.
    R"sql(
ALTER TABLE results ADD COLUMN arguments TEXT NOT NULL DEFAULT '';
UPDATE results SET arguments = (
  WITH RECURSIVE scan(rest, quote, words) AS (
    SELECT substr(command, length('pith check ') + 1) || ' ', '', ''
    UNION ALL
    SELECT substr(rest, iif(quote = '' AND rest GLOB '\*', 3, 2)),
      CASE WHEN quote = substr(rest, 1, 1) THEN ''
           WHEN quote = '' AND rest GLOB '[''"]*' THEN substr(rest, 1, 1)
           ELSE quote END,
      words || CASE WHEN quote = substr(rest, 1, 1) THEN ''
                    WHEN quote != '' THEN substr(rest, 1, 1)
                    WHEN rest GLOB '[''"]*' THEN ''
                    WHEN rest GLOB '\*' THEN substr(rest, 2, 1)
                    WHEN rest GLOB ' *' THEN char(0)
                    ELSE substr(rest, 1, 1) END
    FROM scan WHERE rest != '')
  SELECT words FROM scan WHERE rest = '')
WHERE command GLOB 'pith check *' AND (status != 'pass' OR case_id NOT NULL);
)sql",
};

}  // namespace

int64_t checkedVersion(Database& database, int64_t newest) {
  const Database::Row state = database.query(
      "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
      " FROM pragma_application_id, pragma_user_version")[0];
  if (state.integer(0) != kApplicationId && (state.integer(1) != 0 || state.integer(2) != 0)) {
    throw InputError({database.path()}, "this database belongs to another program")
        .withHint("choose another file with --db or $PITH_DB");
  }
  if (state.integer(1) > newest) {
    throw InputError({database.path()},
                     fmt::format("the database has version {}, but this pith knows only up to {}",
                                 state.integer(1), newest))
        .withHint("upgrade pith, or choose another file with --db");
  }
  if (state.integer(1) != 0 && state.integer(1) < kFirstVersion) {
    throw InputError(
        {database.path()},
        fmt::format("no release of pith wrote a database of version {}", state.integer(1)))
        .withHint("choose another file with --db");
  }
  return state.integer(1);
}

std::span<const std::string_view> migrations() { return kMigrations; }

void migrate(Database& database, std::span<const std::string_view> scripts) {
  const int64_t newest = versionAfter(scripts);
  if (checkedVersion(database, newest) == newest) return;
  database.inTransaction([&] {
    // Again under the lock, since another pith may have got there first.
    const int64_t version = checkedVersion(database, newest);
    for (const std::string_view script :
         scripts.subspan(version == 0 ? 0 : version - kFirstVersion + 1))
      database.runScript(std::string(script));
    database.runScript(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                   kApplicationId, newest));
  });
}

}  // namespace pith::inline core
