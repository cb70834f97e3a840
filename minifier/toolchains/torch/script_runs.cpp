#include "minifier/toolchains/torch/script_runs.h"

#include "core/support/files.h"
#include "minifier/toolchains/endings.h"
#include "minifier/toolchains/protocol.h"
#include "minifier/toolchains/torch/errors.h"
#include "minifier/toolchains/torch/worker/worker.h"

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

Environment workerVariablesOf(const ScriptRequest& request) {
  return withHeapChecks(variablesOf(request.subject, request.options));
}

Zygote::Probes probesFor(const ScriptRequest& request) {
  const std::shared_ptr<Zygote> zygote =
      Zygote::runningFor(zygoteSetupOf(request.options, workerVariablesOf(request)));
  return zygote ? zygote->probes() : Zygote::Probes();
}

Verdict verdictOfScript(const Exit& exit) {
  if (exit.succeeded()) return {};
  if (exit.timedOut) return Verdict::fail({.kind = kTimeoutKind}, "it runs out of time");
  return exit.signal != 0 ? verdictOfSignal(exit.signal) : verdictOfTraceback(exit.errors);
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
  Zygote::Probes probes = probesFor(request);
  // Otherwise the scripts would take turns.
  if (probes.areRebuilt) command.environment["TORCHINDUCTOR_CACHE_DIR"] = elsewhere.file("cache");
  // A script with variables of its own has to show that it sets them in time for the probes.
  if (request.subject.context().environment.empty()) command.environment.merge(probes.variables);
  return verdictOfScript(runChild(command, limitsOf(request)));
}

Verdict runScriptInFork(const std::string& path, const ScriptRequest& request) {
  const ScratchFolder elsewhere;
  RunnerOptions options = request.options;
  options.limits = limitsOf(request);
  TorchWorker worker(options);
  worker.start(workerVariablesOf(request));
  const std::optional<Json> answer = worker.ask({{"script", path},
                                                 {"folder", elsewhere.path()},
                                                 {"seconds", options.limits.seconds},
                                                 {"memory_bytes", options.limits.memoryBytes}});
  if (!answer) return runScript(path, {}, request);
  const Json& end = answer->at("death");
  return verdictOfScript({end["code"], end["signal"], end["timed_out"], "", end["log"]});
}

}  // namespace pith::minifier
