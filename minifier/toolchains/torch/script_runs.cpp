#include "minifier/toolchains/torch/script_runs.h"

#include "core/support/files.h"
#include "minifier/toolchains/endings.h"
#include "minifier/toolchains/torch/errors.h"
#include "minifier/toolchains/torch/worker/environment.h"

namespace pith::minifier {
namespace {

constexpr double kSecondsToImportTorch = 60;
constexpr int64_t kFewCalls = 50;
constexpr double kSecondsForFewCalls = 180;

Limits limitsOf(const ScriptRequest& request) {
  Limits limits = request.options.limits;
  if (limits.seconds > 0) limits.seconds += kSecondsToImportTorch;
  // A damaged heap may hang the allocator instead, and another attempt is then due.
  if (request.check.mayDamageHeap && request.subject.graph().callCount() <= kFewCalls)
    limits.seconds =
        limits.seconds > 0 ? std::min(limits.seconds, kSecondsForFewCalls) : kSecondsForFewCalls;
  return limits;
}

}  // namespace

Verdict runScript(const std::string& path, std::vector<std::string> args,
                  const ScriptRequest& request) {
  const ScratchFolder elsewhere;
  args.insert(args.begin(), path);
  // The script has to set the case's own variables itself.
  Command command{request.options.python, args, testEnvironment(request.options.environment),
                  elsewhere.path()};
  if (environmentVariable("TORCHINDUCTOR_CACHE_DIR").empty())
    command.environment["TORCHINDUCTOR_CACHE_DIR"] =
        kernelCacheFor(variablesOf(request.subject, request.options));
  const Exit exit = runChild(command, limitsOf(request));

  if (exit.succeeded()) return {};
  if (exit.timedOut) return Verdict::fail({.kind = kTimeoutKind}, "it runs out of time");
  return exit.signal != 0 ? verdictOfSignal(exit.signal) : verdictOfTraceback(exit.errors);
}

}  // namespace pith::minifier
