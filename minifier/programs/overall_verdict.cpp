#include "minifier/programs/overall_verdict.h"

#include <fmt/core.h>

#include "core/support/text.h"

namespace pith::minifier {
namespace {

using Tested = ExaminationOptions::Tested;

Verdict nothingTested(const std::string& why) {
  return Verdict::untested(
      Status::Unsupported, why + ", so nothing was tested",
      "is torch.compile called, and Dynamo not turned off by TORCH_COMPILE_DISABLE?");
}

Verdict uncompared(const std::string& why) {
  Verdict verdict = Verdict::untested(Status::Unsupported, why);
  verdict.coverage.gap = why;
  return verdict;
}

Verdict verdictOfTestedGraphs(const Recording& recording, const Examination& found) {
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
  if (!recording.gapInGraphs.empty())
    return Verdict::untested(Status::Unsupported, "no graph failed, but " + recording.gapInGraphs);
  return {.summary = "Every graph passes on the inputs of its first call."};
}

Verdict verdictOfCalls(const Recording& recording, const Examination& found) {
  if (!recording.gapInCalls.empty())
    return uncompared("no call failed, but " + recording.gapInCalls);
  if (!recording.sawCompiling && recording.graphs.empty())
    return nothingTested("the program compiled no graph");
  if (recording.counts.checked == 0 && found.verdicts.empty())
    return nothingTested("no compiled call could be checked");
  std::string summary = fmt::format("No call differs from eager: {}.", recording.counts.text());
  if (!found.verdicts.empty()) {
    if (Verdict rest = verdictOfTestedGraphs(recording, found); !rest.passed()) return rest;
    summary += fmt::format(" {} that ran only in other calls passed on {} first inputs.",
                           counted(std::ssize(found.verdicts), "graph"),
                           found.verdicts.size() == 1 ? "its" : "their");
  }
  return {.summary = summary};
}

}  // namespace

std::string howItEnded(const Recording& recording) {
  const Exit& exit = recording.exit;
  return exit.signal != 0 ? "was killed by " + signalName(exit.signal)
                          : fmt::format("exited with status {}", exit.code);
}

Verdict overallVerdict(const Recording& recording, const Examination& found, Tested tested) {
  if (!found.failures.empty()) return found.failures[0].verdict;
  if (!recording.sawPython)
    return Verdict::untested(Status::Unsupported, "no Python in the program loaded pith's hooks",
                             "they need Python 3.8 and $PYTHONPATH, which -I, -E and -S ignore");
  if (!found.doubt.empty()) return uncompared(found.doubt);
  if (const int signal = recording.crashSignal()) {
    return Verdict::fail(signalSignature(signalName(signal), ""),
                         fmt::format("The program was killed by {}, but none of its graphs "
                                     "shows that by itself.",
                                     signalName(signal)));
  }
  if (!recording.exit.succeeded())
    return Verdict::untested(
        Status::Unsupported,
        fmt::format("the program {}, and no graph is at fault", howItEnded(recording)),
        tested == Tested::Unchecked
            ? "if it found a wrong result itself, --all-calls compares every call"
            : "if it found a wrong result itself, add --accuracy --all-calls");
  if (tested == Tested::Unchecked) return verdictOfCalls(recording, found);
  if (tested == Tested::All)
    return recording.graphs.empty() ? nothingTested("the program compiled no graph")
                                    : verdictOfTestedGraphs(recording, found);
  return {.summary = recording.graphs.empty() && !recording.sawCompiling
                         ? "The program compiled no graph."
                         : "Nothing failed. --accuracy also compares results."};
}

}  // namespace pith::minifier
