#include "minifier/toolchains/job.h"

namespace pith::minifier {

Verdict unlessLeftToEager(Verdict verdict, const Outcome& outcome) {
  if (!verdict.passed() || outcome.leftToEager.empty()) return verdict;
  return Verdict::untested(Status::Unsupported,
                           "some of the graph ran in eager instead. " + outcome.leftToEager);
}

}  // namespace pith::minifier
