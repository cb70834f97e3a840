#include "minifier/workflows/shrink_source.h"

#include <fmt/core.h>

#include "core/process/interrupt.h"
#include "core/support/error.h"
#include "core/support/hash.h"
#include "core/support/text.h"

namespace pith::minifier {
namespace {

// Each holds a PyTorch of its own.
constexpr int kMostWorkersByDefault = 8;

HelperOptions helperOptionsOf(const Recording& recording, const CapturedFailure& failure,
                              const WatchOptions& watching, const ShrinkRequest& request) {
  if (recording.entry.empty()) throw Unsupported("pith could not tell how the program was started");
  const std::optional<int64_t> jobs = request.settings.jobs;
  const int workers = workerCount(jobs, {});
  return {recording.entry,
          watching,
          failure.verdict.signature.type,
          failure.stage,
          failure.call ? failure.call->value : "",
          request.subject.reading.trust,
          jobs.value_or(0) > 0 ? workers : std::min(workers, kMostWorkersByDefault)};
}

class SourceShrink {
 public:
  SourceShrink(const Recording& recording, const CapturedFailure& failure,
               const WatchOptions& watching, const ShrinkRequest& request,
               const ClaimedFolder& folder, const SourceListener& listener)
      : request_(request),
        folder_(folder),
        listener_(listener),
        locked_(lockedFailure(failure.verdict, failure.call ? failure.call->value : "")),
        options_(helperOptionsOf(recording, failure, watching, request)),
        helpers_(options_),
        store_(request.database),
        result_{.failure = failure.verdict,
                .stage = failure.stage,
                .place = failure.call ? failure.call->place() : failure.source,
                .programFolder = helpers_.entry()["folder"],
                .preloaded = helpers_.entry()["variables"].value("LD_PRELOAD", ""),
                .folder = folder.path()} {}

  SourceResult run(int64_t linesToBeat) && {
    catchInterrupts();
    requireConfinement();
    const int64_t run = store_.beginRun("shrink", result_.place);
    id_ = store_.addResult(run, result_.place, {}, result_.failure);
    // A verdict is kept by the hash of its text, so it holds whatever became of the user's files.
    const std::string key = fmt::format("source | {} | {} | {}", result_.versions,
                                        locked_.signature.text(), watchingText(options_.watching));
    const SourceSearchOptions search = searchOptions(store_.openSearch(id_, key));
    const ReducedSource& reduced = result_.reduced = reduceSource(helpers_, locked_, search);
    listener_.afterSearch();
    if (!reduced.wasCutShort) store_.closeSearches(key);
    if (reduced.best.text.empty()) refuse(reduced.verdict);

    listener_.note("confirming the result in a fresh process");
    const SourceProblem problem(helpers_, locked_, search.testSeconds, {search.testSeconds});
    result_.script = finishScript(helpers_, problem, reduced);
    if (const std::string& fault = helpers_.editor().fault(); !fault.empty())
      listener_.note("one of pith's edits broke, so the script may be longer than it need be: " +
                     fault);
    result_.seconds = watch_.seconds();
    store_.finishRun(run, result_.seconds);
    if (linesToBeat > 0 &&
        (!result_.script.isConfirmed || result_.script.source.lines() >= linesToBeat))
      throw Unsupported("it gave no shorter script than the graph did");
    result_.isBesideAGraph = linesToBeat > 0;
    if (result_.isBesideAGraph) {
      replaceScript(result_);
    } else {
      folder_.beginResult(store_.database());
      writeResult(result_);
    }
    if (reduced.wasCutShort)
      listener_.note("the search was stopped early; the same command takes it up again");
    return std::move(result_);
  }

 private:
  void requireConfinement() {
    const Json greeting = helpers_.runner(0).greeting();
    result_.versions = greeting["versions"];
    if (greeting["can_confine"] || options_.isTrusted) return;
    throw Unsupported("this kernel has no Landlock, so a changed program could delete your files")
        .withHint("use Linux 5.13 or later, or pass --trust to run such programs unconfined");
  }

  [[noreturn]] void refuse(const Verdict& attempt) const {
    const bool hadRanks = helpers_.entry()["variables"].contains("WORLD_SIZE");
    throw Unsupported(
        fmt::format("{}, the program {}", hadRanks ? "as one confined process" : "when confined",
                    attempt.summary.empty() ? "does not fail" : "gives " + attempt.summary))
        .withHint("the failure may need the network, several ranks, or a cache of an earlier run");
  }

  SourceSearchOptions searchOptions(std::vector<StoredTest> earlier) {
    if (!earlier.empty())
      listener_.note(fmt::format("resuming, with {} of an unfinished search",
                                 counted(std::ssize(earlier), "verdict")));
    const std::optional<double> limit = request_.settings.timeLimit;
    const double timeout = options_.watching.seconds;
    return {.workers = options_.workers,
            .seconds = limit ? std::max(*limit - watch_.seconds(), 1e-9) : 0,
            .testSeconds = timeout > 0 ? timeout : kDefaultTimeout,
            .earlier = std::move(earlier),
            .afterTest =
                [this](const ReducedSource& state, const StoredTest& test, bool wasRecalled) {
                  if (!wasRecalled) store_.addTest(id_, test);
                  listener_.afterTest(state, watch_.seconds());
                },
            .afterImprovement = [this](const ReducedSource& state) { recordStep(state); }};
  }

  void recordStep(const ReducedSource& state) {
    const Source& best = state.best;
    const std::string pass(state.pass);
    result_.steps.push_back({pass, watch_.seconds(), best.lines()});
    store_.addSourceStep(id_, pass, {contentHash(best.text), best.lines()}, state.tests,
                         watch_.seconds());
    listener_.afterImprovement(state, watch_.seconds());
  }

  const ShrinkRequest& request_;
  const ClaimedFolder& folder_;
  const SourceListener& listener_;
  Stopwatch watch_;
  Verdict locked_;
  HelperOptions options_;
  Helpers helpers_;
  Store store_;
  SourceResult result_;
  int64_t id_ = 0;
};

}  // namespace

SourceResult shrinkSource(const Recording& recording, const CapturedFailure& failure,
                          const WatchOptions& watching, const ShrinkRequest& request,
                          const ClaimedFolder& folder, int64_t linesToBeat,
                          const SourceListener& listener) {
  return SourceShrink(recording, failure, watching, request, folder, listener).run(linesToBeat);
}

}  // namespace pith::minifier
