#pragma once

#include <array>
#include <set>

#include "core/store/sweep_rows.h"

namespace pith::inline core {

// Whether its bucket may hold several bugs.
bool namesNoPlace(const SweepRow& row);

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

// The bucket of a failing row, which is made if need be. One that was fixed is new again. So is a
// known one when a case of it fails in another way, or, if it names no place, when a further case
// joins it.
Bucket sightBucket(Database& database, const SweepRow& row, int64_t run);
// Marks as fixed the buckets whose cases, when last seen, all pass in this run, if it is a
// later one of the same suite and settings. A pass that compared nothing fixes no wrong result. For
// an import, the name or the file has to be the same.
void updateBucketStates(Database& database, int64_t run);
// The names and signatures that its shrunk repros stand for: those of its members in the runs where
// one was made.
std::set<std::pair<std::string, std::string>> casesWithRepro(Database& database,
                                                             const Bucket& bucket);

// The largest first. With a run, only those that it has.
std::vector<Bucket> listBuckets(Database& database, std::optional<int64_t> run = {});
// By any start of its id that is unique. Throws InputError.
Bucket findBucket(Database& database, const std::string& id);
// Stores the state, the note and the link.
void saveBucket(Database& database, const Bucket& bucket);

}  // namespace pith::inline core
