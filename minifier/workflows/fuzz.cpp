#include "minifier/workflows/fuzz.h"

#include <fmt/core.h>

#include "core/process/interrupt.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "minifier/result/claimed_folder.h"
#include "minifier/result/folder.h"
#include "minifier/workflows/recorded_search.h"

namespace pith::minifier {
namespace {

constexpr double kSecondsForATest = 60;
constexpr double kSecondsBetweenNotes = 10;

std::vector<std::string> opsOf(const Case& subject) {
  std::vector<std::string> ops;
  for (const Node& node : subject.graph().nodes())
    if (node.isCall() && !node.isGetItem()) ops.push_back(node.target);
  return ops;
}

TestRequest withFuzzTimeout(TestRequest test) {
  test.timeout = test.timeout.value_or(kSecondsForATest);
  return test;
}

class Fuzz {
 public:
  Fuzz(const FuzzRequest& request, const Notes& note,
       const std::function<void(const FuzzFind&)>& afterFind)
      : settings_(request.settings),
        note_(note),
        afterFind_(afterFind),
        campaign_{request.subject.withFlags({}),
                  static_cast<uint64_t>(request.subject.seed.value_or(0)),
                  settings_.count.value_or(settings_.timeLimit ? 0 : kDefaultFuzzCount),
                  settings_.timeLimit.value_or(0)},
        test_(withFuzzTimeout(request.test)),
        judge_(test_.forJudge(request.subject)),
        store_(request.database) {
    if (settings_.count == 0 || settings_.calls == 0 || settings_.timeLimit == 0)
      throw InputError("--count, --calls and --time-limit have to be more than 0");
    if (settings_.calls) campaign_.mostCalls = *settings_.calls;
    // A folder that is in use is told before the run, and not after it.
    if (!settings_.folder.empty()) claimedFolder();
  }

  Fuzzed run() {
    catchInterrupts();
    const Case sample = fuzzCase(campaign_, 0);
    TestPool pool(judge_, workerCount(settings_.jobs, judge_.running.gpus), sample);
    // A back end that is missing is told at once.
    versions_ = pool.versions(sample);
    run_ = store_.beginRun("fuzz", fmt::format("seed {}", campaign_.seed));
    double nextNote = kSecondsBetweenNotes;
    const FuzzTally tally = fuzz(campaign_, pool, [&](const FuzzTally& soFar) {
      if (watch_.seconds() < nextNote) return;
      nextNote = watch_.seconds() + kSecondsBetweenNotes;
      note_(tallyText(soFar));
    });
    const double seconds = watch_.seconds();
    if (tally.wasInterrupted) note_("the run was stopped before its limit");
    for (const FuzzBucket& bucket : tally.buckets)
      for (const FuzzFailure& failure : bucket.examples) keep(failure, bucket.count, pool);
    store_.finishRun(run_, watch_.seconds());
    return {run_, tally, tallyText(tally), seconds};
  }

 private:
  const ClaimedFolder& claimedFolder() {
    return folder_ ? *folder_ : folder_.emplace(settings_.folder, "pith-fuzz", note_);
  }

  std::string tallyText(const FuzzTally& tally) const {
    return fmt::format("{} on {}{}: {} passed, {} failed, {} invalid, {} unsupported",
                       counted(tally.graphs, "graph"), campaign_.context.backend,
                       plantedMark(campaign_.context.fault), tally.passed, tally.failed,
                       tally.invalid, tally.unsupported);
  }

  // Returns whether the search came to its end.
  bool shrink(Result& result, const FuzzFailure& failure, const RecordedSearch& recorded,
              TestPool& pool) const try {
    const FirstFailure first = testFirst(failure.content, pool);
    if (first.isFound) recorded.search(result, first, pool, {.seed = campaign_.seed});
    if (!first.isFound) note_(fmt::format("graph {} did not fail a second time", failure.number));
    return first.isFound && !result.reduced.wasCutShort;
  } catch (const Interrupted&) {
    return false;
  }

  void keep(const FuzzFailure& failure, int64_t alike, TestPool& pool) {
    const std::string name = fmt::format("graph-{}", failure.number);
    RecordedSearch recorded(store_, store_.addResult(run_, name, failure.content, failure.verdict),
                            watch_);
    Result result{failure.content, {failure.content, failure.verdict}, versions_};
    const bool isShrunk = !settings_.skipsShrinking && shrink(result, failure, recorded, pool);
    const std::vector<std::string> ops = opsOf(result.reduced.best);
    if (!seen_.emplace(result.reduced.verdict.signature.text(), ops).second) return;

    result.folder = claimedFolder().path() + "/" + name;
    const ClaimedFolder claimed(result.folder, "", note_, judge_.running.imports);
    claimed.beginResult(store_.database());
    saveBestSoFar(result.folder, result.reduced.best);
    if (isShrunk) recorded.finish(result, test_, judge_);
    afterFind_({result, ops, alike});
  }

  const FuzzSettings& settings_;
  const Notes& note_;
  const std::function<void(const FuzzFind&)>& afterFind_;
  Stopwatch watch_;
  FuzzOptions campaign_;
  TestRequest test_;
  JudgeOptions judge_;
  Store store_;
  std::optional<ClaimedFolder> folder_;
  std::string versions_;
  int64_t run_ = 0;
  std::set<std::pair<std::string, std::vector<std::string>>> seen_;
};

}  // namespace

Fuzzed fuzzAndShrink(const FuzzRequest& request, const Notes& note,
                     const std::function<void(const FuzzFind&)>& afterFind) {
  return Fuzz(request, note, afterFind).run();
}

}  // namespace pith::minifier
