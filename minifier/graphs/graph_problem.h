#pragma once

#include "minifier/graphs/case_size.h"
#include "minifier/graphs/failure_lock.h"
#include "minifier/judge/first_failure.h"
#include "minifier/search/problem.h"

namespace pith::minifier {

// A failing case of a graph, as the search sees it.
class GraphProblem {
 public:
  using Content = Case;

  GraphProblem(const FirstFailure& start, TestPool& pool, const FailureFilter& filter);

  static CaseSize sizeOf(const Case& subject) { return minifier::sizeOf(subject); }
  static std::string hashOf(const Case& subject);
  static Extent extentOf(const Case& subject);
  Verdict test(const Case& subject, int worker, Effort effort) const;
  bool showsFailure(const Verdict& verdict) const { return lock_.holds(verdict); }
  bool showsAnother(const Verdict& verdict) const { return lock_.isAnother(verdict); }

 private:
  TestPool& pool_;
  FailureLock lock_;
  Shortcuts shortcuts_;
};

}  // namespace pith::minifier
