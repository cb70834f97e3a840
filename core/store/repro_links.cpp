#include "core/store/repro_links.h"

namespace pith::inline core {

void moveReproLinks(Database& database, const std::string& from, const std::string& to) {
  database.inTransaction([&] {
    database.query("UPDATE results SET repro = ? WHERE repro = ?", {to, from});
    database.query("UPDATE buckets SET repro = ? WHERE repro = ?", {to, from});
  });
}

}  // namespace pith::inline core
