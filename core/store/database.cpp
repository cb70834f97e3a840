#include "core/store/database.h"

#include <sqlite3.h>

#include "core/support/error.h"
#include "core/support/files.h"

namespace pith {
namespace {

constexpr int kLockWaitMilliseconds = 60'000;

int bindCell(sqlite3_stmt* statement, int index, const Database::Cell& cell) {
  if (const auto* integer = std::get_if<int64_t>(&cell))
    return sqlite3_bind_int64(statement, index, *integer);
  if (const auto* real = std::get_if<double>(&cell))
    return sqlite3_bind_double(statement, index, *real);
  if (const auto* text = std::get_if<std::string>(&cell))
    return sqlite3_bind_text64(statement, index, text->data(), text->size(), nullptr, SQLITE_UTF8);
  return sqlite3_bind_null(statement, index);
}

Database::Cell readCell(sqlite3_stmt* statement, int column) {
  switch (sqlite3_column_type(statement, column)) {
    case SQLITE_NULL: return {};
    case SQLITE_INTEGER: return int64_t{sqlite3_column_int64(statement, column)};
    case SQLITE_FLOAT: return sqlite3_column_double(statement, column);
    default: {
      const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement, column));
      return std::string(text, sqlite3_column_bytes(statement, column));
    }
  }
}

}  // namespace

Database::Database(std::string path) : path_(std::move(path)) {
  makeFolders(parentFolder(path_));
  sqlite3* opened = nullptr;
  // An absolute path keeps SQLite from reading the name as ":memory:" or a URI.
  const int status = sqlite3_open(absolutePath(path_).c_str(), &opened);
  connection_.reset(opened, sqlite3_close);
  if (status != SQLITE_OK) fail();
  sqlite3_busy_timeout(opened, kLockWaitMilliseconds);
  runScript("PRAGMA foreign_keys = ON");
}

void Database::fail() const {
  throw InputError({path_},
                   std::string("cannot use the database: ") + sqlite3_errmsg(connection_.get()))
      .withHint("choose another file with --db or $PITH_DB");
}

std::vector<Database::Row> Database::query(std::string_view sql,
                                           const std::vector<Cell>& parameters) {
  sqlite3_stmt* prepared = nullptr;
  if (sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &prepared,
                         nullptr) != SQLITE_OK)
    fail();
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared, sqlite3_finalize);
  for (size_t i = 0; i < parameters.size(); ++i)
    if (bindCell(prepared, static_cast<int>(i + 1), parameters[i]) != SQLITE_OK) fail();

  std::vector<Row> rows;
  for (int status = sqlite3_step(prepared); status != SQLITE_DONE;
       status = sqlite3_step(prepared)) {
    if (status != SQLITE_ROW) fail();
    std::vector<Cell> cells;
    for (int column = 0; column < sqlite3_column_count(prepared); ++column)
      cells.push_back(readCell(prepared, column));
    rows.emplace_back(std::move(cells));
  }
  return rows;
}

void Database::runScript(const std::string& sql) {
  if (sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) fail();
}

void Database::inTransaction(const std::function<void()>& body) {
  runScript("BEGIN IMMEDIATE");
  try {
    body();
    runScript("COMMIT");
  } catch (...) {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

}  // namespace pith
