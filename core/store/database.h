#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace pith::inline core {

// A thin layer over SQLite. Values are always bound, never spliced into SQL.
class Database {
 public:
  using Cell = std::variant<std::monostate, int64_t, double, std::string>;

  class Row {
   public:
    explicit Row(std::vector<Cell> cells) : cells_(std::move(cells)) {}
    bool isNull(size_t column) const { return cells_.at(column).index() == 0; }
    // NULL reads as 0 or "".
    int64_t integer(size_t column) const { return get<int64_t>(column); }
    double real(size_t column) const { return get<double>(column); }
    std::string text(size_t column) const { return get<std::string>(column); }

   private:
    friend class Database;

    template <typename T>
    T get(size_t column) const {
      const T* value = std::get_if<T>(&cells_.at(column));
      return value ? *value : T{};
    }

    std::vector<Cell> cells_;
  };

  enum class Access : uint8_t { ReadOnly, Create };

  // Every failure throws InputError.
  explicit Database(std::string path, Access access = Access::Create);

  const std::string& path() const { return path_; }
  std::vector<Row> query(std::string_view sql, const std::vector<Cell>& parameters = {});
  void forEach(std::string_view sql, const std::vector<Cell>& parameters,
               const std::function<void(const Row&)>& visitor);
  // Several statements, with no parameters.
  void runScript(const std::string& sql);
  // Holds the write lock throughout, and rolls back if `body` throws. Within another, it is part of
  // that.
  void inTransaction(const std::function<void()>& body);

 private:
  [[noreturn]] void fail() const;

  std::string path_;
  std::shared_ptr<sqlite3> connection_;
  // Those that are not running.
  std::map<std::string, std::shared_ptr<sqlite3_stmt>, std::less<>> prepared_;
};

}  // namespace pith::inline core
