#include "core/store/migrations.h"

#include <fmt/core.h>

#include "core/support/error.h"

namespace pith {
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
};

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

}  // namespace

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

}  // namespace pith
