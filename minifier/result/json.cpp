#include "minifier/result/json.h"

namespace pith::minifier {
namespace {

using Json = nlohmann::ordered_json;

Json textOrNull(std::string_view text) { return text.empty() ? Json() : Json(text); }

Json sizeJson(const Case& subject) {
  return {{"nodes", subject.graph().callCount()},
          {"input_bytes", subject.inputBytes()},
          {"times_called", subject.timesCalled()}};
}

Json stepJson(const Step& step) {
  return {{"nodes", step.nodes},
          {"input_bytes", step.inputBytes},
          {"times_called", step.timesCalled},
          {"calls", step.calls},
          {"pass", step.pass},
          {"seconds", step.seconds}};
}

Json folderJson(const Result& result) {
  const Reduced& reduced = result.reduced;
  Json json = {{"folder", result.folder},
               {"confirmed", result.isConfirmed()},
               {"finished", !reduced.wasCutShort},
               {"versions", result.versions},
               {"check_arguments", result.checkArguments},
               {"files", Json::array()},
               {"start_seconds", result.startSeconds},
               {"first_test_seconds", result.firstTestSeconds},
               {"search_seconds", result.searchSeconds},
               {"steps", Json::array()},
               {"needs", reduced.explanation.needs},
               {"side_findings", Json::array()}};
  for (const Confirmation& it : result.confirmations)
    json["files"].push_back(
        {{"file", it.file}, {"fails", it.failsTheSameWay}, {"remark", textOrNull(it.remark)}});
  for (const Step& step : result.steps) json["steps"].push_back(stepJson(step));
  for (size_t i = 0; i < reduced.sideFindings.size(); ++i)
    json["side_findings"].push_back(
        {{"file", sideFindingPath(i)},
         {"signature", reduced.sideFindings[i].verdict.signature.text()}});
  const FailureRate rate = reduced.rate.runs > 0 ? reduced.rate : reduced.firstRate;
  if (reduced.firstRate.isFlaky())
    json["flaky"] = {{"failures", rate.failures}, {"runs", rate.runs}};
  return json;
}

}  // namespace

Json verdictJson(const Verdict& verdict, const Context& context) {
  const auto ifFailed = [&](const Json& value) { return verdict.failed() ? value : Json(); };
  return {{"status", nameOf(verdict.status)},
          {"kind", ifFailed(verdict.signature.kind)},
          {"signature", ifFailed(verdict.signature.text())},
          {"message", verdict.summary},
          {"call", ifFailed(verdict.call + 1)},
          {"grade", textOrNull(nameOf(verdict.grade))},
          {"compared", verdict.coverage.compared},
          {"not_compared", textOrNull(verdict.coverage.gap)},
          {"only_run", verdict.wasOnlyRun()},
          {"backend", context.backend},
          {"planted", textOrNull(context.fault)}};
}

Json resultJson(const Result& result) {
  Json json = {{"before", sizeJson(result.start)}, {"after", sizeJson(result.reduced.best)}};
  json.update(verdictJson(result.reduced.verdict, result.start.context()));
  json.update({{"tests", result.tests()}, {"seconds", result.seconds}});
  if (!result.folder.empty()) json.update(folderJson(result));
  return json;
}

}  // namespace pith::minifier
