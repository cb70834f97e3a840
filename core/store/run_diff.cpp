#include "core/store/run_diff.h"
#include "core/store/row_kinds.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace pith::inline core {
namespace {

// The index on a run's names holds all that is needed of a row that passes.
struct Entry {
  std::string name;
  RowStatus status;
  int64_t bucket;
  double usual;
  int64_t id;
  std::string kind;
  std::string signature;
};

std::vector<Entry> entriesOf(Database& database, int64_t run) {
  std::vector<Entry> entries;
  database.forEach(
      "SELECT name, status, bucket_id, run_seconds, id, iif(status = 'pass', NULL, kind),"
      " iif(status = 'pass', NULL, signature) FROM results WHERE run_id = ? ORDER BY name",
      {run}, [&](const Database::Row& row) {
        entries.push_back({row.text(0), rowStatusNamed(row.text(1)).value_or(RowStatus::Incomplete),
                           row.integer(2), row.real(3), row.integer(4), row.text(5), row.text(6)});
      });
  return entries;
}

// The median deviation from the median, in logarithms. A few spoilt samples do not move it.
double noiseOf(std::vector<double> samples) {
  const double usual = median(samples);
  for (double& sample : samples) sample = std::abs(std::log(sample / usual));
  return median(std::move(samples));
}

// Other work on a machine only adds time, so it would have to hit every sample to show here.
bool standsOut(const std::vector<double>& fast, const std::vector<double>& slow, double threshold) {
  constexpr double kTimesTheNoise = 2;
  return std::ranges::min(slow) > (1 + threshold) * median(fast) &&
         std::log(median(slow) / median(fast)) >
             kTimesTheNoise * std::hypot(noiseOf(fast), noiseOf(slow));
}

class Differ {
 public:
  Differ(Database& database, double threshold) : database_(database), threshold_(threshold) {
    for (const auto& row : database.query("SELECT id, fault FROM buckets"))
      faults_[row.integer(0)] = row.text(1);
  }

  void loadMetrics(const std::vector<Entry>& entries) {
    if (entries.empty()) return;
    const auto [first, last] = std::ranges::minmax_element(entries, {}, &Entry::id);
    database_.forEach(
        "SELECT result_id, name, CAST(value AS REAL) FROM metrics"
        " WHERE result_id BETWEEN ? AND ? AND name IN ('speedup', 'batch_size')",
        {first->id, last->id}, [&](const Database::Row& row) {
          Metrics& metrics = metrics_[row.integer(0)];
          (row.text(1) == "speedup" ? metrics.speedup : metrics.batchSize) = row.real(2);
        });
  }

  // Either may be null.
  void compare(const Entry* before, const Entry* after) {
    const std::optional<Change> change = changeOf(before, after);
    if (!change) return;
    const Entry& telling =
        !before || (after && (isFailure(after->status) || after->bucket != 0)) ? *after : *before;
    RowChange& found = changes_.emplace_back(RowChange{*change, telling.name});
    if (before) found.before = before->status;
    if (after) found.after = after->status;
    found.fault = faults_[telling.bucket];
    found.signature = telling.signature;
    if (!before || !after) return;
    if (const auto [was, is] = timesOf(*before, *after); was > 0) found.timeRatio = is / was;
  }

  std::vector<RowChange> finish() && {
    std::ranges::stable_sort(changes_, {}, &RowChange::change);
    return std::move(changes_);
  }

 private:
  struct Metrics {
    double speedup = 0;
    double batchSize = 0;
  };

  std::optional<Change> changeOf(const Entry* before, const Entry* after) {
    using enum RowStatus;
    if (before && after && !isFailure(before->status) && isFailure(after->status))
      return Change::Regressed;
    const auto hasResult = [](const Entry* entry) { return entry && entry->status != Incomplete; };
    if (!hasResult(before)) return hasResult(after) ? std::optional(Change::Added) : std::nullopt;
    if (!hasResult(after)) return Change::Missing;
    const RowStatus was = before->status;
    const RowStatus is = after->status;
    if (was == Pass && is == Pass) return changeOfTime(*before, *after);
    if (was == Pass) return is == Skip || is == Flaky ? Change::Changed : Change::Regressed;
    // A failure that can no longer be seen is not gone.
    if (isUntested(is) && !isUntested(was) && was != Skip) return Change::Missing;
    if (is == Pass && isWrongResult(before->kind) && comparesNothing(*after))
      return Change::Missing;
    if (is == Pass) return was == Skip || was == Flaky ? Change::Changed : Change::Fixed;
    return was != is || hasNewReason(*before, *after) ? std::optional(Change::Changed)
                                                      : std::nullopt;
  }

  bool hasNewReason(const Entry& was, const Entry& is) {
    const auto isVague = [](const Entry& entry) {
      return entry.signature.empty() || entry.signature == kAnyWrongResult;
    };
    if (!isVague(was) && !isVague(is))
      return was.signature != is.signature || faults_[was.bucket] != faults_[is.bucket];
    // A table holds no error text. It tells wrong results and a lack of memory from the rest.
    const auto broadly = [](const std::string& kind) {
      return isWrongResult(kind) || isOutOfMemory(kind) ? kind : "other";
    };
    return !was.kind.empty() && !is.kind.empty() && broadly(was.kind) != broadly(is.kind);
  }

  bool comparesNothing(const Entry& entry) {
    return !database_.query("SELECT 1 FROM results WHERE id = ? AND compares_nothing", {entry.id})
                .empty();
  }

  // In seconds, or as shares of eager's time. Zeros if the two cannot be compared.
  std::pair<double, double> timesOf(const Entry& before, const Entry& after) const {
    const auto metricsOf = [&](const Entry& entry) {
      const auto found = metrics_.find(entry.id);
      return found == metrics_.end() ? Metrics() : found->second;
    };
    const Metrics was = metricsOf(before);
    const Metrics is = metricsOf(after);
    if (was.batchSize > 0 && is.batchSize > 0 && was.batchSize != is.batchSize) return {};
    if (before.usual > 0 && after.usual > 0) return {before.usual, after.usual};
    if (was.speedup <= 0 || is.speedup <= 0) return {};
    return {1 / was.speedup, 1 / is.speedup};
  }

  std::optional<Change> changeOfTime(const Entry& before, const Entry& after) {
    const auto [was, is] = timesOf(before, after);
    if (std::max(was, is) <= (1 + threshold_) * std::min(was, is)) return std::nullopt;
    const std::vector<double> fast = runSamplesOf(database_, is > was ? before.id : after.id);
    const std::vector<double> slow = runSamplesOf(database_, is > was ? after.id : before.id);
    if (!fast.empty() && !slow.empty() && !standsOut(fast, slow, threshold_)) return std::nullopt;
    return is > was ? Change::Slower : Change::Faster;
  }

  Database& database_;
  double threshold_;
  std::unordered_map<int64_t, std::string> faults_;  // By bucket.
  std::unordered_map<int64_t, Metrics> metrics_;     // By result.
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
  differ.loadMetrics(before);
  differ.loadMetrics(after);
  auto next = after.begin();
  for (const Entry& old : before) {
    for (; next != after.end() && next->name < old.name; ++next) differ.compare(nullptr, &*next);
    differ.compare(&old, next != after.end() && next->name == old.name ? &*next++ : nullptr);
  }
  for (; next != after.end(); ++next) differ.compare(nullptr, &*next);
  return std::move(differ).finish();
}

}  // namespace pith::inline core
