#include "minifier/workflows/recorded_search.h"

#include "core/store/sweep_rows.h"
#include "core/support/files.h"
#include "minifier/judge/check_line.h"
#include "minifier/result/folder.h"

namespace pith::minifier {

void RecordedSearch::search(Result& result, const FirstFailure& first, TestPool& pool,
                            const SearchOptions& options) const {
  SearchOptions recording = options;
  recording.afterTest = [&](const Reduced& state, const StoredTest& test, bool wasRecalled) {
    if (options.afterTest) options.afterTest(state, test, wasRecalled);
    if (!wasRecalled) store_.addTest(resultId_, test);
  };
  recording.afterImprovement = [&](const Reduced& state) {
    if (options.afterImprovement) options.afterImprovement(state);
    const Case& best = state.best;
    const std::string pass(state.pass);
    store_.addStep(resultId_, pass, best, state.verdict, state.tests, watch_.seconds());
    result.steps.push_back({pass, watch_.seconds(), best.graph().callCount(), sizeOf(best).calls,
                            best.inputBytes(), best.timesCalled()});
  };
  result.reduced = reduce(first, pool, recording);
}

void RecordedSearch::confirmEarly(Result result, const TestRequest& test,
                                  const JudgeOptions& judge) {
  result.checkArguments = checkArgumentsOfResult(result.reduced.best, test);
  confirmations_ = uninterrupted([result, judge] { return writeAndConfirm(result, judge); });
}

void RecordedSearch::finish(Result& result, const TestRequest& test, const JudgeOptions& judge) {
  result.searchSeconds = watch_.seconds();
  result.checkArguments = checkArgumentsOfResult(result.reduced.best, test);
  result.confirmations =
      confirmations_.valid() ? confirmations_.get() : writeAndConfirm(result, judge);
  result.seconds = watch_.seconds();
  writeFindings(result);
  if (result.isConfirmed())
    linkRepro(store_.database(), {.id = resultId_}, resolvedPath(result.folder));
}

}  // namespace pith::minifier
