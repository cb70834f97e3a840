#include "minifier/oracle/builtin_backend.h"

#include "core/formats/pith_text.h"
#include "core/support/text.h"
#include "minifier/oracle/builtin_job.h"
#include "minifier/oracle/protocol.h"

namespace pith {
namespace {

Verdict verdictOfError(const Json& error, const std::string& stage) {
  const std::string type = error.at("type");
  const std::string message = error.at("message");
  const std::string headline = message.substr(0, message.find('\n'));
  if (type == "Invalid") return Verdict::untested(Status::Invalid, message);
  if (type == "Unsupported")
    return Verdict::untested(Status::Unsupported, message, error.at("hint"));
  if (stage == "load" || stage == "report")
    return Verdict::untested(Status::HarnessFault,
                             "pith's own part of the test broke: " + headline);
  return Verdict::fail(
      {FailureKind::Exception, stage, type, error.at("frame"), maskMessage(message)},
      type + ": " + headline, message);
}

}  // namespace

std::string pithVersion() { return PITH_VERSION; }

std::string BuiltinBackend::versions() { return "pith " + pithVersion(); }

Outcome BuiltinBackend::run(const Case& subject, const Job& job) {
  const std::string folder = exchange_.beginJob(subject);
  Json request = encodeJob(job);
  request["backend"] = name_;
  request["data"] = exchange_.dataFolder();
  writeFile(folder + "/job.json", jsonLine(request));
  writeFile(folder + "/case.pith", printCase(subject, {.dataFolder = exchange_.dataFolder()}));
  const Exit exit =
      runChild({options_.pith, {std::string(kJobCommand), folder}, subject.context().environment},
               options_.limits);

  Outcome outcome;
  std::string rewrite;
  for (const std::string_view line : split(exit.output, '\n')) {
    if (line.starts_with(kStageMark)) {
      outcome.stage = line.substr(kStageMark.size());
      rewrite.clear();
    }
    if (line.starts_with(kRewriteMark)) rewrite = line.substr(kRewriteMark.size());
  }
  if (!exit.succeeded() || !pathExists(folder + "/reply.json")) {
    outcome.verdict = verdictOfDeath(exit, outcome.stage, options_.limits);
  } else if (const Json reply = Json::parse(readFile(folder + "/reply.json"));
             reply.contains("error")) {
    outcome.verdict = verdictOfError(reply["error"], outcome.stage);
  } else {
    decodeReply(reply, folder, outcome);
  }
  if (outcome.verdict.failed() && !rewrite.empty())
    outcome.verdict.detail += "\nThe last rewrite was " + rewrite + ".";
  return outcome;
}

}  // namespace pith
