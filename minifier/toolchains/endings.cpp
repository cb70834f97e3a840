#include "minifier/toolchains/endings.h"

#include <fmt/core.h>

#include <csignal>

#include "core/support/text.h"

namespace pith::minifier {

bool isSentFromOutside(int signal) {
  return signal == SIGKILL || signal == SIGTERM || signal == SIGINT || signal == SIGHUP;
}

Verdict verdictOfSignal(int signal) {
  return Verdict::fail(signalSignature(signalName(signal), ""), "killed by " + signalName(signal));
}

Verdict verdictOfDeath(const Exit& exit, const std::string& stage, const Limits& limits) {
  Verdict verdict;
  const bool isOurStage = stage.empty() || stage == "load" || stage == "report";
  if (exit.timedOut) {
    // The stage in which the clock runs out depends on the machine, so it is no part of the
    // identity.
    verdict =
        Verdict::fail({.kind = kTimeoutKind},
                      fmt::format("still in stage '{}' after {:.3g} s", stage, limits.seconds));
  } else if (isSentFromOutside(exit.signal)) {
    verdict = Verdict::untested(Status::HarnessFault,
                                "the test was killed from outside by " + signalName(exit.signal),
                                "the machine may have run out of memory; --memory sets a limit");
  } else if (exit.signal != 0) {
    // A corrupt heap may show only when we allocate for the report, but the run did the damage.
    verdict =
        Verdict::fail(signalSignature(signalName(exit.signal), stage == "report" ? "run" : stage),
                      fmt::format("killed by {} in stage '{}'", signalName(exit.signal), stage));
  } else {
    verdict =
        Verdict::untested(Status::HarnessFault,
                          fmt::format("the test exited with status {} and no result", exit.code));
  }
  if (verdict.failed() && isOurStage && !(stage == "report" && !exit.timedOut))
    verdict = Verdict::untested(Status::HarnessFault,
                                "pith's own part of the test broke: " + verdict.summary,
                                exit.timedOut            ? "raise --timeout"
                                : limits.memoryBytes > 0 ? "raise --memory"
                                                         : "");
  verdict.detail = exit.errors;
  return verdict;
}

}  // namespace pith::minifier
