#pragma once

#include <string>

#include "core/store/database.h"

namespace pith::inline core {

// Has the results and buckets that name one result folder name another.
void moveReproLinks(Database& database, const std::string& from, const std::string& to);

}  // namespace pith::inline core
