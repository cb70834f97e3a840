#include "minifier/toolchains/torch/runner.h"

#include <fmt/core.h>

#include "compiler/settings.h"
#include "core/formats/pith/text.h"
#include "core/formats/safety.h"
#include "core/ir/calls.h"
#include "core/support/error.h"
#include "minifier/toolchains/endings.h"
#include "minifier/toolchains/protocol.h"
#include "minifier/toolchains/torch/errors.h"
#include "minifier/toolchains/torch/launch.h"
#include "minifier/toolchains/torch/script/writers.h"
#include "minifier/toolchains/torch/shared_draws.h"

namespace pith::minifier {
namespace {

Json encodeSources(const Graph& graph, Exchange& exchange) {
  Json sources = Json::array();
  // Equal bytes share a file, so aliasing needs a name of its own.
  std::map<const StorageSpec*, size_t> storages;
  for (const Node* source : graph.sources()) {
    const Input& input = *source->input;
    Json value;
    if (input.type.isTensor()) {
      value = encodeLayout(input.type.tensor(), input.storage->device);
      value["file"] = exchange.fileOf(*input.storage);
      value["storage"] = storages.emplace(input.storage.get(), storages.size()).first->second;
      value["requires_grad"] = input.requiresGrad;
    } else if (input.type.isNumber()) {
      value = encodeNumber(input.type.isInteger() ? input.type.integer().hint()
                                                  : input.type.constant().number());
    }
    sources.push_back({{"attribute", source->kind == NodeKind::Attribute ? source->target : ""},
                       {"value", value}});
  }
  return sources;
}

Environment environmentFor(const Case& subject, const RunnerOptions& options) {
  return withHeapChecks(variablesOf(subject, options));
}

// Inductor is entered directly only with a graph that AOTAutograd could have given it.
std::string_view entryLevelOf(const Case& subject) {
  return levelName(needsTorchCompile(subject) ? Level::Dynamo : subject.context().level);
}

Json encodeCase(const Case& subject, const TorchBackend& backend, Exchange& exchange) {
  const Context& context = subject.context();
  Json settings = Json::object();
  for (const auto& [name, value] : globalSettingsOf(subject)) settings[name] = printArg(value);
  Json positions = Json::object();
  for (const Node& node : subject.graph().nodes())
    if (node.isCall()) positions[node.name] = subject.graph().positionOf(node.id);
  Json calls = Json::array();
  for (const Case& call : splitCalls(subject))
    calls.push_back(encodeSources(call.graph(), exchange));
  const compiler::CompilerSettings gate(context);
  return {{"backend", backend.name},
          {"refused", gate.refused},
          {"allowed", gate.allowed},
          {"level", entryLevelOf(subject)},
          {"module", moduleSource(subject) +
                         (backend.hasOwnLauncher() ? launchArgumentSource(subject, backend) : "")},
          {"positions", positions},
          {"calls", calls},
          {"settings", settings},
          {"compile_name", compileNameOf(backend)},
          {"compile_options", compileOptionsOf(subject, backend)},
          {"tracing_mode", context.tracingMode},
          {"grad", context.gradEnabled},
          {"runs_backward", runsBackward(subject)},
          {"autocast", context.autocast}};
}

Verdict verdictOfError(const Json& error, const std::string& stage, const std::string& backend) {
  Verdict verdict = verdictOfTraceback(error.at("traceback"));
  if (stage == "load" || stage == "report") verdict.status = Status::HarnessFault;
  if (error.contains("own_step")) {
    // Unlike a fault of the machine, it would come again.
    verdict.status = Status::Unsupported;
    verdict.summary = fmt::format("pith's replay broke in {}: {}",
                                  error["own_step"].get<std::string>(), verdict.summary);
  } else if (verdict.failed() && backend == kEagerBackend &&
             verdict.summary.starts_with("AttributeError: '_OpNamespace'")) {
    verdict = {.status = Status::Unsupported,
               .summary = fmt::format("{} cannot run the case: {}", backend, verdict.summary),
               .detail = verdict.detail,
               .hint = "load the module that registers this op with --import"};
  }
  return verdict;
}

Outcome outcomeOf(const Json& reply, const std::string& folder, const std::string& backend,
                  const Limits& limits) {
  Outcome outcome{.stage = reply.at("stage"), .furthestStage = reply.value("furthest", "")};
  outcome.rewrites = reply.value("rewrites", outcome.rewrites);
  if (reply.contains("death")) {
    const Json& death = reply["death"];
    outcome.verdict =
        verdictOfDeath({death["code"], death["signal"], death["timed_out"], "", death["log"]},
                       outcome.stage, limits);
  } else if (reply.contains("error")) {
    outcome.verdict = verdictOfError(reply["error"], outcome.stage, backend);
  } else {
    decodeReply(reply, folder, outcome);
  }
  outcome.verdict.suspects = reply.value("suspects", outcome.verdict.suspects);
  outcome.verdict.call = reply.value("call", 0);
  return outcome;
}

// Seeds are the same in every run once the draws are eager's, but not on the case as it is.
void addSeedsToReach(const Graph& graph, Outcome& outcome) {
  const std::vector<Arg> outputs = graph.outputs();
  for (CallOutcome& call : outcome.calls)
    for (size_t i = 0; call.reach && i < outputs.size(); ++i)
      if (outputs[i].isValue() && holdsSeeds(graph.node(outputs[i].node())))
        call.reach->outputs.insert(i);
}

}  // namespace

void TorchRunner::startWorkerFor(const Case& subject, const Job& job) {
  if (job.benchSeconds == 0) return worker_.start(environmentFor(subject, options_));
  // Times are measured with the usual allocator and nothing cached.
  Environment environment = subject.context().environment;
  environment["TORCHINDUCTOR_CACHE_DIR"] = exchange_.root() + "/empty-cache";
  worker_.start(environment);
}

Outcome TorchRunner::run(const std::string& backend, const Case& subject, const Job& job) {
  if (!options_.trust) {
    // Readers have dropped a file's unsafe settings and variables; any here are the user's own.
    Context fromFile = subject.context();
    fromFile.settings.clear();
    fromFile.environment.clear();
    requireSafeToRun(subject.with(fromFile));
  }
  const TorchBackend chosen = torchBackendNamed(backend);
  const Case given =
      forLauncher(job.draws == DrawSource::Own ? subject : withEagerDraws(subject), chosen);
  startWorkerFor(given, job);

  const std::string folder = exchange_.beginJob(given);
  Json request = encodeJob(job);
  request.update(encodeCase(given, chosen, exchange_));
  request.update({{"folder", folder},
                  {"seconds", options_.limits.seconds},
                  {"memory_bytes", options_.limits.memoryBytes}});
  const std::optional<Json> answer = worker_.ask(std::move(request));
  if (!answer) {
    return {Verdict::untested(Status::HarnessFault,
                              "the PyTorch worker was killed or stopped during the test",
                              "the machine may have run out of memory; --memory sets a limit")};
  }
  Outcome outcome = outcomeOf(*answer, folder, backend, options_.limits);
  addSeedsToReach(subject.graph(), outcome);
  if (!job.wantsResults) outcome.verdict = unlessLeftToEager(outcome.verdict, outcome);
  return outcome;
}

void TorchRunner::warmUp(const Case& subject) {
  worker_.warmUpFor(torchBackendOf(subject.context()).name, entryLevelOf(subject));
  worker_.start(environmentFor(subject, options_));
}

}  // namespace pith::minifier
