#pragma once

#include <span>
#include <string_view>

#include "core/store/database.h"

namespace pith::inline core {

// The tables whose rows belong to one result, by their `result_id`, and are copied and deleted with
// it. `open_searches` is only deleted: a search is resumed where it was begun.
constexpr std::string_view kTablesOfAResult[] = {"steps", "tests", "diagnoses", "value_errors",
                                                 "metrics"};

// That of the first release.
constexpr int64_t kFirstVersion = 4;

// The first script makes a database of kFirstVersion, and each later one adds 1. Released scripts
// never change.
std::span<const std::string_view> migrations();
inline int64_t versionAfter(std::span<const std::string_view> scripts) {
  return kFirstVersion + std::ssize(scripts) - 1;
}

// Throws InputError for a database that is newer, or that belongs to another program.
int64_t checkedVersion(Database& database, int64_t newest = versionAfter(migrations()));

// Applies the scripts that the database has not had, all or none. Refuses a newer database, and
// one that belongs to another program.
void migrate(Database& database, std::span<const std::string_view> scripts = migrations());

}  // namespace pith::inline core
