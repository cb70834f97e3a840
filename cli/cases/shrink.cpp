#include "cli/cases/shrink.h"

#include <fmt/core.h>

#include "cli/cases/shrink_options.h"
#include "cli/progress.h"
#include "cli/verdicts.h"
#include "minifier/result/report.h"

namespace pith::cli {
namespace {

constexpr int64_t kMostCallsShown = 25;

void printSummary(const minifier::Result& result) {
  const minifier::Reduced& reduced = result.reduced;
  const Case& best = reduced.best;
  say(fmt::format("{} -> {}, {} -> {} of inputs, in {} and {:.1f} s",
                  result.start.graph().callCount(), counted(best.graph().callCount(), "call"),
                  byteText(result.start.inputBytes()), byteText(best.inputBytes()),
                  counted(result.tests(), "test"), result.seconds));
  if (result.start.timesCalled() > 1)
    say(fmt::format("the graph was called {} times, and needs {}", result.start.timesCalled(),
                    best.timesCalled()));
  if (best.graph().callCount() <= kMostCallsShown)
    say("\n" + minifier::indentedListing(best) + "\n");
  printVerdict(reduced.verdict, result.start.context(), false);
  if (reduced.firstRate.isFlaky()) say("It is flaky: " + minifier::flakinessText(reduced) + ".");
  for (const std::string& need : reduced.explanation.needs) say(need);
  if (!reduced.sideFindings.empty())
    say(fmt::format("met on the way, and saved in {}/side-findings: {}", result.folder,
                    counted(std::ssize(reduced.sideFindings), "other failure")));
  say(fmt::format("confirmed and written to {}: case.pith, repro.py, standalone.py, report.md",
                  result.folder));
}

int shrinkCase(const ShrinkOptions& options) {
  const minifier::Shrunk shrunk = minifier::shrink(options.request(), printingListener());
  const int status = printShrunk(shrunk, options.subject.json);
  if (options.subject.json) printJson(minifier::resultJson(shrunk.result));
  return status;
}

}  // namespace

minifier::ShrinkListener printingListener() {
  const auto progress = std::make_shared<Progress>();
  return {note,
          [progress](const auto& state, double seconds) { progress->afterTest(state, seconds); },
          [progress](const auto& state, double seconds) { progress->print(state, seconds); },
          [progress] { progress->clear(); }};
}

int printShrunk(const minifier::Shrunk& shrunk, bool asJson) {
  const minifier::Result& result = shrunk.result;
  if (!shrunk.whyNothing.empty()) {
    (asJson ? note : say)(shrunk.whyNothing);
    if (!shrunk.advice.empty()) note(shrunk.advice);
    return kFailure;
  }
  if (result.folder.empty()) {
    printVerdict(result.reduced.verdict, result.start.context(), false);
  } else if (!result.isConfirmed()) {
    printError("", fmt::format("the result in {} could not be confirmed", result.folder),
               "the failure may be flaky, or may depend on what ran before it; see report.md");
  } else if (!asJson) {
    printSummary(result);
  }
  return result.isConfirmed() ? kDone : kUntested;
}

CommandDef shrinkCommand() {
  return {"shrink", "What is the smallest case with the same failure?", [](Arguments& arguments) {
            const auto options = std::make_shared<ShrinkOptions>();
            options->declare(arguments);
            arguments.example("pith shrink repro.py --python venv/bin/python -o bug");
            arguments.example("pith shrink repro.py --test ./still-fails.sh --time-limit 600");
            return [options] { return shrinkCase(*options); };
          }};
}

CommandDef minifyCommand() {
  return {"minify", "PyTorch's name for shrink", shrinkCommand().declare};
}

}  // namespace pith::cli
