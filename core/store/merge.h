#pragma once

#include "core/store/store.h"

namespace pith::inline core {

struct Merged {
  std::vector<int64_t> runs;  // Where each run of the other database is now, oldest first.
  int64_t newRows = 0;
};

bool isDatabaseFile(const std::string& path);
// Adds the runs of another database, which is left as it is. Shards of one sweep become one run,
// and what is here already is not added again. A `name` is for a database with one run.
Merged mergeDatabase(Store& store, const std::string& path, const std::string& name = "");

}  // namespace pith::inline core
