#pragma once

#include <array>

#include "core/store/sweep_rows.h"

namespace pith::inline core {

// The worst first.
enum class Change : uint8_t { Regressed, Missing, Changed, Slower, Added, Fixed, Faster };
inline constexpr std::array kChanges = {Change::Regressed, Change::Missing, Change::Changed,
                                        Change::Slower,    Change::Added,   Change::Fixed,
                                        Change::Faster};
std::string_view nameOf(Change change);

struct RowChange {
  Change change;
  std::string name;
  std::optional<RowStatus> before;  // Nothing where the run has no such row.
  std::optional<RowStatus> after;
  std::string signature;  // The later row's, or else the earlier one's.
  std::string fault;      // That was planted, in the same row.
  double timeRatio = 0;   // Of the medians, for Slower and Faster.

  // A failure for another reason is a new failure.
  bool isBad() const {
    return change == Change::Regressed || change == Change::Missing ||
           (change == Change::Changed && after && isFailure(*after));
  }
};

// A case is slower if even its fastest sample is this much above the earlier median, and the two
// medians are further apart than the samples scatter.
constexpr double kDefaultTimeThreshold = 0.1;

// By change, and then by name.
std::vector<RowChange> diffRuns(Database& database, int64_t earlier, int64_t later,
                                double timeThreshold = kDefaultTimeThreshold);

}  // namespace pith::inline core
