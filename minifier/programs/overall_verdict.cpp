#include "minifier/programs/overall_verdict.h"

#include <fmt/core.h>

#include "core/support/text.h"

namespace pith::minifier {
namespace {

Verdict verdictOfAllGraphs(const Recording& recording, const Examination& found) {
  if (recording.graphs.empty()) {
    return Verdict::untested(
        Status::Unsupported, "the program compiled no graph, so nothing was tested",
        "TORCH_COMPILE_DISABLE turns Dynamo off, and the back end 'eager' compiles nothing");
  }
  std::vector<std::string> reasons;
  std::string gap;
  for (const auto& [name, verdict] : found.verdicts) {
    if (!verdict.passed()) reasons.push_back(fmt::format("{}: {}", name, verdict.summary));
    if (gap.empty()) gap = verdict.coverage.gap;
  }
  if (!reasons.empty()) {
    Verdict verdict = Verdict::untested(
        Status::Unsupported, fmt::format("none failed, but {} could not be tested. {}",
                                         counted(std::ssize(reasons), "graph"), reasons[0]));
    verdict.coverage.gap = gap;
    return verdict;
  }
  if (!recording.gap.empty())
    return Verdict::untested(Status::Unsupported, "no graph failed, but " + recording.gap);
  return {.summary = "Every graph passes on the inputs of its first call."};
}

}  // namespace

std::string howItEnded(const Recording& recording) {
  const Exit& exit = recording.exit;
  return exit.signal != 0 ? "was killed by " + signalName(exit.signal)
                          : fmt::format("exited with status {}", exit.code);
}

Verdict overallVerdict(const Recording& recording, const Examination& found, bool testedAll) {
  if (!found.failures.empty()) return found.failures[0].verdict;
  if (!recording.sawPython)
    return Verdict::untested(Status::Unsupported, "no Python in the program loaded pith's hooks",
                             "they need Python 3.8 and $PYTHONPATH, which -I, -E and -S ignore");
  if (!found.doubt.empty()) return Verdict::untested(Status::Unsupported, found.doubt);
  if (const int signal = recording.crashSignal()) {
    return Verdict::fail(signalSignature(signalName(signal), ""),
                         fmt::format("The program was killed by {}, but none of its graphs "
                                     "shows that by itself.",
                                     signalName(signal)));
  }
  if (!recording.exit.succeeded())
    return Verdict::untested(
        Status::Unsupported,
        fmt::format("the program {}, and no graph is at fault", howItEnded(recording)));
  if (testedAll) return verdictOfAllGraphs(recording, found);
  return {.summary = recording.graphs.empty()
                         ? "The program compiled no graph."
                         : "Nothing failed. --accuracy also compares results."};
}

}  // namespace pith::minifier
