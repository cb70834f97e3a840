#include <fmt/core.h>

#include <algorithm>

#include "core/support/text.h"
#include "minifier/judge/properties/table.h"

namespace pith::minifier {
namespace {

constexpr const char* kRecompileKind = "recompile";

// Dynamo puts the number of the compilation before a guard, and its source after it.
std::string_view plainGuard(std::string_view guard) {
  guard = guard.substr(0, std::min(guard.find('\n'), guard.find("  #")));
  const size_t end = guard.find_first_not_of("0123456789/_");
  if (end != std::string_view::npos && guard.substr(end).starts_with(": "))
    guard.remove_prefix(end + 2);
  return trim(guard);
}

// A later call of the graph fails a guard, so that the graph is compiled again.
class Recompile final : public Property {
 public:
  PropertyTraits traits() const override {
    return {.kind = kRecompileKind, .title = "A recompilation", .failsOn = kRecompileKind};
  }

  Verdict judge(Trial& trial) const override {
    if (trial.subject().timesCalled() == 1) {
      return Verdict::untested(Status::Unsupported,
                               "the graph is called only once, so no recompilation could show",
                               "add a `call { ... }` block to the .pith file for each later call");
    }
    const Outcome outcome = trial.runSubject({});
    // Past its limit Dynamo leaves calls to eager, but the recompilations before that still count.
    for (size_t call = 1; call < outcome.calls.size(); ++call) {
      const std::string_view guard = plainGuard(outcome.calls[call].failedGuard);
      if (guard.empty()) continue;
      // The signature keeps the input's name, so the search stays with the user's own input.
      Verdict verdict =
          Verdict::fail({.kind = kRecompileKind, .message = maskMessage(guard)},
                        fmt::format("it is compiled again, since a guard fails: {}", guard),
                        outcome.calls[call].failedGuard);
      verdict.call = call;
      return trial.ifValid(verdict);
    }
    if (!outcome.verdict.passed()) return outcome.verdict;
    if (!outcome.reportsGuards)
      return Verdict::untested(Status::Unsupported, trial.backend() + " has no guards to fail");
    return {.summary = fmt::format("one compilation serves all {} calls", outcome.calls.size())};
  }

  ScriptCheck scriptCheck(const Case& /*subject*/, const Verdict& /*failure*/,
                          const JudgeOptions& /*options*/) const override {
    return {[](const ScriptParts& parts) {
      return parts.defineRun({.hasInputs = false}) +
             "torch._dynamo.config.error_on_recompile = True\nrun(compiled)\n";
    }};
  }

  bool isShownByScript(const Verdict& /*failure*/, const Verdict& ending) const override {
    return ending.signature.type == "RecompileError";
  }
};

}  // namespace

const Property& recompileProperty() { return instanceOf<Recompile>(); }

}  // namespace pith::minifier
