#pragma once

#include "core/store/store.h"

namespace pith::inline core {

// A run goes if it meets every condition that is given. With none, no run goes.
struct PruneRule {
  std::optional<int64_t> keep;  // It is not among the newest so many of its name.
  std::optional<double> olderThanDays;
};

std::vector<int64_t> runsToPrune(Database& database, const PruneRule& rule);
// Deletes the runs, and then all cases and tensors that no run needs. Buckets stay. Returns the
// bytes that it freed.
int64_t prune(Store& store, const std::vector<int64_t>& runs);

}  // namespace pith::inline core
