#include <fmt/core.h>

#include "cli/records/rows.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "minifier/sweep/report/report.h"

namespace pith::cli {
namespace {

struct BucketOptions : RecordOptions {
  std::string id;
  std::string run;
  std::string state;
  std::optional<std::string> note;
  std::optional<std::string> link;
};

int showBucket(Database& database, const BucketOptions& options) {
  Bucket bucket = findBucket(database, options.id);
  if (options.note || options.link || !options.state.empty()) {
    bucket.note = options.note.value_or(bucket.note);
    bucket.link = options.link.value_or(bucket.link);
    if (!options.state.empty()) bucket.state = options.state;
    saveBucket(database, bucket);
  }
  if (options.json) {
    printJson(bucketJson(bucket));
    return kDone;
  }
  say(fmt::format("{}: {}\n  {}, {}, first seen {} and last {}", bucket.id,
                  minifier::causeText(bucket), bucket.state, counted(bucket.count, "result"),
                  bucket.firstSeen, bucket.lastSeen));
  for (const std::string& line : {bucket.note, bucket.link, bucket.repro})
    if (!line.empty()) say("  " + line);
  return kDone;
}

int buckets(const BucketOptions& options) {
  Store store = options.open();
  Database& database = store.database();
  if (!options.id.empty()) return showBucket(database, options);
  if (options.note || options.link) throw InputError("--note and --link need the id of a bucket");
  JsonOutput json = JsonOutput::array();
  std::vector<std::vector<std::string>> table = {
      {"Bucket", "Count", "State", "First seen", "Last seen", "Cause"}};
  for (const Bucket& bucket : listBuckets(
           database, options.run.empty() ? std::nullopt
                                         : std::optional(runNamed(database, options.run).id))) {
    if (!options.state.empty() && bucket.state != options.state) continue;
    if (options.json) json.push_back(bucketJson(bucket));
    table.push_back({bucket.id, std::to_string(bucket.count), bucket.state,
                     bucket.firstSeen.substr(0, 10), bucket.lastSeen.substr(0, 10),
                     minifier::causeText(bucket)});
  }
  options.json ? printJson({{"buckets", json}})
               : say(table.size() > 1 ? trim(minifier::alignedText(table)) : "no bucket");
  return kDone;
}

}  // namespace

CommandDef bucketsCommand() {
  return {"buckets", "Which distinct bugs are on record?", [](Arguments& arguments) {
            const auto options = std::make_shared<BucketOptions>();
            arguments.optionalPositional("ID", options->id, "Show or change this one");
            arguments.option("--run", options->run, "RUN", "Only those of this run");
            arguments.choice("--state", options->state, {"new", "known", "fixed"},
                             "Only those in this state; with an ID, its new state");
            arguments.option("--note", options->note, "TEXT", "Its new note");
            arguments.option("--link", options->link, "URL", "Its new link");
            options->declare(arguments);
            arguments.example("pith buckets --run nightly");
            arguments.example("pith buckets 3 --state known --note 'reported upstream'");
            return [options] { return buckets(*options); };
          }};
}

}  // namespace pith::cli
