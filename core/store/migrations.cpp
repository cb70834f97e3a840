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
  seconds REAL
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
  detail TEXT NOT NULL
);
CREATE INDEX results_by_run ON results (run_id);
CREATE TABLE steps (
  id INTEGER PRIMARY KEY,
  result_id INTEGER NOT NULL REFERENCES results,
  pass TEXT NOT NULL,
  case_id INTEGER NOT NULL REFERENCES cases,
  tests INTEGER NOT NULL,
  seconds REAL NOT NULL
);
CREATE INDEX steps_by_result ON steps (result_id);
)",
    R"(
ALTER TABLE results ADD COLUMN mismatch_id INTEGER REFERENCES cases;
ALTER TABLE steps ADD COLUMN mismatch_id INTEGER REFERENCES cases;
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
)",
    R"(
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
)",
    R"(
ALTER TABLE runs ADD COLUMN source TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN plan TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN versions TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN commit_id TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN machine TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN split TEXT NOT NULL DEFAULT '';
CREATE TABLE run_parts (
  uid TEXT PRIMARY KEY,
  run_id INTEGER NOT NULL REFERENCES runs,
  shard INTEGER NOT NULL
);
CREATE INDEX run_parts_by_run ON run_parts (run_id);
INSERT INTO run_parts SELECT printf('%d %s %s %s %s', id, started, seconds, command, name), id, 0 FROM runs;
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
ALTER TABLE results ADD COLUMN bucket_id INTEGER REFERENCES buckets;
ALTER TABLE results ADD COLUMN shard INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN command TEXT NOT NULL DEFAULT '';
ALTER TABLE results ADD COLUMN expected INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN error_ratio REAL;
ALTER TABLE results ADD COLUMN compile_seconds REAL;
ALTER TABLE results ADD COLUMN run_seconds REAL;
ALTER TABLE results ADD COLUMN fastest_seconds REAL;
ALTER TABLE results ADD COLUMN run_samples TEXT NOT NULL DEFAULT '[]';
ALTER TABLE results ADD COLUMN peak_bytes INTEGER;
ALTER TABLE results ADD COLUMN attempts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN failures INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN seconds REAL NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN nodes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN repro TEXT NOT NULL DEFAULT '';
DROP INDEX results_by_run;
CREATE INDEX results_by_run ON results (run_id, name, status, bucket_id, fastest_seconds, run_seconds);
CREATE INDEX results_by_bucket ON results (bucket_id, run_id) WHERE bucket_id NOT NULL;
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
  return state.integer(1);
}

std::span<const std::string_view> migrations() { return kMigrations; }

void migrate(Database& database, std::span<const std::string_view> scripts) {
  if (checkedVersion(database, std::ssize(scripts)) == std::ssize(scripts)) return;
  database.inTransaction([&] {
    // Again under the lock, since another pith may have got there first.
    for (const std::string_view script :
         scripts.subspan(checkedVersion(database, std::ssize(scripts))))
      database.runScript(std::string(script));
    database.runScript(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                   kApplicationId, scripts.size()));
  });
}

}  // namespace pith::inline core
