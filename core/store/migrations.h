#pragma once

#include <span>
#include <string_view>

#include "core/store/database.h"

namespace pith {

// Script n takes a database from version n to n + 1. Released scripts never change.
std::span<const std::string_view> migrations();

// Throws InputError for a database that is newer, or that belongs to another program.
int64_t checkedVersion(Database& database, int64_t newest = std::ssize(migrations()));

// Applies the scripts that the database has not had, all or none. Refuses a newer database, and
// one that belongs to another program.
void migrate(Database& database, std::span<const std::string_view> scripts = migrations());

}  // namespace pith
