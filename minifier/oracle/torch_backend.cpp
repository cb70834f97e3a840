#include "minifier/oracle/torch_backend.h"

#include <fmt/core.h>

#include "compiler/settings.h"
#include "core/formats/pith/text.h"
#include "core/formats/safety.h"
#include "core/formats/script_writer.h"
#include "core/formats/write.h"
#include "minifier/oracle/endings.h"
#include "minifier/oracle/protocol.h"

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

Environment environmentFor(const Case& subject) {
  return withHeapChecks(subject.context().environment);
}

Json encodeCase(const Case& subject, Exchange& exchange) {
  const Context& context = subject.context();
  Json settings = Json::object();
  for (const auto& [name, value] : context.settings)
    if (name.starts_with("torch.")) settings[name] = printArg(value);
  Json calls = Json::object();
  for (const Node& node : subject.graph().nodes())
    if (node.isCall()) calls[node.name] = subject.graph().positionOf(node.id);
  const compiler::CompilerSettings gate(context);
  return {{"refused", gate.refused},
          {"allowed", gate.allowed},
          {"level", levelName(context.level)},
          {"module", moduleSource(subject)},
          {"calls", calls},
          {"sources", encodeSources(subject.graph(), exchange)},
          {"settings", settings},
          {"tracing_mode", context.tracingMode},
          {"grad", context.gradEnabled},
          {"autocast", context.autocast}};
}

}  // namespace

Outcome TorchBackend::run(const Case& subject, const Job& job) {
  if (!options_.trust) {
    // Readers have dropped a file's unsafe settings and variables; any here are the user's own.
    Context fromFile = subject.context();
    fromFile.settings.clear();
    fromFile.environment.clear();
    requireSafeToRun(subject.with(fromFile));
  }
  Environment environment = environmentFor(subject);
  if (job.benchSeconds > 0) {
    // Times are measured with the usual allocator and nothing cached.
    environment = subject.context().environment;
    environment["TORCHINDUCTOR_CACHE_DIR"] = exchange_.root() + "/empty-cache";
  }
  worker_.start(environment);

  const std::string folder = exchange_.beginJob(subject);
  Json request = encodeJob(job);
  request.update(encodeCase(subject, exchange_));
  request.update({{"backend", name_},
                  {"folder", folder},
                  {"seconds", options_.limits.seconds},
                  {"memory_bytes", options_.limits.memoryBytes}});
  if (name_ == "aoti") request["module"] = moduleSource(subject) + exportSource(subject);
  if (name_ == "nnc") request["torchscript"] = torchScriptSource(subject);
  const std::optional<std::string> answer = worker_.ask(jsonLine(request));
  if (!answer) {
    return {Verdict::untested(Status::HarnessFault,
                              "the PyTorch worker was killed or stopped during the test",
                              "the machine may have run out of memory; --memory sets a limit")};
  }
  const Json reply = Json::parse(*answer);

  Outcome outcome{.stage = reply.at("stage"), .furthestStage = reply.value("furthest", "")};
  outcome.rewrites = reply.value("rewrites", outcome.rewrites);
  if (reply.contains("death")) {
    const Json& death = reply["death"];
    outcome.verdict =
        verdictOfDeath({death["code"], death["signal"], death["timed_out"], "", death["log"]},
                       outcome.stage, options_.limits);
  } else if (reply.contains("unsupported")) {
    outcome.verdict = Verdict::untested(Status::Unsupported, reply["unsupported"], reply["hint"]);
  } else if (reply.contains("traceback")) {
    outcome.verdict = verdictOfTraceback(reply["traceback"]);
    if (outcome.stage == "load" || outcome.stage == "report")
      outcome.verdict.status = Status::HarnessFault;
    if (reply.contains("own_step")) {
      // Unlike a fault of the machine, it would come again.
      outcome.verdict.status = Status::Unsupported;
      outcome.verdict.summary =
          fmt::format("pith's replay broke in {}: {}", reply["own_step"].get<std::string>(),
                      outcome.verdict.summary);
    }
  } else {
    decodeReply(reply, folder, outcome);
    if (!job.wantsResults) outcome.verdict = unlessLeftToEager(outcome.verdict, outcome);
  }
  return outcome;
}

void TorchBackend::warmUp(const Case& subject) {
  worker_.warmUpFor(name_, levelName(subject.context().level));
  worker_.start(environmentFor(subject));
}

}  // namespace pith::minifier
