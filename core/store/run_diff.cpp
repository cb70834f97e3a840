#include "core/store/run_diff.h"

#include <algorithm>
#include <unordered_map>

namespace pith {
namespace {

// What the index on a run's names holds, so that no row has to be read.
struct Entry {
  std::string name;
  RowStatus status;
  int64_t bucket;
  double fastest;
  double usual;
};

std::vector<Entry> entriesOf(Database& database, int64_t run) {
  std::vector<Entry> entries;
  database.forEach(
      "SELECT name, status, bucket_id, fastest_seconds, run_seconds FROM results WHERE run_id = ?"
      " ORDER BY name",
      {run}, [&](const Database::Row& row) {
        entries.push_back({row.text(0), rowStatusNamed(row.text(1)).value_or(RowStatus::Incomplete),
                           row.integer(2), row.real(3), row.real(4)});
      });
  return entries;
}

class Differ {
 public:
  Differ(Database& database, double threshold) : threshold_(threshold) {
    for (const auto& row : database.query("SELECT id, signature, fault FROM buckets"))
      causes_[row.integer(0)] = {row.text(1), row.text(2)};
  }

  // Either may be null.
  void compare(const Entry* before, const Entry* after) {
    const std::optional<Change> change = changeOf(before, after);
    if (!change) return;
    const Entry& telling = !before || (after && after->bucket != 0) ? *after : *before;
    RowChange& found = changes_.emplace_back(RowChange{*change, telling.name});
    if (before) found.before = before->status;
    if (after) found.after = after->status;
    std::tie(found.signature, found.fault) = causes_[telling.bucket];
    if (before && after && before->usual > 0) found.timeRatio = after->usual / before->usual;
  }

  std::vector<RowChange> finish() && {
    std::ranges::stable_sort(changes_, {}, &RowChange::change);
    return std::move(changes_);
  }

 private:
  std::optional<Change> changeOf(const Entry* before, const Entry* after) {
    using enum RowStatus;
    const auto hasResult = [](const Entry* entry) { return entry && entry->status != Incomplete; };
    if (!hasResult(before)) return hasResult(after) ? std::optional(Change::Added) : std::nullopt;
    if (!hasResult(after)) return Change::Missing;
    const RowStatus was = before->status;
    const RowStatus is = after->status;
    if (was == Pass && is == Pass) return changeOfTime(*before, *after);
    if (was == Pass) return is == Skip || is == Flaky ? Change::Changed : Change::Regressed;
    if (is == Pass) return was == Skip || was == Flaky ? Change::Changed : Change::Fixed;
    if (was == Flaky && isFailure(is)) return Change::Regressed;
    // A table of results holds no error text, which is no sign of another reason.
    const bool hasNewReason = before->bucket != 0 && after->bucket != 0 &&
                              causes_[before->bucket] != causes_[after->bucket];
    return was != is || hasNewReason ? std::optional(Change::Changed) : std::nullopt;
  }

  // Other work on a machine only adds time, so it would have to hit every sample to show here.
  std::optional<Change> changeOfTime(const Entry& before, const Entry& after) const {
    if (before.usual <= 0 || after.usual <= 0) return std::nullopt;
    if (after.fastest > (1 + threshold_) * before.usual) return Change::Slower;
    if (before.fastest > (1 + threshold_) * after.usual) return Change::Faster;
    return std::nullopt;
  }

  double threshold_;
  std::unordered_map<int64_t, std::pair<std::string, std::string>>
      causes_;  // Signature and fault, by bucket.
  std::vector<RowChange> changes_;
};

}  // namespace

std::string_view nameOf(Change change) {
  constexpr std::string_view kNames[] = {"regressed", "missing", "changed", "slower",
                                         "added",     "fixed",   "faster"};
  return kNames[static_cast<int>(change)];
}

std::vector<RowChange> diffRuns(Database& database, int64_t earlier, int64_t later,
                                double timeThreshold) {
  const std::vector<Entry> before = entriesOf(database, earlier);
  const std::vector<Entry> after = entriesOf(database, later);
  Differ differ(database, timeThreshold);
  auto next = after.begin();
  for (const Entry& old : before) {
    for (; next != after.end() && next->name < old.name; ++next) differ.compare(nullptr, &*next);
    differ.compare(&old, next != after.end() && next->name == old.name ? &*next++ : nullptr);
  }
  for (; next != after.end(); ++next) differ.compare(nullptr, &*next);
  return std::move(differ).finish();
}

}  // namespace pith
