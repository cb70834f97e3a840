#pragma once

// The record of a shrink.

#include "core/store/store.h"
#include "gui/data/listing.h"

namespace pith::gui {

struct PassTotal {
  std::string pass;
  int64_t steps = 0;
  int64_t callsWon = 0;
  int64_t bytesWon = 0;
  int64_t tests = 0;
  double seconds = 0;
};

struct Reduction {
  std::vector<StoredStep> steps;  // The first is the case that it began with.
  std::vector<PassTotal> passes;  // The most useful first.
  std::shared_ptr<const Case> smallest;
  std::string smallestHash;
  std::string signature;  // Of the failure that it kept.
};

Reduction readReduction(Database& database, int64_t result);
// Null if its data was too large to keep.
std::shared_ptr<const Case> storedCase(Database& database, int64_t id);
// Between the texts of two stored cases. Empty if one was too large to keep.
Listing stepDifference(Database& database, int64_t before, int64_t after);

}  // namespace pith::gui
