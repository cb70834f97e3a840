#include "core/store/database.h"

#include <sqlite3.h>

#include "core/support/error.h"
#include "core/support/files.h"

namespace pith::inline core {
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

Database::Database(std::string path, Access access) : path_(std::move(path)) {
  if (access == Access::Create) makeFolders(parentFolder(path_));
  sqlite3* opened = nullptr;
  // An absolute path keeps SQLite from reading the name as ":memory:" or a URI.
  const int status = sqlite3_open_v2(
      absolutePath(path_).c_str(), &opened,
      SQLITE_OPEN_NOMUTEX | (access == Access::Create ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
                                                      : SQLITE_OPEN_READONLY),
      nullptr);
  connection_.reset(opened, sqlite3_close_v2);
  if (status != SQLITE_OK) fail();
  sqlite3_busy_timeout(opened, kLockWaitMilliseconds);
  runScript("PRAGMA foreign_keys = ON");
}

void Database::fail() const {
  const int code = sqlite3_errcode(connection_.get());
  throw InputError({path_},
                   std::string("cannot use the database: ") + sqlite3_errmsg(connection_.get()))
      .withHint(code == SQLITE_FULL || code == SQLITE_IOERR
                    ? "what it held is intact; free some space, or choose another file with --db"
                    : "choose another file with --db or $PITH_DB");
}

void Database::forEach(std::string_view sql, const std::vector<Cell>& parameters,
                       const std::function<void(const Row&)>& visitor) {
  auto known = prepared_.find(sql);
  if (known == prepared_.end()) known = prepared_.emplace(sql, nullptr).first;
  // Held here, so that an error ends it together with its locks.
  std::shared_ptr<sqlite3_stmt> owner = std::move(known->second);
  sqlite3_stmt* statement = owner.get();
  if (!statement) {
    if (sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &statement,
                           nullptr) != SQLITE_OK)
      fail();
    owner.reset(statement, sqlite3_finalize);
  }
  for (size_t i = 0; i < parameters.size(); ++i)
    if (bindCell(statement, static_cast<int>(i + 1), parameters[i]) != SQLITE_OK) fail();

  Row row(std::vector<Cell>(sqlite3_column_count(statement)));
  for (int status = sqlite3_step(statement); status != SQLITE_DONE;
       status = sqlite3_step(statement)) {
    if (status != SQLITE_ROW) fail();
    for (size_t column = 0; column < row.cells_.size(); ++column)
      row.cells_[column] = readCell(statement, static_cast<int>(column));
    visitor(row);
  }
  sqlite3_reset(statement);
  sqlite3_clear_bindings(statement);
  known->second = std::move(owner);
}

std::vector<Database::Row> Database::query(std::string_view sql,
                                           const std::vector<Cell>& parameters) {
  std::vector<Row> rows;
  forEach(sql, parameters, [&](const Row& row) { rows.push_back(row); });
  return rows;
}

void Database::runScript(const std::string& sql) {
  if (sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) fail();
}

void Database::inTransaction(const std::function<void()>& body) {
  if (sqlite3_get_autocommit(connection_.get()) == 0) return body();
  runScript("BEGIN IMMEDIATE");
  try {
    body();
    runScript("COMMIT");
  } catch (...) {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

}  // namespace pith::inline core
