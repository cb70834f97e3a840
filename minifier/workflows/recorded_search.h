#pragma once

#include "core/store/store.h"
#include "core/support/stopwatch.h"
#include "minifier/judge/request.h"
#include "minifier/result/result.h"

namespace pith::minifier {

// The two steps of every shrink, each of which leaves its record under a result in the store.
class RecordedSearch {
 public:
  RecordedSearch(Store& store, int64_t resultId, const Stopwatch& watch)
      : store_(store), resultId_(resultId), watch_(watch) {}

  // Fills in the reduced case and the steps.
  void search(Result& result, const FirstFailure& first, TestPool& pool,
              const SearchOptions& options) const;
  // Begins to confirm a result whose best case is final, beside the search's last tests.
  void confirmEarly(Result result, const TestRequest& test, const JudgeOptions& judge);
  // Writes all of result.folder, and confirms it.
  void finish(Result& result, const TestRequest& test, const JudgeOptions& judge);

 private:
  Store& store_;
  int64_t resultId_;
  const Stopwatch& watch_;
  std::future<std::vector<Confirmation>> confirmations_;
};

}  // namespace pith::minifier
