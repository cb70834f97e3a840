#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

struct sqlite3;

namespace pith {

// A thin layer over SQLite. Values are always bound, never spliced into SQL.
class Database {
 public:
  using Cell = std::variant<std::monostate, int64_t, double, std::string>;

  class Row {
   public:
    explicit Row(std::vector<Cell> cells) : cells_(std::move(cells)) {}
    // NULL reads as 0 or "".
    int64_t integer(size_t column) const { return get<int64_t>(column); }
    double real(size_t column) const { return get<double>(column); }
    std::string text(size_t column) const { return get<std::string>(column); }

   private:
    template <typename T>
    T get(size_t column) const {
      const T* value = std::get_if<T>(&cells_.at(column));
      return value ? *value : T{};
    }

    std::vector<Cell> cells_;
  };

  // Creates the file if need be. Every failure throws InputError.
  explicit Database(std::string path);

  const std::string& path() const { return path_; }
  std::vector<Row> query(std::string_view sql, const std::vector<Cell>& parameters = {});
  // Several statements, with no parameters.
  void runScript(const std::string& sql);
  // Holds the write lock throughout, and rolls back if `body` throws.
  void inTransaction(const std::function<void()>& body);

 private:
  [[noreturn]] void fail() const;

  std::string path_;
  std::shared_ptr<sqlite3> connection_;
};

}  // namespace pith
