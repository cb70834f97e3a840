#include "minifier/workflows/shrink.h"

#include <fmt/core.h>

#include <utility>

#include "core/process/interrupt.h"
#include "core/support/text.h"
#include "minifier/judge/check_line.h"
#include "minifier/judge/origin.h"
#include "minifier/result/folder.h"
#include "minifier/workflows/recorded_search.h"

namespace pith::minifier {
namespace {

// A larger case is still on disk where it came from.
constexpr int64_t kLargestSavedAtOnce = int64_t{64} << 20;

class Shrink {
 public:
  Shrink(const ShrinkRequest& request, const ShrinkListener& listener, const ClaimedFolder* folder)
      : request_(request),
        listener_(listener),
        note_(listener.note),
        folder_(folder),
        plan_(request, note_),
        context_(plan_.start.context()),
        runsBackend_(soughtProperty(plan_.judge).traits().runsBackend),
        store_(request.database) {}

  Shrunk run() && {
    catchInterrupts();
    if (!request_.settings.folder.empty()) claimedFolder().requireRoomForResult();
    const FirstFailure first = findFirstFailure();
    shrunk_.result = {.start = plan_.start,
                      .reduced = {plan_.start, first.verdict},
                      .firstTests = first.tests,
                      .startSeconds = startSeconds_,
                      .firstTestSeconds = watch_.seconds(),
                      .seconds = watch_.seconds()};
    const int64_t run = store_.beginRun("shrink", request_.subject.file);
    const int64_t id = store_.addResult(run, request_.subject.file, first.content, first.verdict);
    if (originOf(request_.subject.file))
      store_.attachArguments(id, checkArgumentsOfCaptured(request_.subject.file, request_.test));
    if (first.verdict.passed() || first.verdict.failed()) {
      std::ranges::for_each(first.verdict.notes, note_);
      shrunk_.result.versions = pool_->versions(plan_.start);
      first.isFound ? shrink(first, id) : explainNoFailure(first.verdict);
    }
    store_.finishRun(run, watch_.seconds());
    return std::move(shrunk_);
  }

 private:
  const ClaimedFolder& claimedFolder() {
    if (!folder_)
      folder_ =
          &ownFolder_.emplace(request_.settings.folder, "pith-result", note_, inputsOf(request_));
    return *folder_;
  }

  bool testsInPython() const { return runsBackend_ && runsInPython(context_.backend); }

  FirstFailure findFirstFailure() {
    const SearchOptions& search = plan_.search;
    JudgeOptions quick = plan_.judge;
    quick.running.takesShortcuts = true;
    pool_ = std::make_unique<TestPool>(quick, plan_.workers, plan_.start);
    pool_->waitForAWorker();
    startSeconds_ = watch_.seconds();
    FirstFailure first = findFailure(
        plan_.start, *pool_, {search.seed, request_.settings.repeats.value_or(1), search.filter});
    const bool wasTested = first.verdict.passed() || first.verdict.failed();
    isWarmUpUnproven_ = first.isFound && first.tests == 1 && testsInPython();
    if (first.isFound || !wasTested || !testsInPython()) return first;
    // The warm-up or a shortcut may hide a failure.
    useColdPool();
    FirstFailure cold = testFirst(plan_.start, *pool_, search.filter);
    cold.tests = first.tests + 1;
    return cold;
  }

  void useColdPool() {
    warmPool_ = std::exchange(pool_, std::make_unique<TestPool>(plan_.judge, plan_.workers));
  }

  void explainNoFailure(const Verdict& verdict) {
    const std::string& versions = shrunk_.result.versions;
    if (verdict.failed()) {
      shrunk_.whyNothing =
          "nothing fails in the way that was asked for: the failure is " + verdict.summary;
    } else if (runsBackend_) {
      if (!verdict.summary.empty()) note_(verdict.summary);
      shrunk_.whyNothing = fmt::format("nothing fails: the case passes on {} ({}){}",
                                       context_.backend, versions, plantedMark(context_.fault));
    } else {
      shrunk_.whyNothing = "nothing fails: " + verdict.summary;
    }
    if (testsInPython() && !contains(versions, context_.torchVersion))
      shrunk_.advice =
          fmt::format("the file was written by torch {}; try that version with --python",
                      context_.torchVersion);
  }

  void shrink(const FirstFailure& first, int64_t id) {
    Result& result = shrunk_.result;
    claimedFolder().beginResult(store_.database());
    result.folder = claimedFolder().path();
    if (first.content.inputBytes() <= kLargestSavedAtOnce)
      saveBestSoFar(result.folder, first.content);
    note_(fmt::format("{} fail{}{}: {}", counted(plan_.start.graph().callCount(), "call"),
                      runsBackend_ ? " on " + context_.backend : "", plantedMark(context_.fault),
                      first.verdict.summary));
    const std::string key = resumeKey(request_, plan_, result.versions);
    RecordedSearch recorded(store_, id, watch_);
    SearchOptions options = searchOptions(store_.openSearch(id, key));
    // With one worker, tests may spoil each other or not fit in memory together.
    if (plan_.workers > 1 && !soughtProperty(plan_.judge).traits().runsAlone) {
      options.afterShrinking = [&](const Reduced& state) {
        Result early = result;
        early.reduced = state;
        recorded.confirmEarly(std::move(early), request_.test, plan_.judge);
      };
    }
    options.testsMayHideIt = isWarmUpUnproven_;
    try {
      recorded.search(result, first, *pool_, options);
    } catch (const HiddenFromTests&) {
      note_("it does not fail after a warm-up, so the search starts again without one");
      useColdPool();
      options.testsMayHideIt = false;
      options.earlier.clear();
      recorded.search(result, first, *pool_, options);
    }
    listener_.afterSearch();

    note_("confirming the result in fresh processes");
    recorded.finish(result, request_.test, plan_.judge);
    shrunk_.canResume = result.reduced.wasCutShort && result.isConfirmed();
    if (!shrunk_.canResume) store_.closeSearches(key);
    if (shrunk_.canResume)
      note_("the search was stopped early; the same command takes it up again");
    for (const Confirmation& confirmation : result.confirmations)
      if (!confirmation.failsTheSameWay)
        note_(confirmation.file + " does not show the failure: " + confirmation.remark);
  }

  SearchOptions searchOptions(std::vector<StoredTest> earlier) {
    // The store does not keep how slow a run was.
    std::erase_if(earlier, [](const StoredTest& test) { return traitsOf(test.verdict).isTimed; });
    if (!earlier.empty())
      note_(fmt::format("resuming, with {} of an unfinished search",
                        counted(std::ssize(earlier), "verdict")));
    SearchOptions options = plan_.search;
    options.earlier = std::move(earlier);
    // The limit counts from the start, but even a spent one has to stay a limit.
    if (const std::optional<double> limit = request_.settings.timeLimit)
      options.seconds = std::max(*limit - watch_.seconds(), 1e-9);
    options.afterTest = [this](const Reduced& state, const StoredTest&, bool) {
      listener_.afterTest(state, watch_.seconds());
    };
    options.afterImprovement = [this](const Reduced& state) {
      saveBestSoFar(shrunk_.result.folder, state.best);
      listener_.afterImprovement(state, watch_.seconds());
    };
    return options;
  }

  const ShrinkRequest& request_;
  const ShrinkListener& listener_;
  const Notes& note_;
  const ClaimedFolder* folder_;
  std::optional<ClaimedFolder> ownFolder_;
  Stopwatch watch_;
  ShrinkPlan plan_;
  const Context& context_;
  bool runsBackend_;
  Store store_;
  std::unique_ptr<TestPool> pool_;
  std::unique_ptr<TestPool> warmPool_;  // Once idle, it only keeps torch from being imported again.
  double startSeconds_ = 0;
  bool isWarmUpUnproven_ = false;  // The very first test comes before it.
  Shrunk shrunk_;
};

}  // namespace

Shrunk shrink(const ShrinkRequest& request, const ShrinkListener& listener,
              const ClaimedFolder* folder) {
  return Shrink(request, listener, folder).run();
}

}  // namespace pith::minifier
