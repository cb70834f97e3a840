#include "cli/verdicts.h"

#include <fmt/core.h>

#include "cli/command.h"

namespace pith::cli {

void printVerdict(const Verdict& verdict, const Context& context, bool asJson) {
  notes(verdict.notes);
  if (!verdict.passed() && !verdict.failed()) {
    printError("",
               (verdict.status == Status::Invalid ? "the case is invalid: " : "") + verdict.summary,
               verdict.hint);
  } else if (!asJson) {
    const bool isByCommand = !minifier::traitsOf(verdict).runsBackend;
    sayMarked(verdict.passed() ? "pass" : "FAIL", verdict.passed() ? Colour::Green : Colour::Red,
              fmt::format("{}{}{}{}", isByCommand ? "" : " on " + context.backend,
                          plantedMark(context.fault), verdict.summary.empty() ? "" : ": ",
                          verdict.summary));
    if (verdict.failed()) say("  signature: " + verdict.signature.text());
  }
  if (asJson) printJson(minifier::verdictJson(verdict, context));
}

int exitStatusOf(const Verdict& verdict) {
  if (verdict.passed()) return kDone;
  return verdict.failed() ? kFailure : kUntested;
}

}  // namespace pith::cli
