#include "cli/records/rows.h"

#include <fmt/core.h>

#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/sweep/report/report.h"

namespace pith::cli {
namespace {

template <typename T>
JsonOutput orNull(const std::optional<T>& value) {
  return value ? JsonOutput(*value) : JsonOutput();
}

}  // namespace

void RecordOptions::declare(Arguments& arguments) {
  database.declare(arguments);
  arguments.jsonFlag(json);
}

Store RecordOptions::open() const {
  if (!pathExists(database.chosen()))
    throw InputError({database.chosen()}, "there is no run, as nothing is on record")
        .withHint("--db names another database");
  return Store(database.chosen());
}

JsonOutput rowJson(const SweepRow& row) {
  return {{"name", row.name},
          {"status", nameOf(row.status)},
          {"bucket", textOrNull(row.bucket)},
          {"signature", textOrNull(row.signature)},
          {"kind", textOrNull(row.kind)},
          {"message", row.summary},
          {"backend", textOrNull(row.backend)},
          {"planted", textOrNull(row.fault)},
          {"expected", row.isExpected},
          {"attempts", row.attempts},
          {"failures", row.failures},
          {"error_ratio", orNull(row.errorRatio)},
          {"compile_seconds", orNull(row.compileSeconds)},
          {"run_samples", row.runSamples},
          {"peak_bytes", orNull(row.peakBytes)},
          {"metrics", row.metrics},
          {"repro", textOrNull(row.repro)}};
}

JsonOutput bucketJson(const Bucket& bucket) {
  return {{"bucket", bucket.id},
          {"signature", bucket.signature},
          {"backend", textOrNull(bucket.backend)},
          {"planted", textOrNull(bucket.fault)},
          {"count", bucket.count},
          {"state", bucket.state},
          {"note", bucket.note},
          {"link", bucket.link},
          {"repro", textOrNull(bucket.repro)},
          {"first_seen", bucket.firstSeen},
          {"last_seen", bucket.lastSeen}};
}

JsonOutput runJson(const RunInfo& run, const StatusCounts& counts) {
  JsonOutput json = {
      {"id", run.id},           {"command", run.command}, {"name", run.name},
      {"started", run.started}, {"seconds", run.seconds}, {"versions", run.versions},
      {"commit", run.commit},   {"machine", run.machine}, {"counts", JsonOutput::object()}};
  if (run.shards > 0) json.update({{"shards", run.shards}, {"shards_present", run.shardsPresent}});
  for (const auto& [status, count] : counts) json["counts"][std::string(nameOf(status))] = count;
  return json;
}

JsonOutput rowsJson(Database& database, int64_t run, const std::vector<SweepRow>& rows) {
  JsonOutput json = {{"run", run}};
  json.update(runJson(findRunInfo(database, run).value_or(RunInfo()), countsOf(rows)));
  json["results"] = json["buckets"] = JsonOutput::array();
  for (const SweepRow& row : rows) json["results"].push_back(rowJson(row));
  for (const Bucket& bucket : listBuckets(database, run))
    json["buckets"].push_back(bucketJson(bucket));
  return json;
}

void printRows(Database& database, int64_t run, const std::vector<SweepRow>& rows, bool asJson) {
  const RunInfo info = findRunInfo(database, run).value_or(RunInfo());
  if (const std::optional<RunInfo> other = runCutOtherwise(database, info)) {
    note(fmt::format(
        "the shards of runs {} and {} were cut by different durations, so together they may lack "
        "cases; give every shard the same --durations",
        other->id, run));
  }
  if (!info.gapText().empty()) note(fmt::format("run {} {}", run, info.gapText()));
  if (asJson) return printJson(rowsJson(database, run, rows));
  const minifier::RunReport report = minifier::reportOn(database, info, false);
  const auto planted =
      std::ranges::find_if(rows, [](const SweepRow& row) { return !row.fault.empty(); });
  std::string text = fmt::format("{}{}: {}", report.title(),
                                 planted == rows.end() ? "" : plantedMark(planted->fault),
                                 rows.empty() ? "no case" : countsText(countsOf(rows)));
  if (!report.buckets.empty())
    text += fmt::format(", in {}\n{}", counted(std::ssize(report.buckets), "bucket"),
                        minifier::bucketsText(report));
  say(trim(text));
}

}  // namespace pith::cli
