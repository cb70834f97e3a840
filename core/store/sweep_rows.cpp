#include "core/store/sweep_rows.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/store/buckets.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

constexpr std::array<std::string_view, 9> kStatusNames = {"pass",      "fail",        "timeout",
                                                          "load_fail", "skip",        "flaky",
                                                          "invalid",   "unsupported", "incomplete"};

// Keeps a shard of tonight from filling a gap of last night.
constexpr double kDaysBetweenShards = 0.5;

template <typename T>
Database::Cell cellOf(const std::optional<T>& value) {
  return value ? Database::Cell(*value) : Database::Cell();
}

// A merge gives old runs new ids, so the time says which is newest.
std::vector<RunInfo> runsWhere(Database& database, std::string_view condition,
                               const std::vector<Database::Cell>& parameters) {
  std::vector<RunInfo> runs;
  for (const auto& row : database.query(
           fmt::format("SELECT command, name, source, plan, versions, commit_id, machine, split,"
                       " started, seconds, id, CAST(split AS INTEGER),"
                       " (SELECT count(*) FROM run_parts WHERE run_id = runs.id AND shard > 0)"
                       " FROM runs WHERE {} ORDER BY started DESC, id DESC",
                       condition),
           parameters))
    runs.push_back({row.text(0), row.text(1), row.text(2), row.text(3), row.text(4), row.text(5),
                    row.text(6), row.text(7), row.text(8), row.real(9), row.integer(10),
                    row.integer(11), row.integer(12)});
  return runs;
}

std::string withItem(const std::string& list, const std::string& item) {
  std::set<std::string_view> items = {item};
  for (const std::string_view known : split(list, ';')) items.insert(trim(known));
  items.erase("");
  return join(items, "; ");
}

// Each word ends with a zero byte, which no argument can hold.
std::vector<std::string> wordsIn(std::string_view text) {
  const std::vector<std::string_view> words = split(text, '\0');
  return {words.begin(), words.end() - 1};
}

// "[0.5,0.25]"
std::vector<double> samplesIn(std::string_view text) {
  std::vector<double> samples;
  if (text.size() > 2)
    for (const std::string_view sample : split(text.substr(1), ','))
      samples.push_back(std::strtod(std::string(sample).c_str(), nullptr));
  return samples;
}

SweepRow rowFrom(const Database::Row& row) {
  SweepRow found{row.text(0),        rowStatusNamed(row.text(1)).value_or(RowStatus::Incomplete),
                 row.text(2),        row.text(3),
                 row.text(4),        row.text(5),
                 row.text(6),        row.text(7),
                 row.text(8),        wordsIn(row.text(23)),
                 row.integer(9) != 0};
  if (!row.isNull(10)) found.errorRatio = row.real(10);
  if (!row.isNull(11)) found.compileSeconds = row.real(11);
  found.runSamples = samplesIn(row.text(12));
  if (!row.isNull(13)) found.peakBytes = row.integer(13);
  found.attempts = row.integer(14);
  found.failures = row.integer(15);
  found.seconds = row.real(16);
  found.nodes = row.integer(17);
  found.id = row.integer(18);
  found.bucket = row.text(19);
  found.repro = row.text(20);
  found.comparesNothing = row.integer(21) != 0;
  found.departs = row.integer(22) != 0;
  return found;
}

}  // namespace

std::string_view nameOf(RowStatus status) { return kStatusNames.at(static_cast<size_t>(status)); }

std::optional<RowStatus> rowStatusNamed(std::string_view name) {
  const auto* const found = std::ranges::find(kStatusNames, name);
  if (found == kStatusNames.end()) return std::nullopt;
  return static_cast<RowStatus>(found - kStatusNames.begin());
}

std::string RunInfo::gapText() const {
  return shardsPresent < shards ? fmt::format("has {} of {} shards", shardsPresent, shards) : "";
}

std::string countsText(const StatusCounts& counts) {
  return join(counts, ", ", [](const auto& entry) {
    return fmt::format("{} {}", entry.second, nameOf(entry.first));
  });
}

StatusCounts countsOf(const std::vector<SweepRow>& rows) {
  StatusCounts counts;
  for (const SweepRow& row : rows) ++counts[row.status];
  return counts;
}

double passRate(const StatusCounts& counts) {
  int64_t total = 0;
  for (const auto& [status, count] : counts) total += status == RowStatus::Skip ? 0 : count;
  if (!counts.contains(RowStatus::Pass)) return 0;
  return static_cast<double>(counts.at(RowStatus::Pass)) / static_cast<double>(total);
}

std::string withAxes(const std::string& name, const std::vector<std::string>& labels) {
  return join(
      labels.empty() ? name : fmt::format("{}[{}]", name, join(labels, ",")), "", [](char c) {
        const auto byte = static_cast<unsigned char>(c);
        return byte < ' ' || byte == 0x7f ? fmt::format("\\x{:02x}", byte) : std::string(1, c);
      });
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return (values.at(values.size() / 2) + values[(values.size() - 1) / 2]) / 2;
}

int64_t openRun(Database& database, const RunInfo& info, int64_t shard, std::string uid) {
  int64_t run = 0;
  database.inTransaction([&] {
    const auto siblings = database.query(
        "SELECT id FROM runs WHERE ?1 > 0 AND name = ?2 AND split = ?3 AND commit_id = ?4"
        " AND abs(julianday(started) - julianday(coalesce(nullif(?5, ''), 'now'))) < ?6"
        " AND NOT EXISTS (SELECT 1 FROM run_parts WHERE run_id = runs.id AND shard = ?1)"
        " ORDER BY abs(julianday(started) - julianday(coalesce(nullif(?5, ''), 'now'))),"
        " id DESC LIMIT 1",
        {shard, info.name, info.split, info.commit, info.started, kDaysBetweenShards});
    run = (!siblings.empty()
               ? siblings
               : database.query(
                     "INSERT INTO runs (command, name, source, plan, versions, commit_id, machine,"
                     " split, started) VALUES (?, ?, ?, ?, ?, ?, ?, ?,"
                     " coalesce(nullif(?, ''), strftime('%Y-%m-%dT%H:%M:%SZ'))) RETURNING id",
                     {info.command, info.name, info.source, info.plan, info.versions, info.commit,
                      info.machine, info.split, info.started}))[0]
              .integer(0);
    database.query(
        "INSERT INTO run_parts VALUES (coalesce(nullif(?, ''), lower(hex(randomblob(16)))), ?, ?)",
        {std::move(uid), run, shard});
  });
  return run;
}

void noteEnvironment(Database& database, int64_t run, const std::string& versions,
                     const std::string& machine) {
  database.inTransaction([&] {
    RunInfo info = findRunInfo(database, run).value_or(RunInfo());
    for (const std::string_view item : split(versions, ';'))
      info.versions = withItem(info.versions, std::string(trim(item)));
    for (const std::string_view item : split(machine, ';'))
      info.machine = withItem(info.machine, std::string(trim(item)));
    database.query("UPDATE runs SET versions = ?, machine = ? WHERE id = ?",
                   {info.versions, info.machine, run});
  });
}

void saveRow(Database& database, int64_t run, SweepRow& row, int64_t shard) {
  database.inTransaction([&] {
    Database::Cell bucket;
    if (!row.rootCause().empty()) {
      const Bucket found = sightBucket(database, row, run);
      bucket = found.rowId;
      row.bucket = found.id;
    }
    if (row.id == 0) {
      row.id = database
                   .query(
                       "INSERT INTO results (run_id, name, shard, backend, fault, status, kind,"
                       " signature, summary, detail) VALUES (?, ?, ?, '', '', '', '', '', '', '')"
                       " RETURNING id",
                       {run, row.name, shard})[0]
                   .integer(0);
    }
    const bool isTimed = !row.runSamples.empty();
    database.query(
        "UPDATE results SET status = ?, kind = ?, signature = ?, summary = ?, detail = ?,"
        " backend = ?, fault = ?, command = ?, expected = ?, error_ratio = ?, compile_seconds = ?,"
        " fastest_seconds = ?, run_seconds = ?, run_samples = ?, peak_bytes = ?, attempts = ?,"
        " failures = ?, seconds = ?, nodes = ?, bucket_id = ?, compares_nothing = ?, departs = ?,"
        " arguments = ? WHERE id = ?",
        {std::string(nameOf(row.status)),
         row.kind,
         row.signature,
         row.summary,
         row.log,
         row.backend,
         row.fault,
         row.command,
         int64_t{row.isExpected ? 1 : 0},
         cellOf(row.errorRatio),
         cellOf(row.compileSeconds),
         isTimed ? Database::Cell(std::ranges::min(row.runSamples)) : Database::Cell(),
         isTimed ? Database::Cell(median(row.runSamples)) : Database::Cell(),
         "[" + join(row.runSamples, ",", floatText) + "]",
         cellOf(row.peakBytes),
         row.attempts,
         row.failures,
         row.seconds,
         row.nodes,
         bucket,
         int64_t{row.comparesNothing ? 1 : 0},
         int64_t{row.departs ? 1 : 0},
         join(row.arguments, "", [](const std::string& word) { return word + '\0'; }),
         row.id});
    for (const auto& [name, value] : row.metrics)
      database.query("INSERT OR REPLACE INTO metrics VALUES (?, ?, ?)", {row.id, name, value});
  });
}

void linkRepro(Database& database, const SweepRow& row, const std::string& folder) {
  database.inTransaction([&] {
    database.query("UPDATE results SET repro = ? WHERE id = ?", {folder, row.id});
    database.query("UPDATE buckets SET repro = ? WHERE name = ?", {folder, row.bucket});
  });
}

std::optional<RunInfo> findRunInfo(Database& database, int64_t id) {
  const std::vector<RunInfo> found = runsWhere(database, "id = ?", {id});
  return found.empty() ? std::nullopt : std::optional(found[0]);
}

RunInfo runNamed(Database& database, const std::string& nameOrId) {
  if (const std::optional<int64_t> id = parseInteger(nameOrId))
    if (const std::optional<RunInfo> run = findRunInfo(database, *id)) return *run;
  // "nightly~1" is the one before the newest.
  const size_t mark = std::min(nameOrId.rfind('~'), nameOrId.size());
  std::vector<RunInfo> found = runsWhere(database, "name = ?", {nameOrId});
  int64_t back = 0;
  if (found.empty() && mark < nameOrId.size()) {
    found = runsWhere(database, "name = ?", {nameOrId.substr(0, mark)});
    back = parseInteger(nameOrId.substr(mark + 1)).value_or(-1);
  }
  if (back < 0 || back >= std::ssize(found))
    throw InputError({database.path()}, "there is no run " + nameOrId)
        .withHint("pith runs lists them");
  return found[back];
}

std::vector<RunInfo> runsFrom(Database& database, const std::string& source,
                              const std::string& plan) {
  return runsWhere(database, "(source = ?1 AND ?1 != '') OR (plan = ?2 AND ?2 != '')",
                   {source, plan});
}

std::vector<RunInfo> runsLike(Database& database, const RunInfo& run, int64_t limit) {
  return runsWhere(database,
                   "id IN (SELECT id FROM runs WHERE name = ? AND command = ?"
                   " AND (started, id) <= (?, ?) ORDER BY started DESC, id DESC LIMIT ?)",
                   {run.name, run.command, run.started, run.id, limit});
}

std::optional<RunInfo> runCutOtherwise(Database& database, const RunInfo& run) {
  if (run.gapText().empty()) return std::nullopt;
  for (const RunInfo& other :
       runsWhere(database,
                 "name = ? AND commit_id = ? AND instr(split, ?) = 1 AND split != ?"
                 " AND abs(julianday(started) - julianday(?)) < ?",
                 {run.name, run.commit, run.split.substr(0, run.split.rfind(' ') + 1), run.split,
                  run.started, kDaysBetweenShards}))
    if (!other.gapText().empty()) return other;
  return std::nullopt;
}

std::string partOf(Database& database, int64_t run, int64_t shard) {
  const auto parts =
      database.query("SELECT uid FROM run_parts WHERE run_id = ? AND shard = ?", {run, shard});
  return parts.empty() ? "" : parts[0].text(0);
}

StatusCounts countsOf(Database& database, int64_t run) {
  StatusCounts counts;
  for (const auto& row : database.query(
           "SELECT status, count(*) FROM results WHERE run_id = ? GROUP BY status", {run}))
    counts[rowStatusNamed(row.text(0)).value_or(RowStatus::Incomplete)] += row.integer(1);
  return counts;
}

std::vector<SweepRow> rowsOf(Database& database, int64_t run, const RowQuery& query) {
  std::vector<SweepRow> rows;
  database.forEach(
      fmt::format(
          "SELECT results.name, status, kind, results.signature, summary, iif(?2, detail, ''),"
          " results.backend, results.fault, command, expected, error_ratio, compile_seconds,"
          " run_samples, peak_bytes, attempts, failures, seconds, nodes, results.id, buckets.name,"
          " results.repro, compares_nothing, departs, arguments"
          " FROM results LEFT JOIN buckets ON buckets.id = bucket_id"
          " WHERE run_id = ?1 AND ?3 IN (0, shard) AND {} ORDER BY results.name, results.id",
          query.name ? "results.name = ?4" : "?4 IS NULL"),
      {run, int64_t{query.withLogs ? 1 : 0}, query.shard, cellOf(query.name)},
      [&](const Database::Row& row) { rows.push_back(rowFrom(row)); });
  for (SweepRow& row : rows)
    for (const auto& metric :
         database.query("SELECT name, value FROM metrics WHERE result_id = ?", {row.id}))
      row.metrics[metric.text(0)] = metric.text(1);
  return rows;
}

std::vector<SweepRow> historyOf(Database& database, int64_t run, const SweepRow& row) {
  std::vector<SweepRow> rows;
  for (const auto& found : database.query(R"(
      SELECT status, kind, signature, departs FROM runs AS this CROSS JOIN runs AS seen
      CROSS JOIN results ON run_id = seen.id AND results.name = ?2
      WHERE this.id = ?1 AND seen.command = this.command AND backend = ?3
        AND (seen.started, seen.id) < (this.started, this.id)
        AND substr(seen.plan, 1, instr(seen.plan, ' ')) = substr(this.plan, 1, instr(this.plan, ' '))
      ORDER BY seen.started DESC, seen.id DESC)",
                                          {run, row.name, row.backend}))
    rows.push_back({.name = row.name,
                    .status = rowStatusNamed(found.text(0)).value_or(RowStatus::Incomplete),
                    .kind = found.text(1),
                    .signature = found.text(2),
                    .departs = found.integer(3) != 0});
  return rows;
}

std::vector<std::string> untestedIn(Database& database, int64_t run) {
  std::vector<std::string> names;
  for (const auto& row :
       database.query("SELECT name FROM results WHERE run_id = ? AND status IN ('invalid',"
                      " 'unsupported', 'incomplete') AND NOT expected ORDER BY name",
                      {run}))
    names.push_back(row.text(0));
  return names;
}

void acceptFailures(Database& database, int64_t run) {
  database.query("UPDATE results SET departs = 0 WHERE run_id = ? AND departs AND status != 'pass'",
                 {run});
}

std::vector<double> runSamplesOf(Database& database, int64_t row) {
  return samplesIn(
      database.query("SELECT run_samples FROM results WHERE id = ?", {row}).at(0).text(0));
}

std::map<std::string, double> recordedSeconds(Database& database,
                                              const std::vector<std::string>& names) {
  constexpr int64_t kRunsConsidered = 20;
  const std::set<std::string> wanted(names.begin(), names.end());
  std::map<std::string, double> seconds;
  // A run that lacks shards may be the one that is being split.
  for (const auto& run : database.query(
           "SELECT id FROM runs WHERE command = 'sweep' AND seconds NOT NULL AND (split = '' OR"
           " (SELECT count(*) FROM run_parts WHERE run_id = runs.id) = CAST(split AS INTEGER))"
           " ORDER BY started DESC, id DESC LIMIT ?",
           {kRunsConsidered})) {
    for (const auto& row :
         database.query("SELECT name, seconds FROM results WHERE run_id = ? AND seconds > 0",
                        {run.integer(0)}))
      if (wanted.contains(row.text(0))) seconds.emplace(row.text(0), row.real(1));
    if (seconds.size() == wanted.size()) break;
  }
  return seconds;
}

}  // namespace pith::inline core
