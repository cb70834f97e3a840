#pragma once

#include "core/store/sweep_rows.h"

namespace pith {

// The failures of one cause, across runs.
struct Bucket {
  int64_t rowId;
  std::string id;  // The same in every database.
  std::string signature;
  std::string backend;  // Only where the signature names no place in a compiler.
  std::string fault;
  std::string state;  // "new", "known" or "fixed".
  std::string note;
  std::string link;
  std::string repro;
  std::string firstSeen;
  std::string lastSeen;
  int64_t count = 0;  // Of results, in one run or in all.
};

// The bucket of a failing row, which is made if need be. One that was fixed is new again.
Bucket sightBucket(Database& database, const SweepRow& row, int64_t run);
// Marks as fixed the buckets whose cases, when last seen, all pass in this run.
void settleBuckets(Database& database, int64_t run);

// The largest first. With a run, only those that it has.
std::vector<Bucket> listBuckets(Database& database, std::optional<int64_t> run = {});
// By any start of its id that is unique. Throws InputError.
Bucket findBucket(Database& database, const std::string& id);
// Stores the state, the note and the link.
void saveBucket(Database& database, const Bucket& bucket);

}  // namespace pith
