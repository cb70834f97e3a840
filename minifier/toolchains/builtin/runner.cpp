#include "minifier/toolchains/builtin/runner.h"

#include <cmath>
#include <set>

#include "core/formats/pith/text.h"
#include "core/process/interrupt.h"
#include "core/support/error.h"
#include "core/support/stopwatch.h"
#include "core/support/text.h"
#include "core/support/version.h"
#include "minifier/toolchains/builtin/job_server.h"
#include "minifier/toolchains/endings.h"
#include "minifier/toolchains/plugin/library.h"
#include "minifier/toolchains/protocol.h"

namespace pith::minifier {
namespace {

constexpr const char* kKeepMemory =
    "glibc.malloc.hugetlb=1:glibc.malloc.mmap_max=0:glibc.malloc.trim_threshold=4000000000";

Verdict verdictOfError(const Json& error, const std::string& stage) {
  const std::string type = error.at("type");
  const std::string message = error.at("message");
  const std::string headline = message.substr(0, message.find('\n'));
  if (stage == "load" || stage == "report")
    return Verdict::untested(Status::HarnessFault,
                             "pith's own part of the test broke: " + headline);
  return Verdict::fail({kExceptionKind, stage, type, error.at("frame"), maskMessage(message)},
                       type + ": " + headline, message);
}

}  // namespace

std::string BuiltinRunner::versions() { return nameAndVersion(); }

Exit BuiltinRunner::runJob(Server& idle, const std::string& folder, const Context& context,
                           Progress& place, const RewriteLog& log) {
  // Held here, so that an interruption ends it together with its job.
  std::unique_ptr<Child> server = std::move(idle.child);
  if (!server || context.environment != idle.environment) {
    idle.environment = context.environment;
    const Command command{options_.pith, {std::string(kJobCommand)}, idle.environment};
    server = std::make_unique<Child>(command, options_.limits.memoryBytes);
  }
  server->send(folder + "\n");
  const Stopwatch watch;
  const double limit = options_.limits.seconds > 0 ? options_.limits.seconds : HUGE_VAL;
  while (watch.seconds() < limit) {
    checkInterrupt();
    const std::optional<std::string> line =
        server->readLine(std::max(limit - watch.seconds(), 1e-3));
    if (!line) break;
    if (line->starts_with(kStageMark)) place = {line->substr(kStageMark.size()), "", place.call};
    if (line->starts_with(kCallMark))
      place.call = parseInteger(line->substr(kCallMark.size())).value_or(0);
    if (line->starts_with(kRewriteMark)) log(place.rewrite = line->substr(kRewriteMark.size()));
    if (!line->starts_with(kEndMark)) continue;
    Exit exit =
        exitWithStatus(static_cast<int>(parseInteger(line->substr(kEndMark.size())).value_or(-1)));
    exit.errors = server->takeErrors();
    idle.child = std::move(server);
    return exit;
  }
  return watch.seconds() < limit ? server->finish(1) : Exit{.timedOut = true};
}

Outcome BuiltinRunner::run(const std::string& backend, const Case& subject, const Job& job) {
  const std::string folder = exchange_.beginJob(subject);
  Json request = encodeJob(job);
  request["backend"] = backend;
  if (backend == kPluginBackend) request["plugin"] = pluginAmong(options_.imports);
  request["data"] = exchange_.dataFolder();
  writeFile(folder + "/job.json", jsonLine(request));
  writeFile(folder + "/case.pith", printCase(subject, {.dataFolder = exchange_.dataFolder()}));
  Context context = subject.context();
  // By default a thread spins for milliseconds at each step, if the one that it waits for has lost
  // its core to another test.
  if (job.benchSeconds == 0 && environmentVariable("GOMP_SPINCOUNT").empty())
    context.environment.emplace("GOMP_SPINCOUNT", "2000");
  // Fresh pages for each temporary are a quarter of a large reference run.
  if (backend == "ref" && subject.inputBytes() > kLargeInputs && job.benchSeconds == 0 &&
      environmentVariable("GLIBC_TUNABLES").empty())
    context.environment.emplace("GLIBC_TUNABLES", kKeepMemory);
  if (!options_.gpus.empty()) context.environment[kVisibleGpus] = options_.gpus[0];
  Progress place;
  Outcome outcome;
  std::set<std::string> seen;
  const Exit exit =
      runJob(servers_[backend], folder, context, place, [&](const std::string& rewrite) {
        if (job.listsRewrites && seen.insert(rewrite).second) outcome.rewrites.push_back(rewrite);
      });
  outcome.stage = place.stage;
  if (!exit.succeeded() || !pathExists(folder + "/reply.json")) {
    outcome.verdict = verdictOfDeath(exit, outcome.stage, options_.limits);
  } else if (const Json reply = Json::parse(readFile(folder + "/reply.json"));
             reply.contains("error")) {
    outcome.verdict = verdictOfError(reply["error"], outcome.stage);
  } else {
    decodeReply(reply, folder, outcome);
  }
  outcome.verdict.call = place.call;
  if (outcome.verdict.failed() && !place.rewrite.empty())
    outcome.verdict.detail += "\nThe last rewrite was " + place.rewrite + ".";
  return outcome;
}

}  // namespace pith::minifier
