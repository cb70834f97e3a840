#include "minifier/judge/trial.h"

#include <fmt/core.h>

#include "core/support/error.h"
#include "core/support/stopwatch.h"
#include "minifier/judge/property.h"

namespace pith::minifier {

Outcome Trial::runSubject(Job job) {
  job.stopAfter = shortcuts_.stopAfter;
  const Stopwatch watch;
  Outcome outcome = run(backend(), subject_, job);
  facts = {outcome.furthestStage, watch.seconds(), outcome.timing.compileSeconds};
  if (outcome.verdict.failed())
    outcome.verdict =
        reference_ == backend() ? rejection(outcome.verdict, reference_) : ifValid(outcome.verdict);
  return outcome;
}

Verdict Trial::ifValid(const Verdict& failure) {
  const Verdict validity = run(reference_, subject_, {}).verdict;
  return validity.passed() ? failure : rejection(validity, reference_);
}

Verdict rejection(Verdict verdict, const std::string& reference) {
  if (!verdict.failed()) return verdict;
  const bool needsMoreTime = traitsOf(verdict).dependsOnTimeLimit;
  verdict.status = needsMoreTime ? Status::HarnessFault : Status::Invalid;
  verdict.summary = fmt::format("{} cannot run the case: {}", reference, verdict.summary);
  if (needsMoreTime) verdict.hint = "raise --timeout";
  verdict.signature = {};
  return verdict;
}

Verdict verdictOf(const std::function<Verdict()>& test) {
  try {
    return test();
  } catch (const Unsupported& error) {
    return Verdict::untested(Status::Unsupported, error.what(), error.hint());
  } catch (const InvalidCase& error) {
    return Verdict::untested(Status::Invalid, error.what());
  }
}

}  // namespace pith::minifier
