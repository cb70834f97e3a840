#pragma once

// What the commands about sweeps share.

#include "cli/case_options.h"
#include "cli/output.h"
#include "core/store/buckets.h"
#include "core/store/store.h"

namespace pith::cli {

struct RecordOptions {
  DatabaseOption database;
  bool json = false;

  void declare(Arguments& arguments);
  // Throws InputError if there is none, since looking should not leave an empty database behind.
  Store open() const;
};

JsonOutput rowJson(const SweepRow& row);
JsonOutput bucketJson(const Bucket& bucket);
JsonOutput runJson(const RunInfo& run, const StatusCounts& counts);
JsonOutput rowsJson(Database& database, int64_t run, const std::vector<SweepRow>& rows);
// The end of `sweep` and `import`: the counts and the buckets.
void printRows(Database& database, int64_t run, const std::vector<SweepRow>& rows, bool asJson);

}  // namespace pith::cli
