#include "minifier/judge/property.h"

#include <algorithm>

#include "core/formats/pith/text.h"
#include "core/support/files.h"
#include "minifier/judge/judge.h"

namespace pith::minifier {
namespace {

// A candidate is smaller than the case, so one that takes much longer has met another problem.
constexpr double kSlowdownAllowed = 10;
constexpr double kShortestTimeLimit = 60;

}  // namespace

bool Property::isSought(const JudgeOptions& options) const {
  return !options.failsOn.empty() && options.failsOn == traits().failsOn;
}

std::string Property::referenceFor(const Case& subject) const {
  return toolchainOf(subject).reference();
}

Verdict Property::judge(Trial& trial) const { return trial.runSubject({}).verdict; }

bool Property::isSame(const Verdict& first, const Verdict& other) const {
  return other.signature.matches(first.signature);
}

Shortcuts Property::shortcutsTo(const Verdict& failure, const JudgeOptions& options) const {
  const double limit = options.running.limits.seconds;
  const double enough = std::max(kShortestTimeLimit, kSlowdownAllowed * failure.run.seconds);
  return {.onlyRuns = traits().endsTheRun, .seconds = limit > 0 ? std::min(limit, enough) : enough};
}

bool Property::isShownByScript(const Verdict& failure, const Verdict& ending) const {
  return isSame(failure, ending);
}

Verdict Property::judgeFile(const std::string& path, const JudgeOptions& options) const {
  return Judge(options).test(parseCase(readFile(path)));
}

}  // namespace pith::minifier
