#include <fmt/core.h>

#include "cli/case_options.h"
#include "cli/claimed_folder.h"
#include "cli/output.h"
#include "core/process/interrupt.h"
#include "core/store/store.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "minifier/fuzz/campaign.h"
#include "minifier/reduce/report.h"
#include "minifier/reduce/result_folder.h"

namespace pith::cli {
namespace {

constexpr int64_t kDefaultCount = 1000;
constexpr double kSecondsForATest = 60;
constexpr double kSecondsBetweenNotes = 10;

struct FuzzCommandOptions {
  CaseOptions subject;
  TestOptions test;
  DatabaseOption database;
  std::optional<int64_t> count;
  std::optional<int64_t> calls;
  std::optional<int64_t> jobs;
  std::optional<double> timeLimit;
  std::string folder;
  bool skipsShrinking = false;
};

std::vector<std::string> opsOf(const Case& subject) {
  std::vector<std::string> ops;
  for (const Node& node : subject.graph().nodes())
    if (node.isCall() && !node.isGetItem()) ops.push_back(node.target);
  return ops;
}

class Fuzz {
 public:
  explicit Fuzz(const FuzzCommandOptions& options)
      : options_(options),
        campaign_{options.subject.withFlags({}),
                  static_cast<uint64_t>(options.subject.seed.value_or(0)),
                  options.count.value_or(options.timeLimit ? 0 : kDefaultCount),
                  options.timeLimit.value_or(0)},
        oracle_(options.test.forOracle(options.subject)),
        store_(options.database.chosen()) {
    if (options.count == 0 || options.calls == 0 || options.timeLimit == 0)
      throw InputError("--count, --calls and --time-limit have to be more than 0");
    if (options.calls) campaign_.mostCalls = *options.calls;
    if (!options.test.timeout) oracle_.backends.limits.seconds = kSecondsForATest;
    // A folder that is in use is told before the run, and not after it.
    if (!options.folder.empty()) claimedFolder();
  }

  int run() {
    catchInterrupts();
    const Case sample = minifier::fuzzCase(campaign_, 0);
    minifier::TestPool pool(oracle_, laneCount(options_.jobs, oracle_.backends.gpus), sample);
    // A back end that is missing is told at once.
    versions_ = pool.versions(sample);
    run_ = store_.beginRun("fuzz", fmt::format("seed {}", campaign_.seed));
    double nextNote = kSecondsBetweenNotes;
    const minifier::FuzzTally tally =
        minifier::fuzz(campaign_, pool, [&](const minifier::FuzzTally& soFar) {
          if (watch_.seconds() < nextNote) return;
          nextNote = watch_.seconds() + kSecondsBetweenNotes;
          note(tallyText(soFar));
        });
    const double seconds = watch_.seconds();
    if (tally.wasInterrupted) note("the run was stopped before its limit");
    for (const minifier::FuzzBucket& bucket : tally.buckets)
      for (const minifier::FuzzFailure& failure : bucket.examples)
        keep(failure, bucket.count, pool);
    store_.finishRun(run_, watch_.seconds());

    if (options_.subject.json) {
      printJson({{"run", run_},
                 {"graphs", tally.graphs},
                 {"passed", tally.passed},
                 {"failed", tally.failed},
                 {"invalid", tally.invalid},
                 {"unsupported", tally.unsupported},
                 {"untested", tally.untested},
                 {"seconds", seconds},
                 {"failures", found_}});
    } else {
      say(tallyText(tally));
    }
    if (tally.failed > 0) return kFailure;
    if (tally.wasInterrupted) return kInterrupted;
    if (tally.passed > 0) return kDone;
    printError("", "no graph could be tested" +
                       (tally.graphs > 0 ? ": " + tally.untested.begin()->first : ""));
    return kUntested;
  }

 private:
  const ClaimedFolder& claimedFolder() {
    return folder_ ? *folder_ : folder_.emplace(options_.folder, "pith-fuzz");
  }

  std::string tallyText(const minifier::FuzzTally& tally) const {
    return fmt::format("{} on {}{}: {} passed, {} failed, {} invalid, {} unsupported",
                       counted(tally.graphs, "graph"), campaign_.context.backend,
                       plantedMark(campaign_.context.fault), tally.passed, tally.failed,
                       tally.invalid, tally.unsupported);
  }

  // Nothing if it does not fail again, or on Ctrl-C.
  std::optional<minifier::Reduced> shrink(const minifier::FuzzFailure& failure,
                                          minifier::TestPool& pool) const {
    try {
      const minifier::FirstFailure first = minifier::testFirst(failure.content, pool);
      if (first.isFound) return minifier::reduce(first, pool, {.seed = campaign_.seed});
    } catch (const Interrupted&) {
      return std::nullopt;
    }
    note(fmt::format("graph {} did not fail a second time", failure.number));
    return std::nullopt;
  }

  void keep(const minifier::FuzzFailure& failure, int64_t alike, minifier::TestPool& pool) {
    const std::string name = fmt::format("graph-{}", failure.number);
    const int64_t result = store_.addResult(run_, name, failure.content, failure.verdict);
    const std::optional<minifier::Reduced> reduced =
        options_.skipsShrinking ? std::nullopt : shrink(failure, pool);
    const Case& best = reduced ? reduced->best : failure.content;
    const Verdict& verdict = reduced ? reduced->verdict : failure.verdict;
    if (reduced) store_.addStep(result, "shrink", best, verdict, reduced->tests, watch_.seconds());
    if (!seen_.emplace(verdict.signature.text(), opsOf(best)).second) return;

    const std::string folder = claimedFolder().path() + "/" + name;
    const ClaimedFolder claimed(folder, "", oracle_.backends.imports);
    claimed.beginResult(store_.database());
    minifier::saveBestSoFar(folder, best);
    const bool isConfirmed =
        reduced && !reduced->wasCutShort &&
        minifier::writeResultFolder(folder, failure.content, *reduced, oracle_, versions_)
            .isConfirmed;
    found_.push_back(verdictJson(verdict, best.context()));
    found_.back().update({{"folder", folder},
                          {"ops", opsOf(best)},
                          {"with_signature", alike},
                          {"confirmed", isConfirmed}});
    if (options_.subject.json) return;
    say(fmt::format("{}{}: {}\n{}\n", folder, isConfirmed ? "" : " (not confirmed)",
                    verdict.summary, minifier::indentedListing(best.graph())));
  }

  const FuzzCommandOptions& options_;
  Stopwatch watch_;
  minifier::FuzzOptions campaign_;
  minifier::OracleOptions oracle_;
  Store store_;
  std::optional<ClaimedFolder> folder_;
  std::string versions_;
  int64_t run_ = 0;
  std::set<std::pair<std::string, std::vector<std::string>>> seen_;
  JsonOutput found_ = JsonOutput::array();
};

}  // namespace

CommandDef fuzzCommand() {
  return {"fuzz", "Which graphs break this back end?", [](Arguments& arguments) {
            const auto options = std::make_shared<FuzzCommandOptions>();
            options->subject.declareContext(arguments);
            arguments.jsonFlag(options->subject.json);
            options->test.declareJudging(arguments);
            options->test.declareGpus(arguments);
            options->database.declare(arguments);
            arguments.option(
                "--count", options->count,
                fmt::format("How many graphs; {} unless there is a time limit", kDefaultCount));
            arguments.option("--time-limit", options->timeLimit, "S",
                             "Stop making graphs after this long; shrinking comes on top");
            arguments.option("--calls", options->calls,
                             "About the most calls in a graph; 12 by default");
            arguments.option("-j,--jobs", options->jobs, "Tests to run at once");
            arguments.option("-o,--output", options->folder, "DIR",
                             "Where each failure gets its folder");
            arguments.flag("--no-shrink", options->skipsShrinking,
                           "Save failing graphs as they are");
            arguments.example("pith fuzz --backend torch:inductor --time-limit 600 -o finds");
            return [options] { return Fuzz(*options).run(); };
          }};
}

}  // namespace pith::cli
