#include "minifier/graphs/graph_problem.h"

#include "core/store/store.h"
#include "core/support/error.h"

namespace pith::minifier {

GraphProblem::GraphProblem(const FirstFailure& start, TestPool& pool, const FailureFilter& filter)
    : pool_(pool), lock_(start.content, start.verdict, filter), shortcuts_(start.shortcuts) {
  lock_.ruleOut(
      propertyOf(start.verdict).bystandersOf(start.content, start.verdict, pool.tracer()));
}

std::string GraphProblem::hashOf(const Case& subject) { return caseHash(subject); }

Extent GraphProblem::extentOf(const Case& subject) {
  return {subject.graph().callCount(), subject.inputBytes()};
}

Verdict GraphProblem::test(const Case& subject, int worker, Effort effort) const {
  const Shortcuts none{.needsReference = shortcuts_.needsReference, .seconds = shortcuts_.seconds};
  try {
    return pool_.judgeOf(worker).test(subject, effort == Effort::Full ? none : shortcuts_);
  } catch (const UserError& error) {
    // One candidate that cannot be tested must not cost the user the search.
    return Verdict::untested(Status::HarnessFault, error.what());
  }
}

}  // namespace pith::minifier
